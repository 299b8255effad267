import type { ColumnData, TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import type { Table } from '../../tables/table.js';
import { copyCells, looseColumn } from './cells.js';

/** Rows of one table, and their places in a list. Each is a first number if they are consecutive in both. */
export type Placement = { readonly table: Table; readonly count: number } & (
  | { readonly rows: Int32Array; readonly places: Int32Array }
  | { readonly rows: number; readonly places: number }
);

/** Finds out whether the rows can be copied as a block. */
export function placementOf(table: Table, rows: Int32Array, places: Int32Array, count: number): Placement {
  for (let index = 1; index < count; index++) {
    if (rows[index] !== rows[0] + index || places[index] !== places[0] + index)
      return { table, count, rows, places };
  }
  return { table, count, rows: rows[0], places: places[0] };
}

function copyBlock(from: Column, fromRow: number, to: Column, toRow: number, count: number): void {
  const { lane, stride } = from;
  if (from.width === 0)
    for (let index = 0; index < count; index++) to.lane[toRow + index] = lane[fromRow + index];
  else
    (to.lane as TypedColumn).set(
      (lane as TypedColumn).subarray(fromRow * stride, (fromRow + count) * stride),
      toRow * stride,
    );
}

/** A list of rows, wherever they lie, that is read and written a field at a time. It serves until a row moves. */
export class RowList {
  readonly count: number;
  private readonly placements: readonly Placement[];
  private scratch: ArrayBuffer | undefined = undefined;

  constructor(placements: readonly Placement[]) {
    this.placements = placements.filter(({ count }) => count > 0);
    this.count = placements.reduce((sum, { count }) => sum + count, 0);
  }

  /** Consecutive rows of one table. */
  static of(table: Table, start: number, count: number): RowList {
    return new RowList([{ table, count, rows: start, places: 0 }]);
  }

  /** One field's values, to be read at once: numbers may be the table's own, or in memory that the next call uses. */
  view(definition: AnyComponent, field: Field): ColumnData {
    const { count, placements } = this;
    const { arrayType, stride } = field.kind;
    if (arrayType === undefined || count === 0) return this.copy(definition, field).data;
    const { table, rows } = placements[0];
    if (placements.length === 1 && typeof rows === 'number') {
      return (table.columnsOf(definition)![field.index].data as TypedColumn).subarray(
        rows * stride,
        (rows + count) * stride,
      );
    }
    const byteLength = count * stride * arrayType.BYTES_PER_ELEMENT;
    if (byteLength > (this.scratch?.byteLength ?? 0)) this.scratch = new ArrayBuffer(byteLength);
    return this.copy(definition, field, this.scratch).data;
  }

  /** One field's values, in a column of their own. */
  copy(definition: AnyComponent, field: Field, buffer?: ArrayBuffer): Column {
    const column = looseColumn(field.kind, this.count, buffer);
    for (const { table, count, rows, places } of this.placements) {
      const from = table.columnsOf(definition)![field.index];
      if (typeof rows === 'number') copyBlock(from, rows, column, places as number, count);
      else copyCells(from, rows, column, places as Int32Array, 0, count);
    }
    return column;
  }

  /** Gives the rows the values of these columns, by field. A field without one is left as it is. */
  write(definition: AnyComponent, columns: readonly (Column | undefined)[]): void {
    for (const { table, count, rows, places } of this.placements) {
      table.columnsOf(definition)!.forEach((to, index) => {
        const from = columns[index];
        if (from === undefined) return;
        if (typeof rows === 'number') copyBlock(from, places as number, to, rows, count);
        else copyCells(from, places as Int32Array, to, rows, 0, count);
      });
    }
  }
}
