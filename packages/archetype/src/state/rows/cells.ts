import type { ColumnData, FieldKind } from '../../fields/kind.js';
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

/** Gives row `n` of `listed` the value in row `order[n]` of `joined`, or with `isBack` the reverse. */
export function shuffleCells(joined: Column, listed: Column, order: Int32Array, isBack: boolean): void {
  const { lane, width, stride } = joined;
  const { length } = order;
  const other = listed.lane;
  const end = stride === 1 && width === 4 ? length & ~3 : 0;
  if (end > 0) (isBack ? scatter : gather)(lane, other, order, end);
  // As in `copyCells`, no loop may meet every type of array.
  if (stride > 1 || width === 0) {
    for (let at = 0; at < length; at++) {
      if (isBack) joined.copyCell(listed, at, order[at]);
      else listed.copyCell(joined, order[at], at);
    }
  } else if (isBack) for (let at = end; at < length; at++) lane[order[at]] = other[at];
  else for (let at = end; at < length; at++) other[at] = lane[order[at]];
}

/** Four rows a turn are nearly twice as fast as one (`cliff_interleaved`). */
function gather(joined: ColumnData, listed: ColumnData, order: Int32Array, end: number): void {
  for (let at = 0; at < end; at = (at + 4) | 0) {
    listed[at] = joined[order[at]];
    listed[at | 1] = joined[order[at | 1]];
    listed[at | 2] = joined[order[at | 2]];
    listed[at | 3] = joined[order[at | 3]];
  }
}

function scatter(joined: ColumnData, listed: ColumnData, order: Int32Array, end: number): void {
  for (let at = 0; at < end; at = (at + 4) | 0) {
    joined[order[at]] = listed[at];
    joined[order[at | 1]] = listed[at | 1];
    joined[order[at | 2]] = listed[at | 2];
    joined[order[at | 3]] = listed[at | 3];
  }
}

export function isSameCells(left: ArrayLike<unknown>, right: ArrayLike<unknown> | undefined): boolean {
  if (left.length !== right?.length) return false;
  for (let at = 0; at < left.length; at++) if (!Object.is(left[at], right[at])) return false;
  return true;
}

/** Replaces each value of a column, if its field holds entities. */
export function remapHandles({ kind, data }: Column, remap: (handle: number) => number): void {
  if (kind.name === 'entity')
    for (let row = 0; row < data.length; row++) data[row] = remap(data[row] as number);
}

/** The numbers 0, 1, 2 and so on, for a list of rows that leaves none out. */
export class RowNumbers {
  private numbers = new Int32Array(0);

  /** The result may be longer. */
  upTo(count: number): Int32Array<ArrayBuffer> {
    if (count <= this.numbers.length) return this.numbers;
    const numbers = new Int32Array(Math.max(count, 2 * this.numbers.length));
    for (let index = 0; index < numbers.length; index++) numbers[index] = index;
    return (this.numbers = numbers);
  }
}
