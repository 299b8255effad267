import { looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import type { Reader } from '@ordo-ecs/state';
import { readCells } from '../scene/cells.js';
import { allRows } from '../scene/scene.js';

import { unsentFields } from '../schema/schema.js';
import type { ListedEvent } from '../schema/schema.js';
import { readNumbered } from './read-news.js';
import type { Turnover } from './turnover.js';
import { FrameValues } from './values.js';

interface IncomingEvents {
  readonly listed: ListedEvent;
  readonly count: number;
  readonly columns: readonly Column[];
  values?: FrameValues;
  /** By event: a cell for each field that does not travel. */
  blanks?: unknown[][];
}

/** The events of one delta. */
export class Inbox {
  private readonly mails: IncomingEvents[] = [];

  /** Without a reader there are none. */
  constructor(schema: readonly ListedEvent[], reader: Reader | undefined) {
    if (reader === undefined) return;
    readNumbered(reader, 'event types', schema.length, (number) => {
      const listed = schema[number];
      const count = reader.u32();
      if (count === 0) throw reader.damaged(`it lists ${listed.name}, but has no such event`);
      if (listed.fields.length === 0) reader.bytes(count);
      const puts = listed.fields.map((field) => readCells(reader, field, count));
      const columns = listed.fields.map(({ frameKind }) => looseColumn(frameKind, count));
      columns.forEach((column, field) => puts[field]({ column, rows: allRows(count) }));
      this.mails.push({ listed, count, columns });
    });
  }

  /** Runs the codecs and the factories. */
  prepare({ lastLocalOf }: Turnover): void {
    for (const mail of this.mails) {
      const { listed, count, columns } = mail;
      const unsent = unsentFields(listed);
      const blank = () => unsent.map(({ object, initialCell }) => (object ? object.create!() : initialCell));
      mail.values = new FrameValues(listed, columns, allRows(count), listed.fields.keys(), lastLocalOf);
      mail.blanks = unsent.length > 0 ? Array.from({ length: count }, blank) : [];
    }
  }

  reserve(): Failure | undefined {
    for (const { listed, count } of this.mails) {
      const { log } = listed;
      const needed = log.tail + count;
      // With no reader, each event is dropped from the spare row.
      const isShort = log.positions.length > 0 && needed > log.table.reserved;
      const shortage = isShort ? log.reserve(Math.max(needed, 2 * log.tail)) : undefined;
      if (shortage !== undefined) return shortage;
    }
    return undefined;
  }

  /** Sends the events on the client's channels, once the state has been applied. */
  send(): void {
    for (const { listed, count, values, blanks } of this.mails) {
      const { log, definition } = listed;
      const columns = log.table.columnsOf(definition)!;
      const unsent = unsentFields(listed);
      const [from, to] = [new Int32Array(1), new Int32Array(1)];
      for (let event = 0; event < count; event++) {
        from[0] = event;
        to[0] = log.spareRow();
        values!.write(from, columns, to, 1);
        unsent.forEach(({ index }, at) => columns[index].write(to[0], blanks![event][at]));
        log.publish();
      }
    }
  }
}
