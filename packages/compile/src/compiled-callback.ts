import { EcsError, type Result, type Status } from '@ordo-ecs/core';
import { SlabAllocator } from '@ordo-ecs/kernel/internal';
import type { Callback } from '@ordo-ecs/query/internal';
import { trace } from './arguments/trace.js';
import { PlainQueue } from './deferring/queue.js';
import { assign, withInputs } from './inputs.js';
import { Rehearsal } from './running/rehearsal.js';
import { Runner } from './running/runner.js';
import type { Traversal } from './running/traversal.js';
import { Outdated, TooLarge, tooLarge, Unavailable, Unsupported } from './ir/unsupported.js';

/** Unrolling may make this many copies of a loop's body, unless the callback is then too large. */
const UNROLLING = 64;

/** A callback whose inputs outdate it is compiled again, unless that happens more often than this. */
const FREE_COMPILATIONS = 8;
const RUNS_PER_COMPILATION = 1000;

const ORDINARY_MEMORY = 'The world has ordinary memory. Make it with memory: simdMemory().';
const NO_ROOM =
  "No WebAssembly memory has room for the world's columns. Raise maxBytes, or let worlds share one simdMemory().";

/** Runs a callback as SIMD where it can, and as it is where it cannot. */
export class CompiledCallback {
  private readonly traversal: Traversal;
  private readonly inputs: Record<string, unknown> | undefined;
  private readonly callback: Callback;
  private readonly plain: Callback;
  private queue = new PlainQueue();
  private runner: Runner | undefined = undefined;
  private obstacle: string | undefined = undefined;
  private hasLackedRoom = false;
  private needsRehearsal = false;
  /** In runs. Compiling again spends some, and each run earns one. */
  private credit = FREE_COMPILATIONS * RUNS_PER_COMPILATION;

  constructor(traversal: Traversal, inputs: object | undefined, callback: Callback) {
    const { context, access } = traversal;
    this.traversal = traversal;
    this.inputs = inputs as Record<string, unknown> | undefined;
    this.callback = callback;
    this.plain = inputs
      ? withInputs(context.store.specialiser, callback, access.passing.length, inputs)
      : callback;
    this.compile();
  }

  get backend(): 'simd' | 'scalar' {
    return this.obstacle === undefined ? 'simd' : 'scalar';
  }

  get reason(): string | undefined {
    return this.obstacle;
  }

  run(changes?: unknown): Status | Result<number> {
    const { traversal, runner } = this;
    const refusal =
      (changes === undefined
        ? undefined
        : assign(this.inputs ?? {}, changes, traversal.context.store.reporter)) ??
      (runner && traversal.prepare());
    if (refusal !== undefined) return refusal;
    if (runner === undefined) return this.runPlain();
    if (!this.runCompiled(runner)) return runner === this.runner ? this.runPlain() : this.run();
    return runner.calls === undefined
      ? this.finish(runner)
      : runner.calls.queue.makeAfter(this.finish, runner);
  }

  private readonly finish = (runner: Runner): Status | Result<number> => {
    const result = this.traversal.finish(runner);
    runner.directory.warn();
    return result;
  };

  private runPlain(): Status | Result<number> {
    if (this.queue.isBusy) this.queue = new PlainQueue();
    return this.queue.makeAfter(this.traversal.plain, this.plain);
  }

  /** Returns `false`, with nothing changed, if the run is left to the callback. A program runs no user code, so it takes no lock. */
  private runCompiled(runner: Runner): boolean {
    try {
      if (this.credit < FREE_COMPILATIONS * RUNS_PER_COMPILATION) this.credit++;
      runner.readInputs();
      if (runner.declines()) return false;
      if (!runner.open()) return this.lackRoom();
      this.obstacle = undefined;
      if (runner.fails()) return false;
      if (!this.needsRehearsal || this.traversal.access.matcher.count() === 0) return runner.run();
      this.needsRehearsal = !new Rehearsal(this.traversal, runner, this.plain).perform();
      return !this.needsRehearsal;
    } catch (error) {
      // Some rows are done, so the callback itself must not do them again.
      if (error instanceof EcsError && error.event === 'thread_lost') throw error;
      if (error instanceof Outdated && (this.credit -= RUNS_PER_COMPILATION) >= 0) this.compile();
      else this.giveUp(error);
      return false;
    }
  }

  private compile(): void {
    const { traversal } = this;
    const { context, access } = traversal;
    const { memory } = context.store;
    if (!(memory instanceof SlabAllocator)) return this.fallBack('info', ORDINARY_MEMORY);
    const attempt = (unrolling: number, pinsStrings: boolean) => {
      const traced = trace(traversal.signature(), this.inputs, this.callback, unrolling, pinsStrings);
      this.runner = new Runner(context, access, memory, traced);
      this.needsRehearsal = traced.outside.trustsNames;
    };
    const attemptEachSize = (pinsStrings: boolean) => {
      try {
        attempt(UNROLLING, pinsStrings);
      } catch (error) {
        if (!(error instanceof TooLarge)) throw error;
        attempt(1, pinsStrings);
      }
    };
    try {
      try {
        attemptEachSize(false);
      } catch (error) {
        // The obstacle may be in a branch that a string input rules out.
        if (!(error instanceof Unsupported) || error instanceof TooLarge) throw error;
        attemptEachSize(true);
      }
    } catch (error) {
      this.giveUp(error);
    }
  }

  private lackRoom(): false {
    this.obstacle = NO_ROOM;
    if (!this.hasLackedRoom) this.fallBack('info', NO_ROOM);
    this.hasLackedRoom = true;
    return false;
  }

  private giveUp(error: unknown): void {
    this.runner = undefined;
    if (error instanceof Unavailable) return this.fallBack('info', error.message);
    if (error instanceof Unsupported) return this.fallBack('caution', error.message);
    // Engines do not agree on the class of this error, or on its words.
    const isOverflow = /stack|recursion/i.test(String(error));
    this.fallBack('caution', isOverflow ? tooLarge().message : `Compiling it failed: ${String(error)}`);
  }

  private fallBack(level: 'info' | 'caution', reason: string): void {
    const { context, access } = this.traversal;
    this.obstacle = reason;
    context.store.reporter[level](
      'compile_fallback',
      () => `A callback of ${access.label} runs without SIMD. ${reason}`,
    );
  }
}
