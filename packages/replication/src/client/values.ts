import { copyCells, decodeObject } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { PREVIOUS } from '../schema/schema.js';
import type { Listed, SentField } from '../schema/schema.js';

/** Some rows of some of a frame's fields, ready to be written to a client's tables. Making it runs the codecs. */
export class FrameValues {
  /** For each field, its column in the frame, and any objects by row. */
  private readonly sources: {
    field: SentField;
    column: Column;
    objects: Map<number, unknown> | undefined;
  }[] = [];
  private readonly localOf: (remote: number) => number;

  constructor(
    listed: Listed,
    columns: readonly Column[],
    rows: Int32Array,
    fields: Iterable<number>,
    localOf: (remote: number) => number,
  ) {
    this.localOf = localOf;
    for (const number of rows.length > 0 ? fields : []) {
      const [field, column] = [listed.fields[number], columns[number]];
      const decode = (row: number) => [row, decodeObject(field, column.data[row] as Uint8Array)] as const;
      if (field.index !== PREVIOUS)
        this.sources.push({ field, column, objects: field.object && new Map(Array.from(rows, decode)) });
    }
  }

  get isEmpty(): boolean {
    return this.sources.length === 0;
  }

  /** Writes the first `count` rows in `from` to the rows `to` of a definition's columns. */
  write(from: Int32Array, columns: readonly Column[], to: Int32Array, count: number): void {
    for (const { field, column, objects } of this.sources) {
      const target = columns[field.index];
      if (field.step !== undefined)
        field.step.restore({ column, rows: from }, { column: target, rows: to }, count);
      else if (objects !== undefined)
        for (let at = 0; at < count; at++) target.data[to[at]] = objects.get(from[at]);
      else if (field.type !== 'entity') copyCells(column, from, target, to, 0, count);
      else
        for (let at = 0; at < count; at++)
          target.data[to[at]] = this.localOf(column.data[from[at]] as number);
    }
  }
}
