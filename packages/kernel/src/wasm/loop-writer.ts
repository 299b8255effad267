import { type Block, blocksOf, type Item } from './blocks.js';
import * as wasm from './encoding.js';
import type { Code } from './encoding.js';
import { eachPart } from './instructions.js';
import { type Column, type Instruction, type LoopProgram, partsOf } from './loop-program.js';
import { Portable } from './portable.js';

/*
 * The compiled function finds its arguments in the scratch area at the start of its memory:
 *
 *   | parameter | parameter | … | count | column address | column address | … | count | …   |
 *   0           8               tableStart                                    next entry     the argument
 *
 * so one call runs many archetypes. It returns -1, unless an effect returns something else.
 */

/** Older Chrome refuses to compile a larger module synchronously, so a loop is not unrolled past this. */
const SMALL_MODULE_BYTES = 4096;
const UNROLLING = [4, 2];
const ROWS_PER_STEP = 4;

// The i32 locals. The address of each column follows them, and then the parts of each value.
const TABLE_END = 0;
const ENTRY = 1;
const ROWS_LEFT = 2;
/** For a program's own use. It keeps its value from one step to the next. */
export const CURSOR = 3;
const FIRST_ADDRESS = 4;

class LoopWriter {
  readonly #program: LoopProgram;
  readonly #items: readonly Item[];
  /** Whether the steps of an unrolled loop go through each instruction together, and so share each test. */
  readonly #isWide: boolean;
  readonly #valueTypes: number[] = [];
  readonly #firstLocals = new Map<Instruction, number>();
  readonly #addresses = new Map<Column | undefined, number>();
  /** The loop of single steps, which an unrolled module has too. */
  #plainLoop: Code | undefined = undefined;

  constructor(program: LoopProgram) {
    const { columns, values } = program;
    this.#program = program;
    this.#items = blocksOf(program);
    const blocks = this.#items.filter((item) => 'items' in item);
    // A block that is there to save work would be skipped less often.
    this.#isWide = blocks.length > 0 && blocks.every(({ isForEffect }) => isForEffect);
    columns.forEach((column, index) => this.#addresses.set(column, FIRST_ADDRESS + index));
    for (const value of values) {
      this.#firstLocals.set(value, FIRST_ADDRESS + columns.length + this.#valueTypes.length);
      for (let part = partsOf(value.type); part > 0; part--) {
        this.#valueTypes.push(value.type === 'word' ? wasm.I32 : wasm.V128);
      }
    }
  }

  module(tableStart: number, steps: number): Uint8Array<ArrayBuffer> {
    const { values, columns, imports } = this.#program;
    const entry = wasm.get(ENTRY);
    const signatures = imports.map(({ type, arity }) => ({
      type: type === 'f64' ? wasm.F64 : wasm.I32,
      arity,
    }));
    // The first local is the argument, which is not declared.
    const locals = Array<number>(FIRST_ADDRESS + columns.length - 1).fill(wasm.I32);
    const copies = Array<number[]>(this.#isWide ? steps : 1).fill(this.#valueTypes);
    return wasm.encodeModule(signatures, locals.concat(...copies), [
      values.filter(({ uniform }) => uniform).map((value) => this.#instruction(value, 0)),
      wasm.set(ENTRY, wasm.constant(tableStart)),
      wasm.repeatWhile(wasm.lessThan(entry, wasm.get(TABLE_END)), [
        wasm.set(ROWS_LEFT, wasm.load(entry, 0)),
        columns.map((_, index) => wasm.set(FIRST_ADDRESS + index, wasm.load(entry, 4 + 4 * index))),
        steps > 1 ? this.#loop(steps) : [],
        (this.#plainLoop ??= this.#loop(1)),
        wasm.increase(ENTRY, 4 + 4 * columns.length),
      ]),
      wasm.constant(-1),
    ]);
  }

  /** The last step may cover up to three rows past the count. They are spare, or the column's padding. */
  #loop(count: number): Code {
    const rows = count * ROWS_PER_STEP;
    const steps = Array.from({ length: count }, (_, step) => step);
    return wasm.repeatWhile(wasm.lessThan(wasm.constant(rows - ROWS_PER_STEP), wasm.get(ROWS_LEFT)), [
      this.#isWide ? this.#write(this.#items, steps) : steps.map((step) => this.#write(this.#items, [step])),
      this.#program.columns.map(({ width }, index) => wasm.increase(FIRST_ADDRESS + index, rows * width)),
      wasm.increase(ROWS_LEFT, -rows),
    ]);
  }

  #write(items: readonly Item[], steps: readonly number[]): Code {
    return items.map((item) =>
      'items' in item ? this.#block(item, steps) : steps.map((step) => this.#instruction(item, step)),
    );
  }

  #block({ gate, items, results }: Block, steps: readonly number[]): Code {
    const masks = steps.map((step): Code => this.#localsOf(gate.condition, step).map(wasm.get));
    // Otherwise the engine would keep each result of a skipped block from the rows before, which takes registers.
    const clear = (value: Instruction, step: number) =>
      this.#localsOf(value, step).map((local) =>
        wasm.set(local, value.type === 'word' ? wasm.constant(0) : wasm.zeroVector()),
      );
    return wasm.when(
      gate.holds ? wasm.anyTrue(masks) : wasm.anyFalse(masks),
      this.#write(items, steps),
      results.map((value) => steps.map((step) => clear(value, step))),
    );
  }

  #instruction(instruction: Instruction, step: number): Code {
    const { operands, column } = instruction;
    const lanes = operands.map((each) => ({
      parts: this.#localsOf(each, step).map(wasm.get),
      uniform: each.uniform,
    }));
    const parts = instruction.encode(lanes, {
      row: () => rowOf(step),
      rowsDone: () => rowOf(this.#isWide ? 0 : step),
      address: wasm.get(this.#addresses.get(column) ?? 0),
      offset: step * ROWS_PER_STEP * (column?.width ?? 0),
    });
    if (instruction.type === 'none') return parts;
    return this.#localsOf(instruction, step).map((local, part) => wasm.set(local, parts[part]));
  }

  #localsOf(value: Instruction, step: number): number[] {
    const copy = this.#isWide && !value.uniform ? step : 0;
    const first = this.#firstLocals.get(value)! + copy * this.#valueTypes.length;
    return eachPart(value.type, (part) => first + part);
  }
}

function rowOf(step: number): Code {
  const count = wasm.load(wasm.get(ENTRY), 0);
  return wasm.add(wasm.subtract(count, wasm.get(ROWS_LEFT)), wasm.constant(step * ROWS_PER_STEP));
}

/** A program as a WebAssembly module. Its table of archetypes starts at byte `tableStart`. Only a hot loop is unrolled. */
export function compileLoop(program: LoopProgram, tableStart: number, isHot = true): Portable {
  const writer = new LoopWriter(program);
  const plain = writer.module(tableStart, 1);
  const steps = isHot && UNROLLING.find((copies) => plain.length * (copies + 1) <= SMALL_MODULE_BYTES);
  return new Portable(
    steps ? writer.module(tableStart, steps) : plain,
    program.imports.map(({ call }) => call),
  );
}
