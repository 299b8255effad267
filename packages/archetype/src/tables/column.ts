import { TYPED_ARRAYS } from '../fields/object.js';
import type { Field } from '../schema/types.js';
import { IN_MODEL, READ_VALUES } from '../values/payload.js';
import type { Payload } from '../values/payload.js';

export type TypedColumn = InstanceType<(typeof TYPED_ARRAYS)[keyof typeof TYPED_ARRAYS]>;
export type ColumnData = TypedColumn | unknown[];

const ALIGNMENT = 32;
const PAGE = 4096;

export class Column {
  readonly type: Field['type'];
  /** Bytes a row, or 0 for strings and objects, which are held in a plain array. */
  readonly width: number;
  /** The values, in the array type of the field. A typed array is replaced when the table is resized. */
  data: ColumnData;
  /** The same memory in one array type for each width, so that row copies meet few types and keep every bit. */
  lane: ColumnData;

  constructor(type: Field['type']) {
    this.type = type;
    this.width = type === 'string' || type === 'object' ? 0 : TYPED_ARRAYS[type].BYTES_PER_ELEMENT;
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
    const { type, width } = this;
    if (type === 'string' || type === 'object') {
      (this.data as unknown[]).length = rows;
      return;
    }
    const laneType = width === 1 ? 'u8' : width === 2 ? 'u16' : width === 4 ? 'i32' : 'f64';
    const lane = new TYPED_ARRAYS[laneType](buffer, byteOffset, rows);
    if (kept > 0) lane.set((this.lane as TypedColumn).subarray(0, kept));
    this.lane = lane;
    this.data = type === laneType ? lane : new TYPED_ARRAYS[type](buffer, byteOffset, rows);
  }
}

/** Writes the values that a payload has to `row` of the columns from `first` on. */
export function writePayload(payload: Payload, columns: readonly Column[], first: number, row: number): void {
  const { cells } = payload;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (cell === undefined) continue;
    const column = columns[first + index];
    const { width, lane } = column;
    // A store for each kind of array: one that met them all would be megamorphic, and box the number.
    if (width === 0) lane[row] = cell === IN_MODEL ? payload.model![index].lane[READ_VALUES] : cell;
    else if (cell === IN_MODEL) lane[row] = payload.model![index].lane[READ_VALUES];
    else if (column.type === 'f32') column.data[row] = cell;
    else lane[row] = cell;
  }
}
