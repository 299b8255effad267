// Equal values can differ in their bits: engines make different NaNs, and any byte but 0 is true.
import type { FieldKind, TypedColumn } from '../../fields/kind.js';

const INFINITY_32 = 0x7f800000;
const INFINITY_64 = 0x7ff00000;
const NAN_32 = 0x7fc00000;
const NAN_64 = 0x7ff80000;
const MAGNITUDE = 0x7fffffff;

/** A NaN makes the sum NaN. Adding eight at a time is faster than testing each (the `hash` benchmarks). */
function mayHaveNaN(values: Float32Array | Float64Array, length: number): boolean {
  let sum = 0;
  let at = 0;
  for (const last = length - 8; at <= last; at = (at + 8) | 0) {
    const low = values[at] + values[at | 1] + (values[at | 2] + values[at | 3]);
    sum += low + (values[at | 4] + values[at | 5] + (values[at | 6] + values[at | 7]));
  }
  for (; at < length; at++) sum += values[at];
  return Number.isNaN(sum);
}

/** The first row whose value is `limit` or more, or -1. */
export function findAtLeast(values: TypedColumn, limit: number, count = values.length): number {
  for (let row = 0; row < count; row++) if (values[row] >= limit) return row;
  return -1;
}

function unifyNaNs(words: Int32Array, isDouble: boolean): void {
  if (!isDouble) {
    for (let at = 0; at < words.length; at++) if ((words[at] & MAGNITUDE) > INFINITY_32) words[at] = NAN_32;
    return;
  }
  for (let at = 0; at < words.length; at += 2) {
    const high = words[at + 1] & MAGNITUDE;
    if (high < INFINITY_64 || (high === INFINITY_64 && words[at] === 0)) continue;
    words[at] = 0;
    words[at + 1] = NAN_64;
  }
}

/** Gives each of the first `length` values its one spelling. The result is a copy of those only if that changes any. */
export function canonical(
  { name, arrayType }: FieldKind,
  values: TypedColumn,
  length = values.length,
): TypedColumn {
  if (name === 'bool' && findAtLeast(values, 2, length) >= 0)
    return values.slice(0, length).map((byte) => Math.min(byte, 1));
  const isFloat = arrayType === Float32Array || arrayType === Float64Array;
  if (!isFloat || !mayHaveNaN(values as Float32Array, length)) return values;
  const copy = values.slice(0, length);
  unifyNaNs(new Int32Array(copy.buffer), arrayType === Float64Array);
  return copy;
}
