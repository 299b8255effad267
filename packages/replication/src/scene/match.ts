import type { Column } from '@ordo-ecs/archetype/internal';
import { NONE, allRows } from './scene.js';

/** How the rows of one list of entities become those of a later one. Each of these ascends. */
export interface Match {
  /** The old and the new row of each entity that stays. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** Old rows. */
  readonly removed: Int32Array;
  /** New rows. */
  readonly added: Int32Array;
}

/** Pairs the rows of two lists of handles in slot order. Those in `replaced` name another entity in each. */
export function match(old: Int32Array, now: Int32Array, slotMask: number, replaced?: Set<number>): Match {
  if (old === now && replaced === undefined) {
    const rows = allRows(now.length);
    return { from: rows, to: rows, removed: NONE, added: NONE };
  }
  const from = new Int32Array(Math.min(old.length, now.length));
  const to = new Int32Array(from.length);
  const removed: number[] = [];
  const added: number[] = [];
  let oldRow = 0;
  let newRow = 0;
  let count = 0;
  while (oldRow < old.length && newRow < now.length) {
    if (old[oldRow] === now[newRow] && (replaced === undefined || !replaced.has(now[newRow]))) {
      from[count] = oldRow++;
      to[count++] = newRow++;
    } else if ((old[oldRow] & slotMask) <= (now[newRow] & slotMask)) removed.push(oldRow++);
    else added.push(newRow++);
  }
  while (oldRow < old.length) removed.push(oldRow++);
  while (newRow < now.length) added.push(newRow++);
  return {
    from: from.subarray(0, count),
    to: to.subarray(0, count),
    removed: new Int32Array(removed),
    added: new Int32Array(added),
  };
}

/** The list that results when some rows are removed and some handles added. An added one replaces any in its slot. */
export function splice(
  old: Int32Array,
  gone: Int32Array,
  incoming: Int32Array,
  slotMask: number,
): Match & { handles: Int32Array } {
  if (gone.length + incoming.length === 0) return { ...match(old, old, slotMask), handles: old };
  const handles = new Int32Array(old.length - gone.length + incoming.length);
  const from = new Int32Array(old.length - gone.length);
  const to = new Int32Array(from.length);
  const removed: number[] = [];
  const added = new Int32Array(incoming.length);
  let length = 0;
  let count = 0;
  let nextGone = 0;
  let next = 0;
  const slotAt = (list: Int32Array, at: number) => (at < list.length ? list[at] & slotMask : slotMask + 1);
  for (let row = 0, nextSlot = slotAt(incoming, 0); row <= old.length; row++) {
    const slot = slotAt(old, row);
    for (; nextSlot < slot; nextSlot = slotAt(incoming, next))
      handles[(added[next] = length++)] = incoming[next++];
    if (row === old.length) break;
    const isGone = nextGone < gone.length && gone[nextGone] === row;
    if (isGone) nextGone++;
    if (isGone || nextSlot === slot) {
      removed.push(row);
    } else {
      from[count] = row;
      to[count++] = length;
      handles[length++] = old[row];
    }
  }
  return {
    handles: handles.subarray(0, length),
    from: from.subarray(0, count),
    to: to.subarray(0, count),
    removed: new Int32Array(removed),
    added,
  };
}

/** Lists in `out` the places in a match of the entities whose value differs, and returns how many. */
export function findChanges(old: Column, now: Column, { from, to }: Match, out: Int32Array): number {
  const { lane: before } = old;
  const { lane: after, stride, width } = now;
  let count = 0;
  // A loop for each family of arrays: one that met them all would be megamorphic, and box its numbers.
  if (stride > 1) {
    for (let at = 0; at < to.length; at++) {
      let index = 0;
      while (index < stride && Object.is(before[from[at] * stride + index], after[to[at] * stride + index]))
        index++;
      if (index < stride) out[count++] = at;
    }
  } else if (width === 8) {
    for (let at = 0; at < to.length; at++) if (!Object.is(before[from[at]], after[to[at]])) out[count++] = at;
  } else if (width === 4) {
    for (let at = 0; at < to.length; at++) if (before[from[at]] !== after[to[at]]) out[count++] = at;
  } else {
    for (let at = 0; at < to.length; at++) if (before[from[at]] !== after[to[at]]) out[count++] = at;
  }
  return count;
}
