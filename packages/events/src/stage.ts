import { HeapAllocator, Table, makeRowCopy, pairColumns } from '@ordo-ecs/archetype/internal';
import type { RowCopy } from '@ordo-ecs/archetype/internal';
import { Tiered } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { EventLog } from './log.js';

/** Where events wait to be captured: a checkpoint copies the first rows of a table, and they are the log's last. */
export class Stage {
  readonly table: Table;
  private readonly log: EventLog;
  private readonly copier: Tiered<RowCopy | null>;

  constructor(log: EventLog, specialiser: Specialiser) {
    this.log = log;
    this.table = new Table([log.layout], new HeapAllocator(), false);
    const pairs = pairColumns(log.table, this.table, [log.layout]);
    this.copier = new Tiered(specialiser, [log.table, this.table], (copy) => makeRowCopy(pairs, copy));
  }

  /** Throws if memory is out. */
  reserve(count: number): void {
    const { log, table } = this;
    if (count >= table.reserved && !table.resize(2 * count + 1, 0)) log.reporter.escalate(log.refuseMemory());
  }

  copyLast(count: number): void {
    if (count === 0 || this.log.layout.isTag) return;
    const copyRow = this.copier.for(count)!;
    const start = this.log.tail - count;
    for (let row = 0; row < count; row++) copyRow(start + row, row);
  }
}
