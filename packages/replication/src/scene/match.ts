import type { Column, ColumnData } from '@ordo-ecs/archetype/internal';
import { NONE } from './scene.js';

/** Consecutive entities that stay. */
interface Run {
  /** The old and the new row of the first. */
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** How the rows of one list of entities become those of a later one. Each of these ascends. */
export interface Match {
  readonly kept: readonly Run[];
  /** Old rows. */
  readonly removed: Int32Array;
  /** New rows. */
  readonly added: Int32Array;
}

/** Pairs the rows of two lists of handles in slot order. Those in `replaced` name another entity in each. */
export function match(old: Int32Array, now: Int32Array, slotMask: number, replaced?: Set<number>): Match {
  if (old === now && replaced === undefined)
    return { kept: [{ from: 0, to: 0, length: now.length }], removed: NONE, added: NONE };
  const kept: Run[] = [];
  const removed: number[] = [];
  const added: number[] = [];
  let from = 0;
  let to = 0;
  while (from < old.length && to < now.length) {
    const most = Math.min(old.length - from, now.length - to);
    let length = 0;
    while (length < most && old[from + length] === now[to + length] && !replaced?.has(now[to + length]))
      length++;
    if (length > 0) kept.push({ from, to, length });
    else if ((old[from] & slotMask) <= (now[to] & slotMask)) removed.push(from++);
    else added.push(to++);
    from += length;
    to += length;
  }
  while (from < old.length) removed.push(from++);
  while (to < now.length) added.push(to++);
  return { kept, removed: new Int32Array(removed), added: new Int32Array(added) };
}

/** The list that results when some rows are removed and some handles added. An added one replaces any in its slot. */
export function splice(
  old: Int32Array,
  gone: Int32Array,
  incoming: Int32Array,
  slotMask: number,
): Match & { handles: Int32Array } {
  if (gone.length + incoming.length === 0) return { ...match(old, old, slotMask), handles: old };
  const kept: Run[] = [];
  const removed: number[] = [];
  const added = new Int32Array(incoming.length);
  let from = 0;
  let to = 0;
  for (let next = 0, nextGone = 0; from < old.length || next < incoming.length;) {
    const slot = next < incoming.length ? incoming[next] & slotMask : slotMask + 1;
    const goneRow = nextGone < gone.length ? gone[nextGone] : old.length;
    const length = countBelow(old, from, goneRow, slot, slotMask);
    if (length > 0) {
      kept.push({ from, to, length });
      from += length;
      to += length;
    } else if (from < old.length && (old[from] & slotMask) <= slot) {
      if (from === goneRow) nextGone++;
      removed.push(from++);
    } else {
      added[next++] = to++;
    }
  }
  const handles = new Int32Array(to);
  copyKept(kept, old, handles);
  for (let at = 0; at < added.length; at++) handles[added[at]] = incoming[at];
  return { handles, kept, removed: new Int32Array(removed), added };
}

/** How many of the handles from `start` to `end` are in a lower slot than this. */
function countBelow(handles: Int32Array, start: number, end: number, slot: number, slotMask: number): number {
  let low = start;
  while (low < end) {
    const middle = (low + end) >> 1;
    if ((handles[middle] & slotMask) < slot) low = middle + 1;
    else end = middle;
  }
  return low - start;
}

/** Copies the values of the entities that stay. It may write anything to the added rows. */
export function copyKept(
  kept: readonly Run[],
  old: ColumnData | Int32Array,
  now: typeof old,
  stride = 1,
): void {
  for (let index = 0; index < kept.length; index++) {
    const { from, to } = kept[index];
    // A slot is usually taken again at once, which moves no row, so one copy serves many runs.
    while (index + 1 < kept.length && kept[index + 1].to - kept[index + 1].from === to - from) index++;
    const end = kept[index].from + kept[index].length;
    if (Array.isArray(old)) for (let row = from; row < end; row++) now[row + to - from] = old[row];
    else (now as Int32Array).set(old.subarray(from * stride, end * stride), to * stride);
  }
}

/** Lists from `count` on in `out` the new rows of a run whose values differ, and returns the new count. */
type Compare = (
  old: ColumnData,
  now: ColumnData,
  run: Run,
  out: Int32Array,
  count: number,
  stride: number,
) => number;

// A loop for each family of arrays: one that met them all would be megamorphic, and box its numbers.
const compareWords: Compare = (old, now, { from, to, length }, out, count) => {
  for (let at = 0; at < length; at++) if (old[from + at] !== now[to + at]) out[count++] = to + at;
  return count;
};

const compareDoubles: Compare = (old, now, { from, to, length }, out, count) => {
  for (let at = 0; at < length; at++) {
    const before = old[from + at] as number;
    const after = now[to + at] as number;
    // `Object.is` is several times as slow as the tests before it (`replicate_moving`).
    if (Math.abs(before - after) > 0 || ((before !== after || after === 0) && !Object.is(before, after)))
      out[count++] = to + at;
  }
  return count;
};

const compareOthers: Compare = (old, now, { from, to, length }, out, count, stride) => {
  for (let at = 0; at < length; at++) {
    let index = 0;
    while (index < stride && Object.is(old[(from + at) * stride + index], now[(to + at) * stride + index]))
      index++;
    if (index < stride) out[count++] = to + at;
  }
  return count;
};

/** The new rows of the entities that stay and whose value differs. `room` is working memory for a number a row. */
export function findChanges(old: Column, now: Column, { kept }: Match, room: Int32Array): Int32Array {
  const { stride, width } = now;
  const compare = stride > 1 || width < 4 ? compareOthers : width === 4 ? compareWords : compareDoubles;
  let count = 0;
  for (const run of old === now ? [] : kept) count = compare(old.lane, now.lane, run, room, count, stride);
  return count === 0 ? NONE : room.slice(0, count);
}

/** The old rows of some entities that stay, from their new ones. */
export function oldRowsOf({ kept }: Match, rows: Int32Array): Int32Array {
  if (kept.every(({ from, to }) => from === to)) return rows;
  const oldRows = new Int32Array(rows.length);
  let at = 0;
  for (const { from, to, length } of kept)
    for (; at < rows.length && rows[at] < to + length; at++) oldRows[at] = rows[at] + from - to;
  return oldRows;
}

/** The new rows of the entities that stay and pass a test. */
export function filterKept({ kept }: Match, passes: (row: number, oldRow: number) => boolean): Int32Array {
  const rows: number[] = [];
  for (const { from, to, length } of kept)
    for (let at = 0; at < length; at++) if (passes(to + at, from + at)) rows.push(to + at);
  return new Int32Array(rows);
}
