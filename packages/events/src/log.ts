import type { AnyComponent } from '@ordo-ecs/archetype';
import { Table } from '@ordo-ecs/archetype/internal';
import { OK } from '@ordo-ecs/core';
import type { Failure, Reporter, Status } from '@ordo-ecs/core';
import { ReaderPosition } from './position.js';
import type { Standing } from './position.js';

const MIN_ROWS = 16;
/** Closed names are kept for saves to list. Past this many, a game that makes names as it goes loses the oldest. */
const MAX_CLOSED = 1024;

/**
 * The events of one type in one world, and the positions of their readers.
 *
 * ```text
 * 0             head                         tail          table.reserved
 * | read by all | unread by at least one ... | spare rows |
 * ```
 *
 * Rows slide back to 0 only while nothing is being read, so a view stays good when its callback sends.
 */
export class EventLog {
  /** The fields as a component, which is what tables, views and snapshots take. No world registers it. */
  readonly layout: AnyComponent;
  readonly maxUnread: number;
  readonly reporter: Reporter;
  readonly table: Table;
  /** The open ones. */
  readonly positions: ReaderPosition[] = [];
  /** Of every standing. */
  readonly named = new Map<string, ReaderPosition>();
  tail = 0;
  /** The innermost running `read`. */
  reading: ReaderPosition | undefined = undefined;
  /** What users hold, once they have asked for it. */
  channel: object | undefined = undefined;
  private head = 0;
  private hasSent = false;
  /** Goes up with each restore or load. */
  private era = 0;
  /** While `tail` is below this, there is a reader and none is too far behind. */
  private limit = 0;

  constructor(layout: AnyComponent, maxUnread: number, reporter: Reporter) {
    this.layout = layout;
    this.maxUnread = maxUnread;
    this.reporter = reporter;
    this.table = new Table([layout], false);
    this.table.resize(MIN_ROWS, 0);
  }

  /** The row for the next event's values, or -1 if memory is out. */
  spareRow(): number {
    const { tail } = this;
    return tail < this.table.reserved || this.table.resize(2 * tail, tail) ? tail : -1;
  }

  /** Makes an event of the values in the spare row. */
  publish(): Status {
    if (this.tail >= this.limit) return this.publishChecked();
    this.tail++;
    return OK;
  }

  /** Lets go of strings and objects that were written for an event that is not sent. */
  clearSpareRow(): void {
    if (this.tail < this.table.reserved) this.table.dropReferences(this.tail, this.tail + 1);
  }

  /** The reader of a name, or a new one. */
  ask(name: string | undefined): ReaderPosition {
    const known = this.named.get(name!);
    const position = known === undefined || known.standing === 'closed' ? new ReaderPosition(name) : known;
    if (position.reader === undefined) position.isEarly = !this.hasSent || known?.isEarly === true;
    if (name !== undefined) this.named.set(name, position);
    if (position.standing === 'unborn') this.open(position);
    return position;
  }

  /** Starts a reader that is not open, with nothing unread. */
  open(position: ReaderPosition): void {
    position.standing = 'open';
    position.next = this.tail;
    this.positions.push(position);
  }

  close(position: ReaderPosition): void {
    if (position.standing === 'open') this.stop(position, 'closed');
    position.standing = 'closed';
    this.release();
    if (!position.isEarly && this.named.size - this.positions.length > MAX_CLOSED) this.forgetOne();
  }

  /** Frees the rows that every reader has passed. */
  release(): void {
    if (this.reading !== undefined) return;
    const head = this.slowest()?.next ?? this.tail;
    this.table.dropReferences(this.head, head);
    this.head = head;
    // No more rows are moved than were freed, so sliding costs O(1) an event.
    if (head > 0 && head >= this.tail - head) this.slide();
  }

  compact(): void {
    if (this.reading !== undefined) return;
    if (this.head > 0) this.slide();
    const rows = Math.max(this.tail, MIN_ROWS);
    if (rows < this.table.reserved) this.table.resize(rows, this.tail);
  }

  /** Makes the table hold `count` rows. */
  reserve(count: number): Failure | undefined {
    return count <= this.table.reserved || this.table.resize(count, this.tail)
      ? undefined
      : this.refuseMemory();
  }

  /**
   * Starts again with the first `count` rows, which the caller fills. It then calls `place` for each named reader of
   * the new state, and `sweep`.
   */
  replace(count: number): void {
    const { positions } = this;
    for (let position = this.reading; position !== undefined; position = position.outer) {
      position.end = 0;
      position.cursor?.park();
    }
    let kept = 0;
    for (let index = 0; index < positions.length; index++) {
      const position = positions[index];
      position.next = count;
      if (position.name === undefined) positions[kept++] = position;
      else position.standing = 'unborn';
    }
    while (positions.length > kept) positions.pop();
    this.table.dropReferences(this.head, this.tail);
    this.head = this.limit = 0;
    this.tail = count;
    this.era++;
  }

  /** `captured` is the reader that a checkpoint has for the name, which users may still hold. */
  place(name: string, standing: Standing, unread: number, captured?: ReaderPosition): void {
    const known = this.named.get(name);
    const position =
      (known?.standing === 'closed' ? (captured ?? known) : known) ?? captured ?? new ReaderPosition(name);
    this.named.set(name, position);
    position.era = this.era;
    position.standing = standing;
    if (standing === 'open') this.open(position);
    position.next -= unread;
  }

  /** Settles the readers that the new state does not know. A save may be older than the early ones, so they go on. */
  sweep(isLoad: boolean): void {
    this.named.forEach(isLoad ? this.sweepLoaded : this.sweepRestored, this);
  }

  private sweepLoaded(position: ReaderPosition): void {
    if (position.era === this.era) return;
    if (!position.isEarly) this.sweepRestored(position);
    else if (position.standing !== 'closed') this.open(position);
  }

  private sweepRestored(position: ReaderPosition): void {
    if (position.era === this.era) return;
    if (position.reader === undefined || position.standing === 'closed') this.named.delete(position.name!);
    else position.standing = 'unborn';
  }

  private stop(position: ReaderPosition, standing: Standing): void {
    position.standing = standing;
    position.end = this.limit = 0;
    this.positions.splice(this.positions.lastIndexOf(position), 1);
  }

  private forgetOne(): void {
    for (const [name, { standing, isEarly }] of this.named) {
      if (standing === 'closed' && !isEarly) return void this.named.delete(name);
    }
  }

  refuseMemory(): Failure {
    const message = () => `There is no memory for more ${this.layout.name} events. Read them sooner.`;
    return this.reporter.warn('memory_budget', message);
  }

  private slowest(): ReaderPosition | undefined {
    const { positions, head } = this;
    let slowest: ReaderPosition | undefined;
    // Readers tend to read in the order that they were made, so the last is the likeliest to end the search.
    for (let index = positions.length - 1; index >= 0 && slowest?.next !== head; index--) {
      if (slowest === undefined || positions[index].next < slowest.next) slowest = positions[index];
    }
    return slowest;
  }

  private slide(): void {
    const { table, positions, head, tail } = this;
    for (let index = 0; head < tail && index < table.columns.length; index++) {
      const { lane, stride } = table.columns[index];
      lane.copyWithin(0, head * stride, tail * stride);
    }
    table.dropReferences(Math.max(head, tail - head), tail);
    for (let index = 0; index < positions.length; index++) positions[index].next -= head;
    this.head = this.limit = 0;
    this.tail -= head;
  }

  private publishChecked(): Status {
    this.hasSent = true;
    const slowest = this.slowest();
    this.limit = slowest === undefined ? 0 : slowest.next + this.maxUnread;
    if (this.tail < this.limit) return this.publish();
    if (slowest === undefined) this.clearSpareRow();
    else this.leaveBehind(slowest.next);
    return OK;
  }

  /** Publishes the event for all but the readers that are still at this row. */
  private leaveBehind(row: number): void {
    const laggards = this.positions.filter(({ next }) => next === row);
    for (const position of laggards.reverse()) this.stop(position, 'behind');
    this.publishChecked();
    this.release();
    // A log sink may use the channel, so it runs last.
    for (const position of laggards) this.reportBacklog(position);
  }

  reportBacklog(position: ReaderPosition): Failure {
    const { name } = this.layout;
    const fix =
      position.reader === undefined
        ? 'It came from a save, so ask for it by name, and read or close it'
        : 'Read it more often, close it, or raise maxUnread';
    const message = () =>
      `${name} events are lost to ${position.describe()}: the ${this.maxUnread} that it left unread, and all until its next read. ${fix}.`;
    return this.reporter.warn('event_budget', message, { eventType: name, reader: position.name });
  }
}
