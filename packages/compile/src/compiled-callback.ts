import type { Result, Status } from '@ordo-ecs/core';
import { SlabAllocator } from '@ordo-ecs/kernel/internal';
import type { Callback } from '@ordo-ecs/query/internal';
import { trace } from './arguments/trace.js';
import { assign, withInputs } from './inputs.js';
import type { Loop } from './running/loops.js';
import { Runner } from './running/runner.js';
import { tooLarge, Unavailable, Unsupported } from './unsupported.js';

const ORDINARY_MEMORY = 'The world has ordinary memory. Make it with memory: simdMemory().';
const NO_ROOM =
  "No WebAssembly memory has room for the world's columns. Raise maxBytes, or let worlds share one simdMemory().";

/** Runs a callback as SIMD where it can, and as it is where it cannot. */
export class CompiledCallback {
  readonly #loop: Loop;
  readonly #inputs: Record<string, unknown>;
  readonly #plain: Callback;
  #runner: Runner | undefined = undefined;
  #reason: string | undefined = undefined;
  #hasLackedRoom = false;

  constructor(loop: Loop, inputs: object | undefined, callback: Callback) {
    const { context, access } = loop;
    const { memory, specialiser } = context.store;
    this.#loop = loop;
    this.#inputs = (inputs ?? {}) as Record<string, unknown>;
    this.#plain = inputs ? withInputs(specialiser, callback, access.passing.length, inputs) : callback;
    if (!(memory instanceof SlabAllocator)) {
      this.#fallBack('info', ORDINARY_MEMORY);
      return;
    }
    try {
      this.#runner = new Runner(
        context,
        access,
        memory,
        trace(loop.signature(), inputs, callback),
        this.#inputs,
      );
    } catch (error) {
      this.#giveUp(error);
    }
  }

  get backend(): 'simd' | 'scalar' {
    return this.#reason === undefined ? 'simd' : 'scalar';
  }

  get reason(): string | undefined {
    return this.#reason;
  }

  run(changes?: unknown): Status | Result<number> {
    const loop = this.#loop;
    const runner = this.#runner;
    const refusal =
      (changes === undefined ? undefined : assign(this.#inputs, changes, loop.context.store.reporter)) ??
      (runner && loop.prepare());
    if (refusal !== undefined) return refusal;
    if (runner === undefined || !this.#open(runner) || runner.fails()) return loop.plain(this.#plain);
    // No user code runs from here to the end of the changes, so there is nothing to lock.
    runner.run();
    const result = loop.finish(runner);
    runner.workspace.locator.warn();
    return result;
  }

  #open(runner: Runner): boolean {
    let hasRoom: boolean;
    try {
      hasRoom = runner.open();
    } catch (error) {
      this.#giveUp(error);
      return false;
    }
    this.#reason = hasRoom ? undefined : NO_ROOM;
    if (!hasRoom && !this.#hasLackedRoom) {
      this.#hasLackedRoom = true;
      this.#fallBack('info', NO_ROOM);
    }
    return hasRoom;
  }

  #giveUp(error: unknown): void {
    this.#runner = undefined;
    if (error instanceof Unavailable) return this.#fallBack('info', error.message);
    if (error instanceof Unsupported) return this.#fallBack('caution', error.message);
    // Engines do not agree on the class of this error, or on its words.
    const isOverflow = /stack|recursion/i.test(String(error));
    this.#fallBack('caution', isOverflow ? tooLarge().message : `Compiling it failed: ${String(error)}`);
  }

  #fallBack(level: 'info' | 'caution', reason: string): void {
    const { context, access } = this.#loop;
    this.#reason = reason;
    context.store.reporter[level](
      'compile_fallback',
      () => `A callback of ${access.label} runs without SIMD. ${reason}`,
    );
  }
}
