import type { Cursor } from '@ordo-ecs/query/internal';

/**
 * Only an open reader collects events. One that is `behind` has lost its backlog, and has yet to be told. One that is
 * `unborn` was made later than the state that the world has gone back to, and opens when it is next used.
 */
export type Standing = 'open' | 'closed' | 'behind' | 'unborn';

/** How far one reader has come. */
export class ReaderPosition {
  readonly name: string | undefined;
  /** The row of its first unread event. */
  next = 0;
  /** The row at which its running `read` stops. Lowering it ends that read. */
  end = 0;
  standing: Standing = 'unborn';
  /** Whether it was asked for before anything was sent, as the readers of a game's set-up are. */
  isEarly = false;
  /** The log's `era` when a restore or a load last knew of it. */
  era = 0;
  /** The cursor of the view that a running `read` has handed out. */
  cursor: Cursor | undefined = undefined;
  /** The read inside whose callback this one runs. */
  outer: ReaderPosition | undefined = undefined;
  /** What users hold. A position that came from a save has none until its name is asked for. */
  reader: object | undefined = undefined;
  /** What messages call it, if it has no name. */
  label = 'an unnamed reader';

  constructor(name: string | undefined) {
    this.name = name;
  }

  /** Kills the view that was last handed out, and notes the cursor of the next. */
  show(cursor: Cursor | undefined): void {
    this.cursor?.park();
    this.cursor = cursor;
  }

  describe(): string {
    return this.name === undefined ? this.label : `the reader ${JSON.stringify(this.name)}`;
  }
}
