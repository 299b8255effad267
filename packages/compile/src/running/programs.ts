import { compileLoop, type Imports, type Portable, type SlabAllocator } from '@ordo-ecs/kernel/internal';
import { STOPPED_ENTRY } from '@ordo-ecs/kernel/internal';
import { effectsOf } from '../ir/plan.js';
import { withWebAssembly } from '../ir/unsupported.js';
import { CALLER_AREA } from '../lowering/layout.js';
import { lower, type Purpose, type Subject, type Visit } from '../lowering/lower.js';
import type { Directory } from './directory.js';
import { bindRows, EXACT_ROWS, type Sweep, sweepOf } from './sweep.js';

/** The programs for one way of visiting. All are made before any runs, so a run never fails halfway. */
export class Programs {
  private readonly modules: Partial<Record<Purpose, Portable>> = {};
  private readonly entryBytes: number;
  private readonly directory: Directory;
  private readonly imports: Imports;
  private memory: WebAssembly.Memory | undefined = undefined;
  private main: Sweep | undefined = undefined;
  private check: Sweep | undefined = undefined;

  /** Throws where WebAssembly SIMD is absent or blocked. */
  constructor(subject: Subject, visit: Visit, imports: Imports, directory: Directory) {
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
    this.imports = imports;
    this.directory = directory;
  }

  moveTo(memory: WebAssembly.Memory): void {
    if (memory !== this.memory) this.instantiate(memory);
  }

  /** Whether the callback would fail for any row of the entries between two addresses. */
  fails(entry: number, end: number): boolean {
    return this.check!.run(entry, end);
  }

  run(entry: number, end: number): void {
    this.main!.run(entry, end);
  }

  private instantiate(memory: WebAssembly.Memory): void {
    const { guess, exact, check } = this.modules;
    this.main = this.sweep(memory, exact ? [guess!, exact] : [guess!]);
    this.check = check && this.sweep(memory, [check]);
    this.memory = memory;
  }

  private sweep(memory: WebAssembly.Memory, modules: readonly Portable[]): Sweep {
    const { directory, imports, entryBytes } = this;
    const { store } = directory;
    const allocator = store.memory as SlabAllocator;
    const slab = allocator.slabs.get(memory.buffer)!;
    const [program, exact = null] = withWebAssembly(() => modules.map((each) => each.in(memory)));
    const rows = bindRows.shared(
      program,
      exact,
      slab.words,
      entryBytes,
      CALLER_AREA,
      STOPPED_ENTRY,
      EXACT_ROWS,
    );
    return sweepOf(allocator, { modules, rows, imports, entryBytes, store, directory, slab });
  }
}
