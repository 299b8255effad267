import type { Failure } from '@ordo-ecs/core';
import type { SparseSet } from '../../sparse/sparse-set.js';
import type { StoreLayers } from '../../store/layers.js';
import { RowNumbers } from '../rows/cells.js';
import { RowList, placementOf } from '../rows/row-list.js';

/** Reports a failed allocation, and throws any other error again. */
export function refuseMemory({ reporter }: StoreLayers, error: unknown): Failure {
  if (!(error instanceof RangeError)) throw error;
  return reporter.warn(
    'memory_budget',
    () => `Memory ran out: ${error.message.replace(/\.$/, '')}. Call compact(), or free some memory.`,
  );
}

/** It is tight if the entities are in slot order. */
function reservePages(
  { pool }: StoreLayers,
  set: SparseSet,
  entities: Int32Array,
  count: number,
  unknown: number,
): void {
  const { pageOf, bits } = set;
  let pages = set.pageCount - set.freePages.length + unknown;
  let words = unknown > 0 ? (Math.min(pool.used + unknown, pool.capacity) + 31) >> 5 : 0;
  for (let index = 0, previous = -1; index < count; index++) {
    const word = (entities[index] & pool.slotMask) >> 5;
    if (word !== previous && set.pageAt(word << 5) === 0) pages++;
    words = Math.max(words, (previous = word) + 1);
  }
  if (words > pageOf.length) set.cover(words);
  const limit = ((pool.capacity + 31) >> 5) + 1;
  if (Math.min(pages, limit) > bits.length) set.resize(Math.min(Math.max(pages, 2 * bits.length), limit));
}

/** Removes every member without counting it as a removal. The set keeps its memory. */
export function clearMembers(set: SparseSet): void {
  set.table.dropReferences(0, set.pageCount << 5);
  set.bits.fill(0, 0, set.pageCount);
  set.count = 0;
}

/** Makes sure that a set can take the first `count` of these entities, and `unknown` others, without failing. */
export function reserveMembers(
  store: StoreLayers,
  set: SparseSet,
  handles: Int32Array,
  count: number,
  unknown = 0,
): Failure | undefined {
  try {
    store.lifecycle.marks.open();
    reservePages(store, set, handles, count, unknown);
  } catch (error) {
    return refuseMemory(store, error);
  }
  return undefined;
}

/** Adds entities to a set, and gives the rows for their values. */
export function addMembers(set: SparseSet, handles: Int32Array): RowList {
  const count = handles.length;
  const [places, rows] = [new RowNumbers().upTo(count), new Int32Array(count)];
  set.addMany(handles, places, count, rows, false);
  return new RowList([placementOf(set.table, rows, places, count)]);
}
