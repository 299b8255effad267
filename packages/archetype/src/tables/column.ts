import type { ColumnData, FieldKind, TypedArrayClass, TypedColumn } from '../fields/kind.js';

const ALIGNMENT = 32;
const PAGE = 4096;

/** One field's values for the rows of a table. */
export class Column {
  readonly kind: FieldKind;
  /** Elements a row. */
  readonly stride: number;
  /** Bytes a row, or 0 for strings and objects, which are held in a plain array. */
  readonly width: number;
  /** The values, in the array type of the field. A typed array is replaced when the table is resized. */
  data: ColumnData;
  /** The same memory in one array type for each element size, so that row copies meet few types and keep every bit. */
  lane: ColumnData;

  constructor(kind: FieldKind) {
    this.kind = kind;
    this.stride = kind.stride;
    this.width = (kind.arrayType?.BYTES_PER_ELEMENT ?? 0) * kind.stride;
    this.data = this.lane = [undefined];
  }

  /** The bytes that the column takes in its table's allocation. */
  span(rows: number): number {
    const bytes = Math.ceil((rows * this.width) / ALIGNMENT) * ALIGNMENT;
    // Columns a power of two apart would compete for the same few cache lines.
    return bytes < PAGE ? bytes : bytes + 6 * ALIGNMENT;
  }

  /** Moves to new memory, taking the first `kept` rows along. */
  relocate(buffer: ArrayBuffer, byteOffset: number, rows: number, kept: number): void {
    const { stride } = this;
    const { arrayType } = this.kind;
    if (arrayType === undefined) {
      (this.data as unknown[]).length = rows;
      return;
    }
    const size = arrayType.BYTES_PER_ELEMENT;
    const laneType: TypedArrayClass =
      size === 1 ? Uint8Array : size === 2 ? Uint16Array : size === 4 ? Int32Array : Float64Array;
    const lane = new laneType(buffer, byteOffset, rows * stride);
    if (kept > 0) lane.set((this.lane as TypedColumn).subarray(0, kept * stride));
    this.lane = lane;
    this.data = arrayType === laneType ? lane : new arrayType(buffer, byteOffset, rows * stride);
  }

  /** Stores what the kind's `toCell` gave. */
  write(row: number, cell: unknown): void {
    // A store for each kind of array: one that met them all would be megamorphic, and box the number.
    if (this.width === 0) this.lane[row] = cell;
    else if (typeof cell === 'object') (this.data as TypedColumn).set(cell as TypedColumn, row * this.stride);
    else if (this.kind.arrayType === Float32Array) this.data[row] = cell;
    else this.lane[row] = cell;
  }

  fill(cell: unknown, start: number, count: number): void {
    if (this.width === 0 || typeof cell !== 'object') {
      (this.data as unknown[]).fill(cell, start, start + count);
    } else if (count > 0) {
      this.write(start, cell);
      this.kind.strided!.repeat(this.lane, this.stride, start, count);
    }
  }

  /** Copies one row's value from a column of the same kind. */
  copyCell({ lane: source }: Column, from: number, to: number): void {
    const { lane, stride } = this;
    for (let index = 0; index < stride; index++) lane[to * stride + index] = source[from * stride + index];
  }
}
