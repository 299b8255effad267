import { blocksOf, type Item } from './blocks.js';
import * as wasm from './encoding.js';
import type { Code } from './encoding.js';
import { eachPart } from './instructions.js';
import { type Column, type Instruction, type LoopProgram, partsOf } from './loop-program.js';

/*
 * The compiled function finds its arguments in the scratch area at the start of its memory:
 *
 *   | parameter | parameter | … | count | column address | column address | … | count | …   |
 *   0           8               tableStart                                    next entry     the argument
 *
 * so one call runs many archetypes. It returns -1, unless an effect returns something else.
 */
export type Loop = (tableEnd: number) => number;

/** Older Chrome refuses to compile a larger module synchronously, so a loop is not unrolled past this. */
const SMALL_MODULE_BYTES = 4096;
const UNROLLING = [4, 2];
const ROWS_PER_STEP = 4;

// The i32 locals. The address of each column follows them, and then the parts of each value.
const TABLE_END = 0;
const ENTRY = 1;
const ROWS_LEFT = 2;
/** For an instruction to use within its own code. */
export const TEMPORARY = 3;
const FIRST_ADDRESS = 4;

class LoopWriter {
  readonly #program: LoopProgram;
  readonly #items: readonly Item[];
  readonly #localTypes: number[];
  readonly #firstLocals = new Map<Instruction, number>();
  readonly #addresses = new Map<Column | undefined, number>();
  /** By its first row. Both loops have the step at row 0. */
  readonly #steps: Code[] = [];

  constructor(program: LoopProgram) {
    this.#program = program;
    this.#items = blocksOf(program);
    const types = Array<number>(FIRST_ADDRESS).fill(wasm.I32);
    for (const column of program.columns) this.#addresses.set(column, types.push(wasm.I32) - 1);
    for (const value of program.values) {
      this.#firstLocals.set(value, types.length);
      for (let part = partsOf(value.type); part > 0; part--) {
        types.push(value.type === 'word' ? wasm.I32 : wasm.V128);
      }
    }
    // The first local is the argument, which is not declared.
    this.#localTypes = types.slice(1);
  }

  module(tableStart: number, steps: number): Uint8Array<ArrayBuffer> {
    const { values, columns, imports } = this.#program;
    const entry = wasm.get(ENTRY);
    const signatures = imports.map(({ type, arity }) => ({
      type: type === 'f64' ? wasm.F64 : wasm.I32,
      arity,
    }));
    return wasm.encodeModule(signatures, this.#localTypes, [
      values.filter(({ uniform }) => uniform).map((value) => this.#write(value, 0)),
      wasm.set(ENTRY, wasm.constant(tableStart)),
      wasm.repeatWhile(wasm.lessThan(entry, wasm.get(TABLE_END)), [
        wasm.set(ROWS_LEFT, wasm.load(entry, 0)),
        columns.map((_, index) => wasm.set(FIRST_ADDRESS + index, wasm.load(entry, 4 + 4 * index))),
        steps > 1 ? this.#loop(steps) : [],
        this.#loop(1),
        increase(ENTRY, 4 + 4 * columns.length),
      ]),
      wasm.constant(-1),
    ]);
  }

  /** The last step may cover up to three rows past the count. They are spare, or the column's padding. */
  #loop(steps: number): Code {
    const rows = steps * ROWS_PER_STEP;
    return wasm.repeatWhile(wasm.lessThan(wasm.constant(rows - ROWS_PER_STEP), wasm.get(ROWS_LEFT)), [
      Array.from({ length: steps }, (_, step) => this.#step(step * ROWS_PER_STEP)),
      this.#program.columns.map(({ width }, index) => increase(FIRST_ADDRESS + index, rows * width)),
      increase(ROWS_LEFT, -rows),
    ]);
  }

  #step(row: number): Code {
    return (this.#steps[row] ??= this.#items.map((item) => this.#write(item, row)));
  }

  #write(item: Item, row: number): Code {
    if ('items' in item) {
      const [mask] = this.#partsOf(item.gate.condition);
      const body = item.items.map((inner) => this.#write(inner, row));
      return wasm.when(item.gate.holds ? wasm.anyTrue(mask) : wasm.anyFalse(mask), body);
    }
    const operands = item.operands.map((each) => ({ parts: this.#partsOf(each), uniform: each.uniform }));
    const parts = item.encode(operands, {
      row: wasm.subtract(wasm.add(wasm.load(wasm.get(ENTRY), 0), wasm.constant(row)), wasm.get(ROWS_LEFT)),
      address: wasm.get(this.#addresses.get(item.column) ?? 0),
      offset: row * (item.column?.width ?? 0),
    });
    const first = this.#firstLocals.get(item);
    return first === undefined ? parts : parts.map((code, part) => wasm.set(first + part, code));
  }

  #partsOf(value: Instruction): Code[] {
    const first = this.#firstLocals.get(value)!;
    return eachPart(value.type, (part) => wasm.get(first + part));
  }
}

const increase = (local: number, by: number) => wasm.set(local, wasm.add(wasm.get(local), wasm.constant(by)));

/** A program as a WebAssembly module, which runs in any memory. */
export class LoopModule {
  readonly #module: WebAssembly.Module;
  readonly #calls: WebAssembly.ModuleImports;
  readonly #loops = new WeakMap<WebAssembly.Memory, Loop>();

  /** The table of archetypes starts at byte `tableStart`. Throws where WebAssembly SIMD is absent or blocked. */
  constructor(program: LoopProgram, tableStart: number) {
    const writer = new LoopWriter(program);
    const plain = writer.module(tableStart, 1);
    const steps = UNROLLING.find((copies) => plain.length * (copies + 1) <= SMALL_MODULE_BYTES);
    this.#module = new WebAssembly.Module(steps ? writer.module(tableStart, steps) : plain);
    this.#calls = Object.fromEntries(program.imports.map(({ call }, index) => [index, call]));
  }

  in(memory: WebAssembly.Memory): Loop {
    let loop = this.#loops.get(memory);
    if (!loop) {
      const imports = { world: { memory }, calls: this.#calls };
      loop = new WebAssembly.Instance(this.#module, imports).exports.run as Loop;
      this.#loops.set(memory, loop);
    }
    return loop;
  }
}
