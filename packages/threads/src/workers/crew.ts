import { areaOf } from '@ordo-ecs/compile/internal';
import { finalizer } from '@ordo-ecs/core';
import { BOARD } from './board.js';
import { findObstacle, type Helper, startHelper } from './host.js';
import { type Greeting, type Mail, type TaskPlan, workerSource } from './script.js';

/** A frame's systems follow each other closely, so a worker looks for the next run for this long before it sleeps. */
const SPIN_MS = 1;
/** A worker may take so many ticks to start. A pause of the whole process counts as one. */
const START_TICKS = 100;
const TICK_MS = 100;

/** Starts and ends the workers, and sends them what they need. */
export class Crew {
  /** How many threads it was to have, the caller's included. */
  readonly size: number;
  board: Int32Array = new Int32Array(0);
  reason: string | undefined = undefined;
  /** How many messages each worker has been sent. */
  mail = 0;
  /** Goes up whenever the workers forget every task. */
  moves = 0;
  /** Ends the workers of a memory that was never closed. It must outlive that memory. */
  closer: object | undefined = undefined;
  private readonly spinMs: number;
  private readonly helpers = new Set<Helper>();
  private memory: WebAssembly.Memory | undefined = undefined;
  private lastId = 0;
  private readonly dropped = finalizer<number>((id) => this.send({ kind: 'forget', id }));

  /** A worker without a core of its own never spins, as that would take time from the caller. */
  constructor(size: number, hasCores: boolean) {
    this.size = size;
    this.spinMs = hasCores ? SPIN_MS : 0;
  }

  get threads(): number {
    return 1 + this.helpers.size;
  }

  /** Ends when every worker is ready or has failed. */
  async start(): Promise<void> {
    this.reason = findObstacle();
    if (this.reason !== undefined) return;
    if (this.size === 1) {
      this.reason = 'One thread was asked for, or the machine has one core. Pass more in the threads option.';
      return;
    }
    const source = workerSource();
    this.board = new Int32Array(
      new SharedArrayBuffer(4 * (BOARD.firstTicket + this.size * BOARD.threadWords)),
    );
    await Promise.all(Array.from({ length: this.size - 1 }, (_, index) => this.hire(source, index + 1)));
  }

  close(reason: string): void {
    if (this.helpers.size === 0) return;
    // Mail that never comes sends each worker to its event loop, where it can be ended at once.
    this.announceMail();
    for (const helper of this.helpers) this.dismiss(helper, reason);
  }

  /** Gives the workers a task, which they keep while `owner` lives and they stay in that memory. Returns its number. */
  teach(owner: object, memory: WebAssembly.Memory, plan: TaskPlan): number {
    if (memory !== this.memory) this.move(memory);
    const id = ++this.lastId;
    this.send({ kind: 'learn', id, plan });
    this.dropped.register(owner, id);
    return id;
  }

  /** Has the workers let go of a memory that is no longer in use. */
  leave(memory: WebAssembly.Memory | undefined): void {
    if (memory !== undefined && memory === this.memory) this.move(undefined);
  }

  /** Tells the workers to look at the board. */
  signal(): void {
    const { board } = this;
    Atomics.add(board, BOARD.signal, 1);
    if (Atomics.load(board, BOARD.asleep) === 0) return;
    Atomics.store(board, BOARD.asleep, 0);
    Atomics.store(board, BOARD.waking, 1);
    Atomics.notify(board, BOARD.signal, 1);
    Atomics.store(board, BOARD.waking, 0);
  }

  private move(memory: WebAssembly.Memory | undefined): void {
    this.send({ kind: 'move', memory });
    this.memory = memory;
    this.moves++;
  }

  private send(mail: Mail): void {
    if (this.helpers.size === 0) return;
    this.announceMail();
    for (const helper of this.helpers) {
      try {
        helper.postMessage(mail);
      } catch (error) {
        this.dismiss(helper, `A worker could not be given the memory or a program. ${String(error)}.`);
      }
    }
  }

  private announceMail(): void {
    this.mail = (this.mail + 1) | 0;
    Atomics.store(this.board, BOARD.mail, this.mail);
    this.signal();
  }

  private hire(source: string, thread: number): Promise<void> {
    const { board, size: threads, spinMs } = this;
    return new Promise((resolve) => {
      let helper: Helper | undefined;
      let ticks = 0;
      const timer = setInterval(() => ++ticks === START_TICKS && fail('It did not answer'), TICK_MS);
      const settle = () => {
        clearInterval(timer);
        resolve();
      };
      const fail = (cause: string) => {
        const reason = `A worker could not start, or has stopped. ${cause}.`;
        if (helper === undefined) this.reason = reason;
        else this.dismiss(helper, reason);
        settle();
      };
      try {
        this.helpers.add((helper = startHelper(source, settle, fail)));
        helper.postMessage({ board, thread, threads, area: areaOf(thread), spinMs } satisfies Greeting);
      } catch (error) {
        fail(String(error));
      }
    });
  }

  private dismiss(helper: Helper, reason: string): void {
    if (!this.helpers.delete(helper)) return;
    this.reason = reason;
    helper.terminate();
    if (this.helpers.size === 0) this.memory = undefined;
  }
}
