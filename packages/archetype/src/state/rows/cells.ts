import type { FieldKind } from '../../fields/kind.js';
import { Column } from '../../tables/column.js';

/** A column of `count` rows that belongs to no table. Its numbers lie in `buffer`, or else in new memory. */
export function looseColumn(kind: FieldKind, count: number, buffer?: ArrayBuffer, byteOffset = 0): Column {
  const column = new Column(kind);
  column.relocate(buffer ?? new ArrayBuffer(count * column.width), byteOffset, count, 0);
  return column;
}

/** Copies row `fromRows[n]` of one column to row `toRows[n]` of another, for each `n` from `start` to `end`. */
// prettier-ignore
export function copyCells(from: Column, fromRows: Int32Array, to: Column, toRows: Int32Array, start: number, end: number): void {
  const source = from.lane;
  const target = to.lane;
  // The same loop three times: one that met every array type would be megamorphic, and box its numbers.
  if (from.stride > 1) for (let at = start; at < end; at++) to.copyCell(from, fromRows[at], toRows[at]);
  else if (from.width === 4) for (let at = start; at < end; at++) target[toRows[at]] = source[fromRows[at]];
  else if (from.width > 0) for (let at = start; at < end; at++) target[toRows[at]] = source[fromRows[at]];
  else for (let at = start; at < end; at++) target[toRows[at]] = source[fromRows[at]];
}

/** Replaces each value of a column, if its field holds entities. */
export function remapHandles({ kind, data }: Column, remap: (handle: number) => number): void {
  if (kind.name === 'entity')
    for (let row = 0; row < data.length; row++) data[row] = remap(data[row] as number);
}

/** The numbers 0, 1, 2 and so on, for a list of rows that leaves none out. */
export class Sequence {
  private numbers = new Int32Array(0);

  /** The result may be longer. */
  upTo(count: number): Int32Array<ArrayBuffer> {
    if (count <= this.numbers.length) return this.numbers;
    const numbers = new Int32Array(Math.max(count, 2 * this.numbers.length));
    for (let index = 0; index < numbers.length; index++) numbers[index] = index;
    return (this.numbers = numbers);
  }
}
