// A ref lends out one array view for each array field. Assigning the field ends the loan: as with a plain object, the
// earlier array keeps its numbers, and the next read gives another.
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Accessor, ColumnData } from '../fields/kind.js';
import { rowOf } from '../store/cells.js';
import type { MakeArrayView, Window } from './array-view.js';
import type { RefChecks, RefState } from './parts.js';
import { RefPlace, ownPlace } from './places.js';
import type { ArrayPlace } from './places.js';

export function lendToRefs(
  makeView: MakeArrayView,
  checks: RefChecks,
  access: { set(entity: Entity, value: unknown): Status },
): (this: RefState) => unknown {
  const { store, component, field, cache } = checks;
  const { stride } = field.kind;
  const lent = new WeakMap<RefState, Window>();
  let hasLent = false;

  /** Copies the numbers of an entity's lent view, if there is one. The result ends the loan. */
  function prepare(entity: Entity, value?: unknown): (() => void) | undefined {
    const ref = store.pool.isValid(entity) ? cache.at(store.pool.slotOf(entity)) : undefined;
    const view = ref && lent.get(ref);
    if (view === undefined || view === value) return undefined;
    const column = checks.forWrite(entity);
    return column && copyFor(ref!, view, column.data);
  }

  function copyFor(ref: RefState, view: Window, data: ColumnData): () => void {
    const start = rowOf(store, ref.$entity, component) * stride;
    const numbers = data.slice(start, start + stride);
    return () => {
      view.$place = ownPlace(view.$place, numbers);
      lent.delete(ref);
    };
  }

  function lend(ref: RefState): Window {
    if (!hasLent) {
      store.registry.find(component)!.beforeWrite.push((entity, { cells }) => {
        if (cells[field.index] !== undefined) prepare(entity)?.();
      });
    }
    hasLent = true;
    const view = makeView(new RefPlace(ref, checks), true);
    lent.set(ref, view);
    return view;
  }

  const { set } = access;
  access.set = (entity, value) => {
    const endLoan = prepare(entity, value);
    const status = set(entity, value);
    if (status.ok) endLoan?.();
    return status;
  };
  return function () {
    return checks.forRef(this) && (lent.get(this) ?? lend(this));
  };
}

export function lendToResource(
  makeView: MakeArrayView,
  place: ArrayPlace,
  assign: Accessor['set'],
): PropertyDescriptor {
  const { data } = place.column;
  let lent: Window | undefined;
  return {
    enumerable: true,
    get: () => (lent ??= makeView(place, true)),
    set(value: unknown) {
      const numbers =
        lent === undefined || lent === value ? undefined : data.slice(0, place.field.kind.stride);
      if (!assign(data, 0, value)) return place.refuseValue(value);
      if (numbers === undefined) return;
      lent!.$place = ownPlace(place, numbers);
      lent = undefined;
    },
  };
}
