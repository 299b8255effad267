import { Tiered, template } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import { OK } from '@ordo-ecs/core';
import type { Failure, FailureEvent, Status } from '@ordo-ecs/core';
import { isPromise, refuseAsync, refuseCallback, freshTest } from '@ordo-ecs/query/internal';
import type { Cursor, Views } from '@ordo-ecs/query/internal';
import { EventCursor } from './cursor.js';
import type { EventLog } from './log.js';
import type { ReaderPosition } from './position.js';

/** Sees each event of a channel once, in order. */
export interface EventReader<Event> {
  /**
   * Passes each event that was sent before this call. The view is good for that callback only. A reader that
   * fell `maxUnread` behind gets `event_budget` instead, once.
   */
  read(callback: (event: Event) => void): Status;
  /** How many events are unread. */
  count(): number;
  /** Ends the reader, and drops its unread events. */
  close(): void;
}

type EventCallback = (event: object) => unknown;

/** Reads up to the row `last`, or the position's `end`. It stops early at a result that is an object, and returns it. */
type ReadLoop = (callback: EventCallback, last: number) => unknown;

const bindLoop = /* @__PURE__ */ template(function (
  position: ReaderPosition,
  view: object,
  cursor: Cursor,
): ReadLoop {
  return (callback, last) => {
    for (let row = position.next; row < last && row < position.end; row++) {
      cursor.at = row;
      position.next = row + 1;
      const result = callback(view);
      if (typeof result === 'object') return result;
    }
    return undefined;
  };
});

export class ChannelReader implements EventReader<object> {
  private readonly log: EventLog;
  private readonly position: ReaderPosition;
  private readonly views: Views;
  private readonly needsFresh: (callback: EventCallback) => boolean;
  private readonly cursor: Cursor;
  private readonly loop: Tiered<ReadLoop>;

  constructor(log: EventLog, position: ReaderPosition, views: Views, specialiser: Specialiser) {
    this.log = log;
    this.position = position;
    this.views = views;
    this.needsFresh = freshTest(views.freshRowsOf(this), [log.layout]);
    this.cursor = this.makeCursor();
    this.loop = new Tiered(specialiser, [log.table], (copy) =>
      copy(bindLoop)(position, this.makeView(this.cursor), this.cursor),
    );
  }

  read(callback: EventCallback): Status {
    const { log, position } = this;
    if (typeof callback !== 'function') return refuseCallback(log.reporter, 'read()', callback);
    if (position.standing === 'closed')
      return this.refuse('invalid_value', 'which is closed. Ask the channel for a new one');
    if (position.cursor !== undefined) {
      return this.refuse('iteration_nested', 'inside its own callback. Read again afterwards');
    }
    if (position.standing !== 'open') return this.reopen();
    if (position.next === log.tail) return OK;
    position.end = log.tail;
    position.outer = log.reading;
    log.reading = position;
    try {
      while (position.next < position.end) {
        if (isPromise(this.readSome(callback))) return refuseAsync(log.reporter, 'read()');
      }
    } finally {
      position.show(undefined);
      log.reading = position.outer;
      log.release();
    }
    return OK;
  }

  count(): number {
    return this.position.standing === 'open' ? this.log.tail - this.position.next : 0;
  }

  close(): void {
    this.log.close(this.position);
    this.loop.forget();
  }

  private reopen(): Status {
    const { log, position } = this;
    const hasLost = position.standing === 'behind';
    log.open(position);
    return hasLost ? log.reportBacklog(position) : OK;
  }

  /** The first events get a view each, as do all of a callback that stores one, so that keeping it fails. */
  private readSome(callback: EventCallback): unknown {
    const { position } = this;
    const isFresh = this.needsFresh(callback);
    const cursor = isFresh ? this.makeCursor() : this.cursor;
    const loop = isFresh
      ? bindLoop.shared(position, this.makeView(cursor), cursor)
      : this.loop.for(position.end - position.next);
    position.show(cursor);
    // One call for both loops keeps Node 24's middle tier from inlining the hot one, where it would stay slow.
    return loop(callback, isFresh ? position.next + 1 : position.end);
  }

  private makeCursor(): Cursor {
    return new EventCursor(this.log.layout.name, this.log.reporter);
  }

  private makeView(cursor: Cursor): object {
    const { layout, table } = this.log;
    return this.views.make(layout, 'read', table.columnsOf(layout)!, cursor);
  }

  private refuse(event: FailureEvent, fault: string): Failure {
    const { log, position } = this;
    const message = () => `read() was called on ${position.describe()} of ${log.layout.name}, ${fault}.`;
    return log.reporter.misuse(event, message);
  }
}
