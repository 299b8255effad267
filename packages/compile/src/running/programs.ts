import { compileLoop, type Exported, PARAMETER_BYTES, type Portable } from '@ordo-ecs/kernel/internal';
import { lower, type Purpose, type Subject, type Visit } from '../lowering/lower.js';
import type { SlotColumn } from '../lowering/memory.js';
import { MAX_COLUMNS, SLOT, TABLE_START } from '../lowering/slots.js';
import { tooLarge, withWebAssembly } from '../unsupported.js';

/** Where a guess has been wrong, so many rows are done exactly before the next guess. */
const EXACT_ROWS = 1024;

/** The place of a parameter among the words of a slab. */
export const wordOf = (slot: number): number => (slot * PARAMETER_BYTES) >> 2;

class Program {
  /** Whether it can stop before the end. */
  readonly stops: boolean;
  readonly #module: Portable;
  readonly #columns: readonly SlotColumn[];
  #loop: Exported | undefined = undefined;

  constructor(subject: Subject, purpose: Purpose, visit: Visit) {
    const { program, stops } = lower(subject, purpose, visit);
    if (program.columns.length > MAX_COLUMNS) throw tooLarge();
    this.stops = stops;
    this.#module = withWebAssembly(() => compileLoop(program, TABLE_START, purpose === 'guess'));
    this.#columns = program.columns as SlotColumn[];
  }

  moveTo(memory: WebAssembly.Memory): void {
    this.#loop = withWebAssembly(() => this.#module.in(memory));
  }

  /** Returns the position at which it stopped, or `end`. */
  run(words: Int32Array, first: number, end: number): number {
    const columns = this.#columns;
    let at = TABLE_START >> 2;
    words[wordOf(SLOT.first)] = first;
    words[at++] = end - first;
    for (let index = 0; index < columns.length; index++) {
      words[at++] = words[wordOf(columns[index].slot)] + first * columns[index].width;
    }
    const done = this.#loop!(at << 2);
    return done < 0 ? end : first + done;
  }
}

/** The programs for one way of visiting. All are made before any runs, so a run never fails halfway. */
export class Programs {
  readonly #guess: Program;
  readonly #exact: Program | undefined;
  readonly #check: Program | undefined;
  #memory: WebAssembly.Memory | undefined = undefined;

  /** Throws where WebAssembly SIMD is absent or blocked. */
  constructor(subject: Subject, visit: Visit) {
    this.#guess = new Program(subject, 'guess', visit);
    this.#exact = this.#guess.stops ? new Program(subject, 'exact', visit) : undefined;
    this.#check =
      subject.plan.failures.length > 0
        ? new Program(subject, 'check', visit === 'list' ? visit : 'rows')
        : undefined;
  }

  moveTo(memory: WebAssembly.Memory): void {
    if (memory === this.#memory) return;
    for (const program of [this.#guess, this.#exact, this.#check]) program?.moveTo(memory);
    this.#memory = memory;
  }

  /** Whether the callback would fail for any of the positions. */
  fails(words: Int32Array, end: number): boolean {
    return this.#check!.run(words, 0, end) < end;
  }

  run(words: Int32Array, end: number): void {
    for (let at = this.#guess.run(words, 0, end); at < end;) {
      at = this.#exact!.run(words, at, Math.min(end, at + EXACT_ROWS));
      if (at < end) at = this.#guess.run(words, at, end);
    }
  }
}
