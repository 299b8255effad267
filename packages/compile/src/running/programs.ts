import { compileLoop, type Exported, type Imports, type Portable } from '@ordo-ecs/kernel/internal';
import { STOPPED_ENTRY } from '@ordo-ecs/kernel/internal';
import { effectsOf } from '../ir/plan.js';
import { withWebAssembly } from '../ir/unsupported.js';
import { CALLER_AREA } from '../lowering/layout.js';
import { lower, type Purpose, type Subject, type Visit } from '../lowering/lower.js';

/** Where a guess has been wrong, so many rows are done exactly before the next guess. */
const EXACT_ROWS = 1024;
const ALL_ROWS = 2 ** 29;

/** The programs for one way of visiting. All are made before any runs, so a run never fails halfway. */
export class Programs {
  private readonly modules: Partial<Record<Purpose, Portable>> = {};
  private readonly entryBytes: number;
  private memory: WebAssembly.Memory | undefined = undefined;
  private guess: Exported | undefined = undefined;
  private exact: Exported | undefined = undefined;
  private check: Exported | undefined = undefined;

  /** Throws where WebAssembly SIMD is absent or blocked. */
  constructor(subject: Subject, visit: Visit, imports: Imports) {
    const { entryWords } = subject.layout;
    const make = (purpose: Purpose, way: Visit) => {
      const { program, stops } = lower(subject, purpose, way);
      this.modules[purpose] = withWebAssembly(() =>
        compileLoop(program, entryWords, imports, purpose === 'guess'),
      );
      return stops;
    };
    if (make('guess', visit)) make('exact', visit);
    if (effectsOf(subject.plan, 'fail').length > 0) make('check', visit === 'list' ? visit : 'rows');
    this.entryBytes = 4 * entryWords;
  }

  moveTo(memory: WebAssembly.Memory): void {
    if (memory !== this.memory) this.instantiate(memory);
  }

  /** Whether the callback would fail for any row of the entries between two addresses. */
  fails(entry: number, end: number): boolean {
    return this.check!(entry, end, 0, ALL_ROWS, CALLER_AREA) >= 0;
  }

  run(words: Int32Array, entry: number, end: number): void {
    for (let row = 0; (row = this.guess!(entry, end, row, ALL_ROWS, CALLER_AREA)) >= 0; row += EXACT_ROWS) {
      entry = words[(CALLER_AREA >> 2) + STOPPED_ENTRY];
      this.exact!(entry, entry + this.entryBytes, row, row + EXACT_ROWS, CALLER_AREA);
    }
  }

  private instantiate(memory: WebAssembly.Memory): void {
    const { guess, exact, check } = this.modules;
    [this.guess, this.exact, this.check] = withWebAssembly(() =>
      [guess, exact, check].map((each) => each?.in(memory)),
    );
    this.memory = memory;
  }
}
