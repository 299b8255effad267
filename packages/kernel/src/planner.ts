import type { Store } from '@ordo-ecs/archetype/internal';
import type { Job, Chunk, ScalarBackend } from './backend.js';
import type { Program } from './language/program.js';
import { SlabAllocator } from './memory/slab-allocator.js';
import type { Parameters } from './parameters.js';
import { BlockInterpreter } from './scalar/block-interpreter.js';
import { generatedLoop } from './scalar/generated-loop.js';
import { SimdBackend } from './wasm/simd-backend.js';

/** Gives each archetype to the fastest back end that can reach its columns. */
export class Planner {
  readonly #program: Program;
  readonly #parameters: Parameters;
  readonly #store: Store;
  readonly #slabs: SlabAllocator['slabs'] | undefined;
  readonly #simd: SimdBackend | undefined;
  #scalar: ScalarBackend | undefined;

  constructor(program: Program, parameters: Parameters, store: Store) {
    this.#program = program;
    this.#parameters = parameters;
    this.#store = store;
    this.#slabs = store.memory instanceof SlabAllocator ? store.memory.slabs : undefined;
    this.#simd = this.#compile();
  }

  get usesSimd(): boolean {
    return this.#simd !== undefined && [...this.#slabs!.values()].every(({ memory }) => memory);
  }

  /** Rows are independent of one another, so the jobs need not keep their order. */
  plan(chunks: readonly Chunk[]): Job[] {
    const groups = new Map<WebAssembly.Memory | undefined, Chunk[]>();
    for (const chunk of chunks) {
      const memory = this.#simd && this.#slabs!.get(chunk.columns[0].buffer)?.memory;
      if (!groups.get(memory)?.push(chunk)) groups.set(memory, [chunk]);
    }
    return [...groups].flatMap(([memory, group]) =>
      memory ? this.#simd!.bind(memory, group) : this.#bindScalar(group),
    );
  }

  #bindScalar(chunks: readonly Chunk[]): Job {
    const { cells } = this.#parameters;
    this.#scalar ??=
      generatedLoop(this.#program, cells, this.#store.specialiser) ??
      new BlockInterpreter(this.#program, cells);
    return this.#scalar.bind(chunks);
  }

  #compile(): SimdBackend | undefined {
    let reason = 'the world was made without memory: simdMemory()';
    try {
      if (this.#slabs) return new SimdBackend(this.#program, this.#parameters.words);
    } catch (error) {
      reason = String(error);
    }
    this.#store.reporter.info('kernel_scalar', () => `A kernel runs without SIMD: ${reason}`);
    return undefined;
  }
}
