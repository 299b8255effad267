import { ALL_ROWS, areaOf, DRAIN, ENTRY, type Sweep, type SweepParts } from '@ordo-ecs/compile/internal';
import { EcsError } from '@ordo-ecs/core';
import { ENTRY_COUNT } from '@ordo-ecs/kernel/internal';
import { bindWork, BOARD, MOST_CHUNKS_EACH, type Task } from '../workers/board.js';
import type { Crew } from '../workers/crew.js';
import type { Hints } from './hints.js';
import { Pacer } from './pacer.js';
import { waitForChunks } from './wait.js';

/** Taking a chunk costs a few hundredths of this many milliseconds. */
const CHUNK_MS = 0.004;
/** A worker is given up after `patience`, or so many times as long as the caller's own rows took if that is more. */
const PATIENCE_PER_OWN_TIME = 100;
/** With so many chunks each, the smallest runs of tests are still cut in odd places. */
const FORCED_CHUNKS_EACH = 3;

const LOST =
  'A worker stopped in the middle of a compiled run, so only some of its rows are done. Restore a checkpoint or load a save. The memory goes on with one thread.';

export interface Habits {
  /** Tests share every run: `always` as a real one is, and `evenly` with each thread doing exactly its own range. */
  shares: 'gainfully' | 'always' | 'evenly';
  /** In milliseconds. */
  patience: number;
}

/** Does a sweep on all threads when that pays, and on the caller's when it does not. */
export class SharedSweep implements Sweep {
  private readonly parts: SweepParts;
  private readonly crew: Crew;
  private readonly hints: Hints;
  private readonly habits: Habits;
  private readonly locates: boolean;
  private readonly pacer = new Pacer();
  private readonly task: Task;
  private readonly work: ReturnType<typeof bindWork.shared>;
  private readonly findTask = () => this.task;
  /** The workers' number for it, which holds until they next move. */
  private id = 0;
  private taughtAt = -1;

  constructor(parts: SweepParts, crew: Crew, hints: Hints, habits: Habits) {
    const { rows, slab, entryBytes, modules } = parts;
    this.parts = parts;
    this.crew = crew;
    this.hints = hints;
    this.habits = habits;
    this.locates = modules.some(({ calls }) => calls.some((name) => name.startsWith('locate')));
    this.task = { rows, words: slab.words, entryBytes };
    this.work = bindWork.shared(BOARD, crew.board, 0, crew.size, ENTRY.position, ALL_ROWS, this.attend);
  }

  run(entry: number, end: number): boolean {
    const { rows, words, entryBytes } = this.task;
    const last = (end - entryBytes) >>> 2;
    const start = words[(entry >>> 2) + ENTRY.position];
    const positions = words[last + ENTRY.position] + words[last + ENTRY_COUNT] - start;
    if (this.locates) this.hints.touch(this.parts.store);
    if (this.pacer.ignores(positions) || this.crew.threads === 1) return rows(entry, end, 0, ALL_ROWS);
    const isShared = this.habits.shares !== 'gainfully' || this.pacer.shares(positions);
    return isShared ? this.share(entry, end, start, positions) : this.time(entry, end, positions);
  }

  private time(entry: number, end: number, positions: number): boolean {
    const began = performance.now();
    const hasStopped = this.task.rows(entry, end, 0, ALL_ROWS);
    this.pacer.noteAlone(positions, performance.now() - began);
    return hasStopped;
  }

  private share(entry: number, end: number, start: number, positions: number): boolean {
    const { crew } = this;
    const { board } = crew;
    if (this.taughtAt !== crew.moves) this.teach();
    const began = performance.now();
    const { store, directory } = this.parts;
    if (this.locates) board[BOARD.hinted] = this.hints.complete(store, directory);
    board[BOARD.task] = this.id;
    board[BOARD.entry] = entry;
    board[BOARD.entriesEnd] = end;
    board[BOARD.start] = start;
    board[BOARD.blocks] = (positions + 31) >> 5;
    this.deal(positions);

    this.work(crew.mail, this.findTask);
    const worked = performance.now();
    const patience = Math.max(this.habits.patience, PATIENCE_PER_OWN_TIME * (worked - began));
    if (!waitForChunks(board, worked, patience, this.attend) || (board[BOARD.outcome] & BOARD.failed) !== 0)
      this.fail();
    if (this.locates) this.collectDead();
    this.pacer.noteShared(positions, performance.now() - began, crew.threads);
    return (board[BOARD.outcome] & BOARD.stopped) !== 0;
  }

  private teach(): void {
    const { modules, slab, entryBytes, directory } = this.parts;
    this.id = this.crew.teach(this, slab.memory!, {
      modules: modules.map((each) => each.moduleFor(slab.memory!)),
      entryBytes,
      slotMask: directory.slotMask,
      recordBytes: 4 * directory.width,
    });
    this.taughtAt = this.crew.moves;
  }

  /** Gives each thread its range of chunks, which starts the run. */
  private deal(positions: number): void {
    const { board, size, mail } = this.crew;
    const { shares } = this.habits;
    const fitting = Math.min(Math.ceil(this.pacer.expect(positions) / size / CHUNK_MS), MOST_CHUNKS_EACH);
    const chunksEach = shares === 'gainfully' ? fitting : FORCED_CHUNKS_EACH;
    board[BOARD.chunksEach] = chunksEach;
    board[BOARD.ranges] = shares === 'evenly' ? 1 : size;
    board[BOARD.left] = size * chunksEach;
    board[BOARD.outcome] = 0;
    const ticket = ((mail & BOARD.mailMask) << 16) | chunksEach;
    for (let thread = 0; thread < size; thread++)
      Atomics.store(board, BOARD.firstTicket + thread * BOARD.threadWords, ticket);
    this.crew.signal();
  }

  /** Empties the full buffers of deferred calls, for which workers are waiting. */
  private readonly attend = (): void => {
    const { board, size } = this.crew;
    const drain = this.parts.imports(DRAIN, this.parts.slab.memory!);
    for (let thread = 1; thread < size; thread++) {
      const full = BOARD.firstTicket + thread * BOARD.threadWords + BOARD.full;
      if (Atomics.load(board, full) === 0) continue;
      try {
        drain(areaOf(thread));
      } catch {
        this.fail();
      }
      Atomics.sub(board, BOARD.left, BOARD.request);
      Atomics.store(board, full, 0);
      Atomics.notify(board, full);
    }
  };

  private collectDead(): void {
    const { board, size } = this.crew;
    for (let thread = 1; thread < size; thread++) {
      const at = BOARD.firstTicket + thread * BOARD.threadWords + BOARD.dead;
      for (let index = 1; index <= board[at]; index++) this.parts.directory.noteDead(board[at + index]);
      board[at] = 0;
    }
  }

  /** No thread can know which rows a lost worker had written, and doing a row twice would be wrong too. */
  private fail(): never {
    this.crew.close('A worker stopped in the middle of a run. Call threadedMemory() for new ones.');
    throw new EcsError('thread_lost', LOST);
  }
}
