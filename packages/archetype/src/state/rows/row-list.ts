import type { ColumnData, FieldKind, TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import type { Table } from '../../tables/table.js';
import { copyCells, looseColumn, shuffleCells } from './cells.js';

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
  private readonly findOrder: (() => Int32Array) | undefined;
  /** It is found when first needed, which for a tag is never. */
  private order: Int32Array | undefined = undefined;
  private readonly scratch: Partial<Record<'viewed' | 'joined', ArrayBuffer>> = {};

  /**
   * With an order, the list's item `n` is the placements' item `order[n]`. Interleaved tables are copied as blocks and
   * then shuffled once, as a pass for each table would touch the whole list's memory each time (`cliff_interleaved`).
   */
  constructor(placements: readonly Placement[], findOrder?: () => Int32Array) {
    this.findOrder = findOrder;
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
    return this.fill(definition, field, this.scratchColumn('viewed', field.kind)).data;
  }

  /** One field's values, in a column of their own. */
  copy(definition: AnyComponent, field: Field): Column {
    return this.fill(definition, field, looseColumn(field.kind, this.count));
  }

  /** Gives the rows the values of these columns, by field. A field without one is left as it is. */
  write(definition: AnyComponent, columns: readonly (Column | undefined)[]): void {
    const order = (this.order ??= this.findOrder?.());
    columns.forEach((column, index) => {
      if (column === undefined) return;
      const from = order ? this.scratchColumn('joined', column.kind) : column;
      if (order) shuffleCells(from, column, order, true);
      for (const { table, count, rows, places } of this.placements) {
        const to = table.columnsOf(definition)![index];
        if (typeof rows === 'number') copyBlock(from, places as number, to, rows, count);
        else copyCells(from, places as Int32Array, to, rows, 0, count);
      }
    });
  }

  private fill(definition: AnyComponent, field: Field, column: Column): Column {
    const order = (this.order ??= this.findOrder?.());
    const to = order ? this.scratchColumn('joined', field.kind) : column;
    for (const { table, count, rows, places } of this.placements) {
      const from = table.columnsOf(definition)![field.index];
      if (typeof rows === 'number') copyBlock(from, rows, to, places as number, count);
      else copyCells(from, rows, to, places as Int32Array, 0, count);
    }
    if (order) shuffleCells(to, column, order, false);
    return column;
  }

  private scratchColumn(use: 'viewed' | 'joined', kind: FieldKind): Column {
    const { scratch, count } = this;
    const byteLength = count * kind.stride * (kind.arrayType?.BYTES_PER_ELEMENT ?? 0);
    if (byteLength > (scratch[use]?.byteLength ?? 0)) scratch[use] = new ArrayBuffer(byteLength);
    return looseColumn(kind, count, scratch[use]);
  }
}
