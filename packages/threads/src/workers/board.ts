import { template } from '@ordo-ecs/codegen';
import type { Rows } from '@ordo-ecs/compile/internal';

/**
 * The words that threads talk through. Those that different threads write are on different cache lines.
 *
 * ```text
 * | signal, mail and the run | chunks left, and the outcome | asleep | for each thread: ticket, full | dead handles |
 * ```
 *
 * A run is cut into chunks, and each thread has a range of them, so that it meets the same rows in each run.
 * Its ticket has the number of the latest mail, and the two ends of what is left: `mail << 16 | front << 8 | back`.
 * The owner takes chunks from the front, and a thread that has finished its own takes them from the back.
 */
export const BOARD = {
  /** Changes whenever there is a run or mail. */
  signal: 0,
  /** How many messages each worker has been sent. */
  mail: 1,
  task: 2,
  entry: 3,
  entriesEnd: 4,
  /** The run's first position, and how many blocks of 32 it has. */
  start: 5,
  blocks: 6,
  chunksEach: 7,
  /** How many ranges a thread may take from, its own being the first. */
  ranges: 8,
  /** How many slots have hints. */
  hinted: 9,
  /** Whether the caller is in the middle of waking a worker. */
  waking: 10,
  /** The chunks that are not done, and `request` for each thread that waits for the caller. */
  left: 32,
  outcome: 33,
  asleep: 64,
  firstTicket: 96,
  threadWords: 128,
  /** From a thread's ticket: whether it waits for the caller to empty its buffer of deferred calls. */
  full: 1,
  /** From a thread's ticket: a count, and then the handles. */
  dead: 32,
  mostDead: 64,
  request: 1 << 20,
  mailMask: 0x7fff,
  /** Bits of the outcome. */
  stopped: 1,
  failed: 2,
} as const;

export const MOST_CHUNKS_EACH = 128;

/** What a thread needs in order to do rows of one sweep. */
export interface Task {
  readonly rows: Rows;
  readonly words: Int32Array;
  readonly entryBytes: number;
}

/** Takes chunks and does them until none is left, on the caller's thread and on workers alike. */
// prettier-ignore
export const bindWork = /* @__PURE__ */ template(function (
  at: typeof BOARD, board: Int32Array, thread: number, threads: number, positionAt: number, allRows: number,
  attend: (() => void) | null,
) {
  const ticketOf = (owner: number) => at.firstTicket + owner * at.threadWords;

  /** A thread that lacks some mail may lack the task, so it gets nothing. */
  function take(owner: number, mail: number): number {
    for (;;) {
      const ticket = Atomics.load(board, ticketOf(owner));
      const front = (ticket >> 8) & 255;
      const back = ticket & 255;
      if (front === back || ticket >> 16 !== (mail & at.mailMask)) return -1;
      const rest = owner === thread ? ticket + 256 : ticket - 1;
      if (Atomics.compareExchange(board, ticketOf(owner), ticket, rest) !== ticket) continue;
      return owner * board[at.chunksEach] + (owner === thread ? front : back - 1);
    }
  }

  const startOf = (chunk: number) =>
    board[at.start] + 32 * Math.floor((board[at.blocks] * chunk) / (threads * board[at.chunksEach]));

  /** The last entry that starts at or before a position. */
  function entryAt({ words, entryBytes }: Task, position: number): number {
    let entry = board[at.entry] >>> 0;
    for (let count = ((board[at.entriesEnd] >>> 0) - entry) / entryBytes; count > 1; count -= count >> 1) {
      const middle = entry + (count >> 1) * entryBytes;
      if (words[(middle >>> 2) + positionAt] <= position) entry = middle;
    }
    return entry;
  }

  function sweep(task: Task, from: number, to: number): boolean {
    const { rows, words, entryBytes } = task;
    const first = entryAt(task, from);
    const last = entryAt(task, to - 1);
    const row = from - words[(first >>> 2) + positionAt];
    if (first < last && rows(first, last, row, allRows)) return true;
    return rows(last, last + entryBytes, first < last ? 0 : row, to - words[(last >>> 2) + positionAt]);
  }

  return (mail: number, taskOf: (id: number) => Task): void => {
    let chunks = 0;
    for (let range = 0; range < board[at.ranges]; range++) {
      // The run cannot end while this thread has a chunk, so only then are its words safe to read.
      for (let chunk; (chunk = take((thread + range) % threads, mail)) >= 0; chunks++) {
        if (attend !== null && Atomics.load(board, at.left) >= at.request) attend();
        const from = startOf(chunk);
        const to = startOf(chunk + 1);
        try {
          if (from < to && sweep(taskOf(board[at.task]), from, to)) Atomics.or(board, at.outcome, at.stopped);
        } catch {
          Atomics.or(board, at.outcome, at.failed);
        }
      }
    }
    if (chunks > 0 && Atomics.sub(board, at.left, chunks) === chunks && thread > 0) Atomics.notify(board, at.left);
  };
});
