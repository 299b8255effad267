// The state of a channel is its named readers, and their unread events. Those are the last rows of the log.
import type { CapturedRows, StateTools } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { compareNames } from '@ordo-ecs/state';
import type { Reader, ReferenceKeeper, SaveReader, StateCopy, StatePart, Writer } from '@ordo-ecs/state';
import type { EventLog } from './log.js';
import type { ReaderPosition, Standing } from './position.js';
import type { EventStage } from './stage.js';

/** By their codes in a save. */
const STANDINGS: readonly Standing[] = ['open', 'closed', 'behind'];

/** How much memory the saved events of a type without fields may take, if it has fields now. */
const BLANK_BYTES = 2 ** 20;

/** A named reader in a save. */
interface Backlog {
  readonly name: string;
  readonly unread: number;
}

function unreadOf({ tail }: EventLog, { standing, next }: ReaderPosition): number {
  return standing === 'open' ? tail - next : 0;
}

function countUnread({ positions, tail }: EventLog): number {
  let count = 0;
  for (let index = 0; index < positions.length; index++) {
    if (positions[index].name !== undefined) count = Math.max(count, tail - positions[index].next);
  }
  return count;
}

/** A channel's share of a checkpoint. It keeps the readers themselves, so that a restore can undo a `close`. */
class EventCopy implements StateCopy {
  private readonly log: EventLog;
  private readonly rows: CapturedRows;
  private readonly stage: EventStage;
  private readonly positions: ReaderPosition[] = [];
  private readonly unread: number[] = [];
  private readonly standings: Standing[] = [];
  private readerCount = 0;

  constructor(log: EventLog, stage: EventStage, tools: StateTools) {
    this.log = log;
    this.rows = tools.copyRows(log.layout);
    this.stage = stage;
  }

  allocate(): void {
    const count = countUnread(this.log);
    this.stage.reserve(count);
    this.rows.allocate(this.stage.table, count);
  }

  capture(keeper: ReferenceKeeper): void {
    const { stage } = this;
    const count = countUnread(this.log);
    stage.load(count);
    this.rows.capture(stage.table, count, keeper);
    stage.table.dropReferences(0, count);
    this.readerCount = 0;
    this.log.named.forEach(this.note, this);
  }

  reserve(): Failure | undefined {
    return this.log.reserve(this.rows.count);
  }

  commit(): void {
    const { log, stage, rows, positions } = this;
    log.replace(rows.count);
    rows.restore(stage.table);
    stage.unload(rows.count);
    for (let index = 0; index < this.readerCount; index++) {
      log.place(positions[index].name!, this.standings[index], this.unread[index], positions[index]);
    }
    log.sweep(false);
  }

  private note(position: ReaderPosition): void {
    if (position.standing === 'unborn') return;
    this.positions[this.readerCount] = position;
    this.standings[this.readerCount] = position.standing;
    this.unread[this.readerCount++] = unreadOf(this.log, position);
  }
}

function readBacklog(reader: Reader): Backlog {
  const backlog = { name: reader.text(), unread: reader.u32() };
  if (backlog.name === '' || backlog.unread === 0) throw reader.damaged('a reader has no name or no events');
  return backlog;
}

/** The readers that have nothing unread. */
function readIdle(save: SaveReader, type: string): { name: string; standing: Standing }[] {
  const reader = save.section('readers', type);
  if (reader === undefined) return [];
  const read = () => {
    const idle = { name: reader.text(), standing: STANDINGS[reader.u32()] };
    if (idle.name === '' || idle.standing === undefined)
      throw reader.damaged('a reader has no name or no standing');
    return idle;
  };
  return reader.sorted('readers', read, compareNames);
}

/** Writes the names of some readers, each with a number. */
function writeReaders(
  writer: Writer,
  positions: ReaderPosition[],
  numberOf: (position: ReaderPosition) => number,
): void {
  const readers = positions.map((position) => ({ name: position.name!, number: numberOf(position) }));
  writer.u32(readers.length);
  for (const { name, number } of readers.sort(compareNames)) {
    writer.text(name);
    writer.u32(number);
  }
}

export function eventState(log: EventLog, stage: EventStage, tools: StateTools): StatePart {
  const { layout, table, maxUnread } = log;

  function writeEvents(writer: Writer): void {
    const count = countUnread(log);
    const backlogs = [...log.named.values()].filter((position) => unreadOf(log, position) > 0);
    writeReaders(writer, backlogs, (position) => unreadOf(log, position));
    tools.writeRows(writer, layout, table, log.tail - count, count);
  }

  function readEvents(save: SaveReader) {
    const reader = save.section('event', layout.name);
    if (reader === undefined) return undefined;
    const backlogs = reader.sorted('readers', () => readBacklog(reader), compareNames);
    const count = backlogs.reduce((most, { unread }) => Math.max(most, unread), 0);
    if (count === 0) throw reader.damaged('some events have no reader');
    const problem = `The save has ${count} unread ${layout.name} events, but maxUnread is ${maxUnread}. Raise it.`;
    // A string or an object takes a pointer.
    const rowBytes = table.columnsOf(layout)!.reduce((sum, { width }) => sum + (width || 8), 0);
    const rows = tools.readRows(save, reader, layout, count, {
      problem: count > maxUnread ? problem : undefined,
      maxBlanks: Math.floor(BLANK_BYTES / rowBytes),
    });
    return { backlogs, count: rows.isDropped ? 0 : count, rows };
  }

  return {
    copy: () => new EventCopy(log, stage, tools),
    // A reader that has nothing unread may be made lazily, so peers can differ in those and yet agree.
    hash(writer) {
      if (countUnread(log) === 0) return;
      writer.text('event');
      writer.text(layout.name);
      writer.sized(() => writeEvents(writer));
    },
    encode(save) {
      if (countUnread(log) > 0) save.section('event', layout.name, writeEvents);
      const idle = [...log.named.values()].filter(
        (position) => position.standing !== 'unborn' && unreadOf(log, position) === 0,
      );
      if (idle.length === 0) return;
      save.section('readers', layout.name, (writer) =>
        writeReaders(writer, idle, ({ standing }) => STANDINGS.indexOf(standing)),
      );
    },
    decode(save) {
      const { backlogs = [], count = 0, rows } = readEvents(save) ?? {};
      const idle = readIdle(save, layout.name);
      const busy = new Set(backlogs.map(({ name }) => name));
      if (idle.some(({ name }) => busy.has(name))) throw save.damaged('a reader is listed twice');
      return {
        reserve: () => log.reserve(count),
        commit() {
          log.replace(count);
          if (count > 0) rows!.writeTo(table, 0);
          for (const { name, unread } of count > 0 ? backlogs : []) log.place(name, 'open', unread);
          for (const { name, standing } of idle) log.place(name, standing, 0);
          log.sweep(true);
        },
      };
    },
  };
}
