import type { Failure } from '@ordo-ecs/core';
import type { SparseSet } from '../../sparse/sparse-set.js';
import type { StoreLayers } from '../../store/layers.js';
import { Sequence } from '../rows/cells.js';
import { RowList, placementOf } from '../rows/row-list.js';

function refuseMemory({ reporter }: StoreLayers, error: unknown): Failure {
  if (!(error instanceof RangeError)) throw error;
  return reporter.warn('memory_budget', () => `${error.message} Call compact(), or free some memory.`);
}

/** Makes sure that adding the first `count` of these entities to a set cannot fail. */
export function reserveMembers(
  store: StoreLayers,
  set: SparseSet,
  handles: Int32Array,
  count: number,
): Failure | undefined {
  try {
    set.reserve(handles, count);
  } catch (error) {
    return refuseMemory(store, error);
  }
  return undefined;
}

/** Adds entities to a set, and gives the rows for their values. */
export function addMembers(set: SparseSet, handles: Int32Array): RowList {
  const count = handles.length;
  const [places, rows] = [new Sequence().upTo(count), new Int32Array(count)];
  set.addMany(handles, places, count, rows, false);
  return new RowList([placementOf(set.table, rows, places, count)]);
}
