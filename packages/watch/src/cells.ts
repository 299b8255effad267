import type { Column } from '@ordo-ecs/archetype/internal';

const isNaN32 = (bits: number) => (bits & 0x7fffffff) > 0x7f800000;

/** Whether two cells hold different values. Different bits are not enough: NaN and true each have many spellings. */
export function cellsDiffer(now: Column, row: number, known: Column, slot: number): boolean {
  if (now.kind.name === 'f32') {
    const bits = now.lane[row] as number;
    const knownBits = known.lane[slot] as number;
    return bits !== knownBits && !(isNaN32(bits) && isNaN32(knownBits));
  }
  if (now.kind.name === 'bool') return (now.lane[row] === 0) !== (known.lane[slot] === 0);
  if (now.width > 0) return !Object.is(now.lane[row], known.lane[slot]);
  return !Object.is(now.data[row], known.data[slot]);
}

/** Copies the cell at `rows[n]` of one column to `slots[n]` of another, for each `n` from `start` to `end`. */
export function copyCells(
  from: Column,
  rows: Int32Array,
  to: Column,
  slots: Int32Array,
  start: number,
  end: number,
): void {
  const source = from.lane;
  const target = to.lane;
  // The same loop three times: one that met every array type would be megamorphic, and box its numbers.
  if (from.width === 4) for (let at = start; at < end; at++) target[slots[at]] = source[rows[at]];
  else if (from.width > 0) for (let at = start; at < end; at++) target[slots[at]] = source[rows[at]];
  else for (let at = start; at < end; at++) target[slots[at]] = source[rows[at]];
}

/** Lets go of the strings or objects in the first `count` of these slots. */
export function forgetCells({ lane, width }: Column, slots: Int32Array, count: number): void {
  if (width === 0) for (let at = 0; at < count; at++) (lane as unknown[])[slots[at]] = undefined;
}
