// Templates for the specialiser. An archetype's handles are passed beside it: a field that changes is no constant.
import { template } from '@ordo-ecs/codegen';
import type { RowCopy } from '../fields/kind.js';
import type { Archetype } from '../tables/archetype.js';
import type { RowStore } from '../tables/rows.js';

/** Moves one entity, and returns its new row, or -1 if the target is full. It gains the values of a model row. */
export type MoveOne = (entity: number, model: number) => number;

/**
 * Moves source rows, the first `count` or the picked ones, to target rows from `first` on. Picked rows become
 * holes. Counts are left to the caller. Returns whether the slots were in ascending order.
 */
export type MoveMany = (count: number, picked: Int32Array | null, first: number) => boolean;

// prettier-ignore
export const bindMoveOne = /* @__PURE__ */ template(function (
  rows: RowStore, source: Archetype, leavers: Int32Array, target: Archetype, arrivals: Int32Array,
  carry: RowCopy | null, initialise: RowCopy | null, gained: number, lost: number,
): MoveOne {
  return (entity, model) => {
    const slot = entity & rows.slotMask;
    const from = rows.rowOf[slot];
    let to = 0;
    if (target.id === 0) {
      target.count++;
    } else {
      to = target.admit(arrivals, entity, from);
      if (to < 0 && (to = rows.admitCrowded(target, entity)) < 0) return to;
      rows.rowOf[slot] = to;
      if (carry !== null) carry(from, to);
      if (initialise !== null) initialise(model, to);
    }
    rows.archetypeOf[slot] = target.id;
    if (source.id === 0) source.count--;
    else source.vacate(leavers, from, slot);
    if (gained > 0) rows.totalAdds += gained;
    if (lost > 0) rows.totalRemoves += lost;
    return to;
  };
});

/** Each choice is a constant of the template, because a branch that has never run would keep the loop slow. */
// prettier-ignore
export const bindMoveMany = /* @__PURE__ */ template(function (
  archetypeOf: Uint16Array, rowOf: Int32Array, slotMask: number, id: number, leavers: Int32Array,
  isPicked: boolean, arrivals: Int32Array | null, carry: RowCopy | null, rowMask: number,
): MoveMany {
  return (count, picked, first) => {
    let previous = 0;
    let descents = 0;
    for (let index = 0, end = count & rowMask, base = first & rowMask; index < end; index++) {
      const from = isPicked ? picked![index] : index;
      const entity = leavers[from];
      const slot = entity & slotMask;
      archetypeOf[slot] = id;
      if (isPicked) leavers[from] = slot;
      if (arrivals === null) continue;
      descents |= slot - previous;
      previous = slot;
      arrivals[(rowOf[slot] = base + index)] = entity;
      if (carry !== null) carry(from, base + index);
    }
    return descents >= 0;
  };
});
