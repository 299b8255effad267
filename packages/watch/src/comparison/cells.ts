import type { Column } from '@ordo-ecs/archetype/internal';

/** Whether two cells hold different values. Different bits are not enough: NaN and true each have many spellings. */
export function cellsDiffer(now: Column, row: number, known: Column, slot: number): boolean {
  if (now.width === 4 && now.stride === 1 && now.lane[row] === known.lane[slot]) return false;
  return !now.kind.equal(now.data, row, known.data, slot);
}

/** Lets go of the strings or objects in the first `count` of these slots. */
export function forgetCells({ lane, width }: Column, slots: Int32Array, count: number): void {
  if (width === 0) for (let at = 0; at < count; at++) (lane as unknown[])[slots[at]] = undefined;
}
