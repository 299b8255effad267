import { RowList } from '@ordo-ecs/archetype/internal';
import type { Column, IntBuffer } from '@ordo-ecs/archetype/internal';
import type { ReaderPosition } from '@ordo-ecs/events/internal';
import { EventCursor } from '@ordo-ecs/events/internal';
import { placeOf } from '@ordo-ecs/state';
import type { Writer } from '@ordo-ecs/state';
import type { WorldInternals } from '@ordo-ecs/world';
import { CellWriter } from '../scene/cells.js';
import { allRows, pickCells } from '../scene/scene.js';
import type { Roster } from '../scene/scene.js';
import type { ListedEvent } from '../schema/schema.js';
import { copyField, encodeField } from './copy.js';
import { requireAnswer } from './rules.js';
import type { Rules } from './rules.js';
import type { Sight } from './sight.js';

/** A copy of the events of one type that a client has yet to get. */
export interface OutgoingEvents {
  /** The type's place in the schema. */
  readonly number: number;
  readonly count: number;
  /** By field that travels. */
  readonly columns: readonly Column[];
  /** By field of the definition, as they were sent on the server. */
  readonly all: readonly Column[];
}

/** Whom a delta is for. */
export interface Recipient {
  readonly sight: Sight;
  /** What the client holds before and after the delta. */
  readonly rosters: readonly [Roster, Roster];
}

const handlesIn = (columns: readonly Column[]) =>
  columns.flatMap(({ kind, data }) => (kind.name === 'entity' ? [data as Int32Array] : []));

/**
 * One client's events. It is a reader of each channel like any other, so if it falls `maxUnread` behind it loses its
 * backlog and stops nobody. The events stay unread until their delta has been made.
 */
export class Outbox {
  private readonly world: WorldInternals;
  private readonly schema: readonly ListedEvent[];
  private readonly positions: readonly ReaderPosition[];
  private epoch = 0;

  constructor(world: WorldInternals, schema: readonly ListedEvent[]) {
    this.world = world;
    this.schema = schema;
    this.positions = schema.map(({ log }) =>
      Object.assign(log.ask(undefined), { reader: this, label: 'a peer' }),
    );
  }

  /** Copies the unread events. It runs no user code. */
  collect(): OutgoingEvents[] {
    this.epoch = this.world.store.epoch;
    return this.schema.flatMap((listed, number) => {
      const { log, definition, fields } = listed;
      const position = this.positions[number];
      if (position.standing === 'behind') log.open(position);
      const count = log.tail - position.next;
      if (count === 0) return [];
      const rows = RowList.of(log.table, position.next, count);
      const all = definition.fields.map((field) => rows.copy(definition, field));
      return { number, count, all, columns: fields.map((field) => copyField(listed, field, rows)) };
    });
  }

  /** Gives what writes each type's events that the client may have, if there are any. */
  address(
    mails: readonly OutgoingEvents[],
    rules: Rules,
    recipient: Recipient,
    room: IntBuffer,
  ): ((writer: Writer) => void)[] {
    return mails.flatMap((mail) => {
      const listed = this.schema[mail.number];
      const rows = this.selectHeard(mail, this.selectSeen(mail, rules, recipient), rules);
      if (rows.length === 0) return [];
      const columns = mail.columns.map((column) => pickCells(column, rows));
      listed.fields.forEach((field, index) => encodeField(listed, field, columns[index]));
      return (writer: Writer) => {
        const cells = new CellWriter(writer, listed, room, () => 'an event');
        writer.u32(mail.number);
        writer.u32(rows.length);
        // A reader believes no count without bytes to back it.
        if (columns.length === 0) writer.block(rows.length, () => new Uint8Array(rows.length));
        listed.fields.forEach((field, index) =>
          cells.write(field, { column: columns[index], rows: allRows(rows.length) }),
        );
      };
    });
  }

  /** Marks as read what `collect` gave, unless user code has dropped it since. */
  commit(mails: readonly OutgoingEvents[]): void {
    for (const { number, count } of this.epoch === this.world.store.epoch ? mails : []) {
      if (this.positions[number].standing === 'open') this.positions[number].next += count;
      this.schema[number].log.release();
    }
  }

  close(): void {
    this.schema.forEach(({ log }, number) => log.close(this.positions[number]));
  }

  /** The events that name no hidden entity, even in a field that is not sent. A handle that the client could not know becomes 0. */
  private selectSeen(
    { count, columns, all }: OutgoingEvents,
    rules: Rules,
    { sight, rosters }: Recipient,
  ): Int32Array {
    const { pool } = this.world.store;
    const lists = handlesIn(all);
    const [wasHeld, isHeld] = rosters.map(
      ({ handles }) =>
        (handle: number) =>
          placeOf(handles, handle, pool.slotMask) >= 0,
    );
    const strangers = new Set(
      lists.flatMap((list) => [...list.filter((handle) => handle !== 0 && !isHeld(handle))]),
    );
    if (strangers.size === 0) return allRows(count);
    const hidden = new Set<number>();
    if (rules.visible !== undefined) {
      // Nobody can be asked about the dead, so one counts as hidden unless the client has it.
      for (const handle of strangers) if (pool.isValid(handle) || !wasHeld(handle)) hidden.add(handle);
      const living = Int32Array.from(strangers).filter((handle) => pool.isValid(handle));
      for (const place of sight.select(living, rules)) hidden.delete(living[place]);
    }
    const rows = allRows(count).filter((row) => !lists.some((list) => hidden.has(list[row])));
    for (const list of handlesIn(columns))
      for (const row of rows) if (strangers.has(list[row]) && !wasHeld(list[row])) list[row] = 0;
    return rows;
  }

  private selectHeard({ number, all }: OutgoingEvents, rows: Int32Array, { hears }: Rules): Int32Array {
    if (hears === undefined) return rows;
    const { type, definition } = this.schema[number];
    const cursor = new EventCursor(definition.name, this.world.store.reporter);
    const view = this.world.queries.views.make(definition, 'read', all, cursor) as Record<string, unknown>;
    try {
      return rows.filter((row) => {
        cursor.at = row;
        return requireAnswer('hears', hears(type, view));
      });
    } finally {
      cursor.park();
    }
  }
}
