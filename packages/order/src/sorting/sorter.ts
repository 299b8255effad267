import { IntBuffer } from '@ordo-ecs/archetype/internal';

/** An order that needs more moves than this for each entity is cheaper to sort anew (`order_creeping`). */
const MOVES_PER_ENTITY = 2;
const FREE_MOVES = 256;
/** Up to so many entities in one bucket are left to the insertion sort. */
const SMALL_BUCKET = 24;
/** Keys of very many magnitudes could be spread again and again, a few at a time. */
const MAX_DEPTH = 6;

/** The order of keys: the lower first, NaN last, and ties by slot. */
export function precedes(key: number, slot: number, other: number, otherSlot: number): boolean {
  if (key > other) return false;
  if (key < other) return true;
  return (key !== key) === (other !== other) ? slot < otherSlot : key === key;
}

/** Sorts handles by their keys. No two tie, so the result is the same from any start. */
export class Sorter {
  /** By slot. */
  keys = new Float64Array(0);
  private readonly slotMask: number;
  /** By place in the list. */
  private placed = new Float64Array(0);
  private readonly crowd = new IntBuffer();
  private readonly buckets = new IntBuffer();
  /** By depth, and then by bucket. */
  private readonly ends = Array.from({ length: MAX_DEPTH }, () => new IntBuffer());

  constructor(slotMask: number) {
    this.slotMask = slotMask;
  }

  /** Growing loses the keys. */
  reserve(slots: number, count: number): void {
    if (this.keys.length < slots) this.keys = new Float64Array(2 * slots);
    if (this.placed.length < count) this.placed = new Float64Array(2 * count);
  }

  /** Sorts a list that is nearly in order. If it turns out not to be, this returns `false` and leaves some other order. */
  repair(handles: Int32Array, count: number): boolean {
    return this.insert(handles, count, MOVES_PER_ENTITY);
  }

  /** Sorts a list that is in slot order into `out`. */
  sort(handles: Int32Array, count: number, out: Int32Array): void {
    this.buckets.reserve(count);
    this.spread(handles, 0, count, out, 0);
    this.insert(out, count, SMALL_BUCKET);
  }

  release(): void {
    this.keys = this.placed = new Float64Array(0);
    for (const buffer of [this.crowd, this.buckets, ...this.ends]) buffer.release();
  }

  private insert(handles: Int32Array, count: number, movesPerEntity: number): boolean {
    const { keys, placed, slotMask } = this;
    let movesLeft = FREE_MOVES;
    let last = -Infinity;
    for (let index = 0; index < count && movesLeft >= 0; index++) {
      const handle = handles[index];
      const slot = handle & slotMask;
      const key = keys[slot];
      movesLeft += movesPerEntity;
      if (key > last) {
        last = placed[index] = key;
        continue;
      }
      let at = index;
      for (; at > 0 && precedes(key, slot, placed[at - 1], handles[at - 1] & slotMask); at--) {
        placed[at] = placed[at - 1];
        handles[at] = handles[at - 1];
      }
      placed[at] = key;
      handles[at] = handle;
      last = placed[index];
      movesLeft -= index - at;
    }
    return movesLeft >= 0;
  }

  /** A stable counting sort into as many buckets as there are entities, and then the same within each crowded one. */
  private spread(handles: Int32Array, start: number, end: number, out: Int32Array, depth: number): void {
    const size = end - start + 3;
    const ends = this.ends[depth].reserve(size).fill(0, 0, size);
    const differ = this.count(handles, start, end, ends);
    const most = toStarts(ends, size, start);
    scatter(handles, this.buckets.data, start, end, ends, out);
    if (most <= SMALL_BUCKET || (most === end - start && !differ)) return;
    for (let bucket = 0, from = start; bucket < size; from = ends[bucket++]) {
      if (ends[bucket] - from > SMALL_BUCKET) this.refine(out, from, ends[bucket], depth + 1);
    }
  }

  private refine(handles: Int32Array, start: number, end: number, depth: number): void {
    if (depth === MAX_DEPTH) return this.compare(handles, start, end);
    const crowd = this.crowd.reserve(end);
    for (let at = start; at < end; at++) crowd[at] = handles[at];
    this.spread(crowd, start, end, handles, depth);
  }

  /**
   * Counts the entities of each bucket, and returns whether any finite keys differ. The buckets divide the range of
   * those evenly. One before them is for -Infinity, and two after them for Infinity and NaN.
   */
  private count(handles: Int32Array, start: number, end: number, counts: Int32Array): boolean {
    const { keys, placed, slotMask } = this;
    const buckets = this.buckets.data;
    let min = Infinity;
    let max = -Infinity;
    for (let at = start; at < end; at++) {
      const key = (placed[at] = keys[handles[at] & slotMask]);
      if (key < min && key > -Infinity) min = key;
      if (key > max && key < Infinity) max = key;
    }
    const last = end - start;
    // Halves, since the range itself may be too large for a number. If it is too small, the scale is the largest there is.
    const scale = Math.min((last - 1) / Math.abs(max / 2 - min / 2), Number.MAX_VALUE);
    for (let at = start; at < end; at++) {
      const key = placed[at];
      let bucket = (1 + (key * 0.5 - min * 0.5) * scale) | 0;
      if (key - key !== 0) bucket = key < 0 ? 0 : key > 0 ? last + 1 : last + 2;
      counts[(buckets[at] = bucket)]++;
    }
    return min < max;
  }

  private compare(handles: Int32Array, start: number, end: number): void {
    const { keys, slotMask } = this;
    const isBefore = (slot: number, other: number) => precedes(keys[slot], slot, keys[other], other);
    handles.subarray(start, end).sort((a, b) => (isBefore(a & slotMask, b & slotMask) ? -1 : 1));
  }
}

/** Turns each bucket's count into its first place, and returns the largest count. */
function toStarts(counts: Int32Array, size: number, start: number): number {
  let most = 0;
  for (let bucket = 0; bucket < size; bucket++) {
    const count = counts[bucket];
    counts[bucket] = start;
    start = (start + count) | 0;
    if (count > most) most = count;
  }
  return most;
}

// prettier-ignore
function scatter(
  handles: Int32Array, buckets: Int32Array, start: number, end: number, places: Int32Array, out: Int32Array,
): void {
  for (let at = start; at < end; at++) out[places[buckets[at]]++] = handles[at];
}
