// A set of slots is a blob of runs. Each run is two LEB128 numbers: its distance from the last, and its length.
import { MAX_SLOT_BITS } from '@ordo-ecs/core';
import type { Reader } from './reader.js';
import type { Writer } from './writer.js';

const SLOT_LIMIT = 1 << MAX_SLOT_BITS;

/** Some of a list's items, in order, as pairs of a first place and a length. */
export interface Runs {
  readonly pairs: Int32Array;
  /** The sum of the lengths. */
  readonly count: number;
}

function putNumber(bytes: Uint8Array, at: number, value: number): number {
  for (; value >= 0x80; value >>>= 7) bytes[at++] = value | 0x80;
  bytes[at] = value;
  return at + 1;
}

function putRun(bytes: Uint8Array, at: number, gap: number, extent: number): number {
  if ((gap | extent) >= 0x80) return putNumber(bytes, putNumber(bytes, at, gap), extent);
  bytes[at] = gap;
  bytes[(at + 1) | 0] = extent;
  return (at + 2) | 0;
}

/** Writes the slots of the first `count` handles, which are in slot order. */
export function writeSlots(writer: Writer, handles: Int32Array, count: number, slotMask: number): void {
  const highest = count > 0 ? handles[count - 1] & slotMask : 0;
  const isOneRun = count > 0 && highest - (handles[0] & slotMask) === count - 1;
  // A number takes a byte, and at most one more for each 64 slots that it spans.
  const bytes = new Uint8Array(isOneRun ? 8 : 2 * count + (highest >> 6));
  let length = 0;
  let start = count > 0 ? handles[0] & slotMask : 0;
  let last = isOneRun ? highest : start;
  let next = 0;
  for (let index = isOneRun ? count : 1; index < count; index++) {
    const slot = handles[index] & slotMask;
    if (slot !== ((last + 1) | 0)) {
      length = putRun(bytes, length, (start - next) | 0, (last - start) | 0);
      next = (last + 2) | 0;
      start = slot;
    }
    last = slot;
  }
  if (count > 0) length = putRun(bytes, length, start - next, last - start);
  writer.u32(length);
  const written = bytes.subarray(0, length);
  writer.block(length, () => written);
}

/** Reads a set of slots. It costs what its bytes do, however many slots they stand for. */
export function readSlots(reader: Reader): Runs {
  const bytes = reader.blob();
  const malformed = () => reader.damaged('a set of slots has a number that is cut short or too long');
  // Each number takes a byte or more.
  const pairs = new Int32Array(bytes.length);
  let end = 0;
  for (let at = 0; at < bytes.length; end++) {
    let byte = bytes[at++];
    let value = byte & 0x7f;
    for (let shift = 7; byte >= 0x80; shift += 7) {
      if (shift === 28 || at === bytes.length || bytes[at] === 0) throw malformed();
      byte = bytes[at++];
      value |= (byte & 0x7f) << shift;
    }
    pairs[end] = value;
  }
  if (end % 2 === 1) throw malformed();
  let count = 0;
  for (let index = 0, next = 0; index < end; index += 2) {
    const start = (pairs[index] += next);
    const length = ++pairs[index + 1];
    if (start + length > SLOT_LIMIT) throw reader.damaged('a set of slots goes past the highest slot');
    count += length;
    next = start + length + 1;
  }
  return { pairs: pairs.subarray(0, end), count };
}

/** The first place, from `low` on, of a handle whose slot is at least this. The handles are in slot order. */
function search(handles: Int32Array, slot: number, slotMask: number, low: number): number {
  // Slots ascend by at least 1 a place, which bounds the search from both ends. Without gaps that leaves nothing to do.
  const last = handles.length - 1;
  let high = Math.min(handles.length, low + slot - (handles[low] & slotMask));
  low = Math.max(low, Math.min(high, last - ((handles[last] & slotMask) - slot)));
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((handles[middle] & slotMask) < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place of a handle in a list that is in slot order, or -1. */
export function placeOf(handles: Int32Array, handle: number, slotMask: number): number {
  if (handles.length === 0) return -1;
  const place = search(handles, handle & slotMask, slotMask, 0);
  return place < handles.length && handles[place] === handle ? place : -1;
}

/** Reads a set of slots that all belong to `entities`, which are in slot order, and gives their places in that list. */
export function readMembers(reader: Reader, entities: Int32Array, slotMask: number): Runs {
  const runs = readSlots(reader);
  const { pairs } = runs;
  // Up to the first gap among the entities, a slot is its own place.
  const highest = pairs.at(-2)! + pairs.at(-1)! - 1;
  if (highest < entities.length && (entities[highest] & slotMask) === highest) return runs;
  for (let index = 0, place = 0; index < pairs.length; index += 2) {
    const first = pairs[index];
    const last = first + pairs[index + 1] - 1;
    if (entities.length > 0) place = search(entities, first, slotMask, place);
    const end = place + last - first;
    if (
      end >= entities.length ||
      (entities[place] & slotMask) !== first ||
      (entities[end] & slotMask) !== last
    ) {
      throw reader.damaged(`a slot from ${first} to ${last} has a component but no entity`);
    }
    pairs[index] = place;
    place = end;
  }
  return runs;
}

/** The runs of some ascending places. */
export function runsOf(places: ArrayLike<number>): Runs {
  const pairs: number[] = [];
  for (let index = 0; index < places.length; index++) {
    if (index > 0 && places[index] === places[index - 1] + 1) pairs[pairs.length - 1]++;
    else pairs.push(places[index], 1);
  }
  return { pairs: Int32Array.from(pairs), count: places.length };
}

/** The items of a list that the runs name. The result may share the list's memory. */
export function pickRuns(list: Int32Array, { pairs, count }: Runs): Int32Array {
  if (pairs.length === 2) return list.subarray(pairs[0], pairs[0] + count);
  const picked = new Int32Array(count);
  for (let index = 0, to = 0; index < pairs.length; index += 2) {
    for (let at = pairs[index], end = at + pairs[index + 1]; at < end; at++) picked[to++] = list[at];
  }
  return picked;
}
