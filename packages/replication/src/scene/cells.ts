// One field's values for some rows, as a delta holds them.
import { copyCells, readColumn, writeColumn } from '@ordo-ecs/archetype/internal';
import type { IntBuffer, DescribeOwner } from '@ordo-ecs/archetype/internal';
import type { Reader, Writer } from '@ordo-ecs/state';
import type { Listed, SentField } from '../schema/schema.js';
import { allRows, pickCells } from './scene.js';
import { STEPPED_BYTES } from '../schema/step.js';
import type { Cells } from '../schema/step.js';

/** Writes the columns of one definition. */
export class CellWriter {
  private readonly writer: Writer;
  private readonly listed: Listed;
  private readonly room: IntBuffer;
  private readonly owner: DescribeOwner;

  /** `room` is working memory, and `owner` names whatever has a row. */
  constructor(writer: Writer, listed: Listed, room: IntBuffer, owner: DescribeOwner) {
    this.writer = writer;
    this.listed = listed;
    this.room = room;
    this.owner = owner;
  }

  /** `base` is what the client has for the same entities, if it has anything. */
  write(field: SentField, cells: Cells, base?: Cells): void {
    const { writer } = this;
    const { column, rows } = cells;
    if (rows.length === 0) return;
    if (field.step !== undefined) {
      const room = this.room.reserve(Math.ceil((rows.length * column.stride * STEPPED_BYTES) / 4));
      return field.step.write(writer, cells, base, room.buffer);
    }
    const { data } = pickCells(column, rows);
    if (field.object !== undefined) return writer.later(rows.length, (at) => data[at] as Uint8Array);
    const source = { count: rows.length, view: () => data };
    writeColumn(writer, this.listed.definition, field, source, (at) => this.owner(rows[at]));
  }
}

/**
 * Reads what `CellWriter.write` wrote for `count` rows, and gives what puts it in a column. So no column is made for a
 * count that has no bytes to back it. A rounded value is added to what its cell holds.
 */
export function readCells(
  reader: Reader,
  { step, frameKind }: SentField,
  count: number,
): (cells: Cells) => void {
  if (step === undefined || count === 0) {
    const values = readColumn(reader, frameKind, count);
    return ({ column, rows }) => copyCells(values, allRows(count), column, rows, 0, count);
  }
  const bytes = reader.blob();
  if (bytes.length < count * frameKind.stride) throw reader.damaged('some rounded values are missing');
  return (cells) => step.read(reader, bytes, cells);
}
