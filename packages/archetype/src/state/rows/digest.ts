// A digest of values that does not depend on the order of their rows, so that a hash need not merge archetypes.
import type { TypedColumn } from '../../fields/kind.js';
import type { Column } from '../../tables/column.js';
import { canonical } from './canonical.js';

/** Cuts the first `count` rows of a column into columns of one word each. A value of 1 or 2 bytes is a word of its own. */
export function cutIntoWords({ kind, data, lane, stride }: Column, count: number): Int32Array[] {
  const values = canonical(kind, data as TypedColumn, count * stride);
  const size = values.BYTES_PER_ELEMENT;
  if (size === 4 && stride === 1 && values === data) return [lane as Int32Array];
  const perRow = size === 8 ? 2 * stride : stride;
  const words =
    size < 4
      ? new Int32Array(values.subarray(0, count * stride))
      : new Int32Array(values.buffer, values.byteOffset, count * perRow);
  if (perRow === 1) return [words];
  const cut = new Int32Array(words.length);
  for (let row = 0, at = 0; row < count; row++) {
    for (let to = row; to < cut.length; to += count) cut[to] = words[at++];
  }
  return Array.from({ length: perRow }, (_, index) => cut.subarray(index * count));
}

/**
 * Scrambles two words of each row with its entity, and gives the two sums of the results. Each step can be undone, so
 * a change to one row's words always changes the sums. The step and its multiplier are those of MurmurHash3's finaliser.
 */
// prettier-ignore
export function sumPair(sums: Int32Array, at: number, entities: Int32Array, count: number, lefts: Int32Array, rights: Int32Array): void {
  let low = sums[at];
  let high = sums[at + 1];
  // This is ROW_MASK, which V8 would not take for a constant if it were imported.
  for (let row = 0, end = count & 0xffffff; row < end; row++) {
    let left = Math.imul(lefts[row] ^ Math.imul(entities[row], 0x9e3779b1 | 0), 0x85ebca6b | 0);
    left ^= left >>> 15;
    let right = Math.imul(rights[row] + left, 0x85ebca6b | 0);
    right ^= right >>> 15;
    left = Math.imul(left + right, 0x85ebca6b | 0);
    left ^= left >>> 16;
    right = Math.imul(right ^ left, 0x85ebca6b | 0);
    low = (low + left) | 0;
    high = (high + (right ^ (right >>> 16))) | 0;
  }
  sums[at] = low;
  sums[at + 1] = high;
}
