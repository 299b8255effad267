import type { AnyComponent } from '@ordo-ecs/archetype';
import { HeapAllocator, Table } from '@ordo-ecs/archetype/internal';
import { OK } from '@ordo-ecs/core';
import type { Failure, Reporter, Status } from '@ordo-ecs/core';
import type { Cursor } from '@ordo-ecs/query/internal';

const MIN_ROWS = 16;

/** How far one reader has come. */
export class Position {
  readonly name: string | undefined;
  /** The row of its first unread event. */
  next = 0;
  /** The row at which its running `read` stops. Lowering it ends that read. */
  end = 0;
  isOpen = false;
  /** The cursor of the view that a running `read` has handed out. */
  cursor: Cursor | undefined = undefined;
  /** The read inside whose callback this one runs. */
  outer: Position | undefined = undefined;
  /** What users hold. A position that came from a save has none until its name is asked for. */
  reader: object | undefined = undefined;

  constructor(name: string | undefined) {
    this.name = name;
  }

  /** Kills the view that was last handed out, and notes the cursor of the next. */
  show(cursor: Cursor | undefined): void {
    this.cursor?.park();
    this.cursor = cursor;
  }

  describe(): string {
    return this.name === undefined ? 'an unnamed reader' : `the reader ${JSON.stringify(this.name)}`;
  }
}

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
  readonly positions: Position[] = [];
  readonly named = new Map<string, Position>();
  tail = 0;
  /** The innermost running `read`. */
  reading: Position | undefined = undefined;
  /** What users hold, once they have asked for it. */
  channel: object | undefined = undefined;
  private head = 0;
  /** While `tail` is below this, there is a reader and none is too far behind. */
  private limit = 0;

  constructor(layout: AnyComponent, maxUnread: number, reporter: Reporter) {
    this.layout = layout;
    this.maxUnread = maxUnread;
    this.reporter = reporter;
    this.table = new Table([layout], new HeapAllocator(), false);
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

  /** Starts a reader, with nothing unread. */
  open(position: Position): Position {
    position.isOpen = true;
    position.next = this.tail;
    this.positions.push(position);
    if (position.name !== undefined) this.named.set(position.name, position);
    return position;
  }

  close(position: Position): void {
    if (!position.isOpen) return;
    position.isOpen = false;
    position.end = this.limit = 0;
    this.positions.splice(this.positions.lastIndexOf(position), 1);
    if (position.name !== undefined) this.named.delete(position.name);
    this.release();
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

  /** Starts again with the first `count` rows, which the caller fills, and with every reader past them. */
  replace(count: number): void {
    const { positions } = this;
    for (let position = this.reading; position !== undefined; position = position.outer) {
      position.end = 0;
      position.cursor?.park();
    }
    for (let index = positions.length - 1; index >= 0; index--) {
      if (positions[index].reader === undefined) this.close(positions[index]);
    }
    this.table.dropReferences(this.head, this.tail);
    this.head = this.limit = 0;
    this.tail = count;
    for (let index = 0; index < positions.length; index++) positions[index].next = count;
  }

  refuseMemory(): Failure {
    const message = () => `There is no memory for more ${this.layout.name} events. Read them sooner.`;
    return this.reporter.warn('memory_budget', message);
  }

  private slowest(): Position | undefined {
    const { positions, head } = this;
    let slowest: Position | undefined;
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
    const slowest = this.slowest();
    this.limit = slowest === undefined ? 0 : slowest.next + this.maxUnread;
    if (this.tail < this.limit) return this.publish();
    this.clearSpareRow();
    return slowest === undefined ? OK : this.refuseBacklog(slowest);
  }

  private refuseBacklog(position: Position): Failure {
    const { name } = this.layout;
    const fix =
      position.reader === undefined
        ? 'It came from a save, so ask for it by name, and read or close it'
        : 'Read it, close it, or raise maxUnread';
    const message = () =>
      `${name} was not sent: ${position.describe()} has ${this.maxUnread} unread. ${fix}.`;
    return this.reporter.warn('event_budget', message, { eventType: name, reader: position.name });
  }
}
