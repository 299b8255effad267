// The state of a channel is its named readers' unread events. They are the last rows of the log.
import type { CapturedRows, StateTools } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { compareNames } from '@ordo-ecs/state';
import type { Reader, ReferenceKeeper, StateCopy, StatePart } from '@ordo-ecs/state';
import { Position } from './log.js';
import type { EventLog } from './log.js';
import type { Stage } from './stage.js';

/** A named reader in a save. */
interface Backlog {
  readonly name: string;
  readonly unread: number;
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
  private readonly stage: Stage;
  private readonly positions: Position[] = [];
  private readonly unread: number[] = [];
  private readerCount = 0;

  constructor(log: EventLog, stage: Stage, tools: StateTools) {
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
    const { tail, positions } = this.log;
    const count = countUnread(this.log);
    stage.load(count);
    this.rows.capture(stage.table, count, keeper);
    stage.table.dropReferences(0, count);
    this.readerCount = 0;
    for (let index = 0; index < positions.length; index++) {
      if (positions[index].name === undefined) continue;
      this.positions[this.readerCount] = positions[index];
      this.unread[this.readerCount++] = tail - positions[index].next;
    }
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
      const position = log.named.get(positions[index].name!) ?? log.open(positions[index]);
      position.next -= this.unread[index];
    }
  }
}

function readBacklog(reader: Reader): Backlog {
  const backlog = { name: reader.text(), unread: reader.u32() };
  if (backlog.name === '' || backlog.unread === 0) throw reader.damaged('a reader has no name or no events');
  return backlog;
}

export function eventState(log: EventLog, stage: Stage, tools: StateTools): StatePart {
  const { layout, table, maxUnread } = log;
  return {
    copy: () => new EventCopy(log, stage, tools),
    encode(save) {
      const count = countUnread(log);
      if (count === 0) return;
      const backlogs = Array.from(log.named, ([name, { next }]) => ({ name, unread: log.tail - next }))
        .filter(({ unread }) => unread > 0)
        .sort(compareNames);
      save.section('event', layout.name, (writer) => {
        writer.u32(backlogs.length);
        for (const { name, unread } of backlogs) {
          writer.text(name);
          writer.u32(unread);
        }
        tools.writeRows(writer, layout, table, log.tail - count, count);
      });
    },
    decode(save) {
      const reader = save.section('event', layout.name);
      if (reader === undefined) return { commit: () => log.replace(0) };
      const backlogs = reader.sorted('readers', () => readBacklog(reader), compareNames);
      const count = backlogs.reduce((most, { unread }) => Math.max(most, unread), 0);
      if (count === 0) throw reader.damaged('some events have no reader');
      if (count > maxUnread) {
        save.mismatch(
          `The save has ${count} unread ${layout.name} events, but maxUnread is ${maxUnread}. Raise it.`,
        );
      }
      const rows = tools.readRows(save, reader, layout, count);
      return {
        reserve: () => log.reserve(count),
        commit() {
          log.replace(count);
          rows.writeTo(table, 0);
          for (const { name, unread } of backlogs)
            (log.named.get(name) ?? log.open(new Position(name))).next -= unread;
        },
      };
    },
  };
}
