import type { Job, Chunk } from '../backend.js';
import type { Node, Program } from '../language/program.js';
import { widthOf } from '../language/value-types.js';
import { SCRATCH_BYTES } from '../memory/slab.js';
import { apply, constant, load, parameter, store } from './instructions.js';
import type { Instruction, LoopProgram } from './loop-program.js';
import { compileLoop } from './loop-writer.js';
import type { Exported, Portable } from './portable.js';

function loopProgramOf({ nodes, fields, stores }: Program): LoopProgram {
  const columns = new Map(fields.map((field) => [field, { width: widthOf(field.type) }]));
  const values = new Map<Node, Instruction>();
  function translate(node: Node): Instruction {
    switch (node.kind) {
      case 'constant':
        return constant(node.type, node.value);
      case 'parameter':
        return parameter(node.type, node.index);
      case 'field':
        return load(node.type, columns.get(node)!);
      case 'operation':
        return apply(
          node.form,
          node.type,
          node.operands.map((operand) => values.get(operand)!),
        );
    }
  }
  for (const node of nodes) values.set(node, translate(node));
  const effects = [...stores].map(([field, value]) => store(columns.get(field)!, values.get(value)!));
  return { values: [...values.values()], effects, columns: [...columns.values()], imports: [] };
}

/** One call into WebAssembly, for archetypes that share a memory. */
class Batch implements Job {
  readonly #loop: Exported;
  readonly #scratch: Int32Array;
  readonly #parameters: Int32Array;
  readonly #archetypes: readonly Chunk['archetype'][];
  readonly #addresses: Int32Array;
  readonly #width: number;

  constructor(loop: Exported, memory: WebAssembly.Memory, parameters: Int32Array, chunks: readonly Chunk[]) {
    this.#loop = loop;
    this.#scratch = new Int32Array(memory.buffer, 0, SCRATCH_BYTES / 4);
    this.#parameters = parameters;
    this.#archetypes = chunks.map(({ archetype }) => archetype);
    this.#addresses = Int32Array.from(
      chunks.flatMap(({ columns }) => columns.map((each) => each.byteOffset)),
    );
    this.#width = chunks[0].columns.length;
  }

  run(): void {
    const scratch = this.#scratch;
    const parameters = this.#parameters;
    const archetypes = this.#archetypes;
    const addresses = this.#addresses;
    const width = this.#width;
    let at = 0;
    for (; at < parameters.length; at++) scratch[at] = parameters[at];
    for (let index = 0; index < archetypes.length; index++) {
      const { end } = archetypes[index];
      if (end === 0) continue;
      scratch[at++] = end;
      for (let column = 0; column < width; column++) scratch[at++] = addresses[index * width + column];
    }
    this.#loop(at * 4);
  }
}

export class SimdBackend {
  readonly #module: Portable;
  readonly #parameters: Int32Array;
  readonly #batchSize: number;

  /** Throws where WebAssembly or its SIMD instructions are absent or blocked. */
  constructor(program: Program, parameters: Int32Array) {
    this.#module = compileLoop(loopProgramOf(program), parameters.byteLength);
    this.#parameters = parameters;
    this.#batchSize = Math.floor((SCRATCH_BYTES - parameters.byteLength) / (4 + 4 * program.fields.length));
  }

  /** Jobs for chunks whose columns are all in `memory`. */
  bind(memory: WebAssembly.Memory, chunks: readonly Chunk[]): Job[] {
    const loop = this.#module.in(memory);
    const batches: Job[] = [];
    for (let start = 0; start < chunks.length; start += this.#batchSize) {
      batches.push(new Batch(loop, memory, this.#parameters, chunks.slice(start, start + this.#batchSize)));
    }
    return batches;
  }
}
