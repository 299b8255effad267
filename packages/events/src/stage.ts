import { Table, makeRowCopy, pairColumns } from '@ordo-ecs/archetype/internal';
import type { RowCopy } from '@ordo-ecs/archetype/internal';
import { Tiered } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { EventLog } from './log.js';

function copyRows(copier: Tiered<RowCopy | null>, start: number, count: number): void {
  const copyRow = count === 0 ? null : copier.for(count);
  for (let row = 0; copyRow !== null && row < count; row++) copyRow(start + row, row);
}

/** Events pass through here to and from a checkpoint, which copies the first rows of one table. They are the log's last. */
export class EventStage {
  readonly table: Table;
  private readonly log: EventLog;
  private readonly fromLog: Tiered<RowCopy | null>;
  private readonly toLog: Tiered<RowCopy | null>;

  constructor(log: EventLog, specialiser: Specialiser) {
    this.log = log;
    this.table = new Table([log.layout], false);
    const copier = (from: Table, to: Table) =>
      new Tiered(specialiser, [from, to], (copy) => makeRowCopy(pairColumns(from, to, [log.layout]), copy));
    this.fromLog = copier(log.table, this.table);
    this.toLog = copier(this.table, log.table);
  }

  /** Throws if memory is out. */
  reserve(count: number): void {
    const { log, table } = this;
    if (count >= table.reserved && !table.resize(2 * count + 1, 0)) log.reporter.escalate(log.refuseMemory());
  }

  /** Takes a copy of the log's last `count` events. */
  load(count: number): void {
    copyRows(this.fromLog, this.log.tail - count, count);
  }

  /** Moves its first `count` rows to the start of the log. */
  unload(count: number): void {
    copyRows(this.toLog, 0, count);
    this.table.dropReferences(0, count);
  }
}
