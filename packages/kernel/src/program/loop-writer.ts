import * as wasm from '../wasm/code.js';
import type { Code } from '../wasm/code.js';
import { encodeModule } from '../wasm/module.js';
import { type Imports, Portable } from '../wasm/portable.js';
import { allValues } from './arrange.js';
import { type Block, blocksOf, type BlockItem, roundOf } from './blocks.js';
import {
  type LaneColumn,
  eachPart,
  type InnerLoop,
  type Instruction,
  type LoopProgram,
  partsOf,
} from './loop-program.js';

/*
 * The compiled function goes through a table, which has an entry for each archetype, so one call runs them all:
 *
 *   run(entry, entriesEnd, first, last, area)        entry: | count | words that its columns are found by … |
 *
 * It visits an entry's rows from `first`, or from 0 in later entries, up to its count or `last`. `area` is memory that
 * only this call uses. It returns -1, or the row at which an effect has stopped it, with the entry's address in the area.
 */
export const ENTRY_COUNT = 0;
export const STOPPED_ENTRY = 0;

/** Older Chrome refuses to compile a larger module synchronously, so a loop is not unrolled past this. */
const SMALL_MODULE_BYTES = 4096;
const UNROLLING = [4, 2];
const ROWS_PER_STEP = 4;

// The i32 locals. The address of each column follows them, and then the parts of each value.
const ENTRY = 0;
const ENTRIES_END = 1;
const FIRST = 2;
const LAST = 3;
export const AREA = 4;
const PARAMETERS = 5;
const END = 5;
const ROWS_LEFT = 6;
const FIRST_ADDRESS = 7;

/** The address of a word of the entry that is being visited. */
export const entryWord = (index: number): Code => wasm.add(wasm.get(ENTRY), wasm.i32(4 * index));

function rowOf(step: number): Code {
  return wasm.add(wasm.subtract(wasm.get(END), wasm.get(ROWS_LEFT)), wasm.i32(step * ROWS_PER_STEP));
}

function firstAddressOf({ start, width }: LaneColumn): Code {
  return wasm.add(start, wasm.times(wasm.shiftRight(wasm.get(FIRST), wasm.i32(2)), ROWS_PER_STEP * width));
}

class LoopWriter {
  private readonly program: LoopProgram;
  private readonly entryBytes: number;
  private readonly items: readonly BlockItem[];
  /** Whether the steps of an unrolled loop go through each instruction together, and so share each test. */
  private readonly isWide: boolean;
  private readonly valueTypes: number[] = [];
  private readonly firstLocals = new Map<Instruction, number>();
  private readonly addresses = new Map<LaneColumn | undefined, number>();
  /** The loop of single steps, which an unrolled module has too. */
  private plainLoop: Code | undefined = undefined;

  constructor(program: LoopProgram, entryWords: number) {
    const { columns, values } = program;
    this.program = program;
    this.entryBytes = 4 * entryWords;
    this.items = blocksOf(program);
    const blocks = this.items.filter((item) => 'items' in item);
    // A block that is there to save work would be skipped less often.
    this.isWide =
      blocks.length > 0 &&
      blocks.every(({ isForEffect }) => isForEffect) &&
      !values.some(({ isInTurn }) => isInTurn);
    columns.forEach((column, index) => this.addresses.set(column, FIRST_ADDRESS + index));
    for (const value of allValues(values)) {
      this.firstLocals.set(value, FIRST_ADDRESS + columns.length + this.valueTypes.length);
      for (let part = partsOf(value.type); part > 0; part--) {
        this.valueTypes.push(value.type === 'word' ? wasm.I32 : wasm.V128);
      }
      this.valueTypes.push(...(value.scratch ?? []));
    }
  }

  module(steps: number): Uint8Array<ArrayBuffer> {
    const { values, columns, imports } = this.program;
    const words = Array<number>(FIRST_ADDRESS + columns.length - PARAMETERS).fill(wasm.I32);
    const copies = Array<number[]>(this.isWide ? steps : 1).fill(this.valueTypes);
    const visitEntry = [
      values.filter(({ uniform }) => uniform).map((value) => this.instruction(value, 0)),
      wasm.set(END, wasm.lesser(wasm.load(entryWord(ENTRY_COUNT)), wasm.get(LAST))),
      wasm.set(ROWS_LEFT, wasm.subtract(wasm.get(END), wasm.get(FIRST))),
      columns.map((column, index) => wasm.set(FIRST_ADDRESS + index, firstAddressOf(column))),
      steps > 1 ? this.loop(steps) : [],
      (this.plainLoop ??= this.loop(1)),
      wasm.set(FIRST, wasm.i32(0)),
      wasm.increase(ENTRY, this.entryBytes),
    ];
    const body = [
      wasm.repeatWhile(wasm.below(wasm.get(ENTRY), wasm.get(ENTRIES_END)), visitEntry),
      wasm.i32(-1),
    ];
    return encodeModule({ arity: PARAMETERS, locals: words.concat(...copies), body, imports });
  }

  /** The last step may cover up to three rows past the count. They are spare, or the column's padding. */
  private loop(count: number): Code {
    const rows = count * ROWS_PER_STEP;
    const steps = Array.from({ length: count }, (_, step) => step);
    return wasm.repeatWhile(wasm.lessThan(wasm.i32(rows - ROWS_PER_STEP), wasm.get(ROWS_LEFT)), [
      this.isWide ? this.write(this.items, steps) : steps.map((step) => this.write(this.items, [step])),
      this.program.columns.map(({ width }, index) => wasm.increase(FIRST_ADDRESS + index, rows * width)),
      wasm.increase(ROWS_LEFT, -rows),
    ]);
  }

  private write(items: readonly BlockItem[], steps: readonly number[]): Code {
    return items.map((item) =>
      'items' in item ? this.block(item, steps) : steps.map((step) => this.instruction(item, step)),
    );
  }

  private block({ gate, items, results }: Block, steps: readonly number[]): Code {
    const masks = steps.map((step): Code => this.localsOf(gate.condition, step).map(wasm.get));
    // Otherwise the engine would keep each result of a skipped block from the rows before, which takes registers.
    const clear = (value: Instruction, step: number) =>
      this.localsOf(value, step).map((local) =>
        wasm.set(local, value.type === 'word' ? wasm.i32(0) : wasm.splat(wasm.i32(0))),
      );
    return wasm.when(
      gate.holds ? wasm.anyTrue(masks) : wasm.anyFalse(masks),
      this.write(items, steps),
      results.map((value) => steps.map((step) => clear(value, step))),
    );
  }

  private innerLoop(loop: InnerLoop, step: number): Code {
    const locals = loop.carried.flatMap(({ value }) => this.localsOf(value, step));
    const handOn = (from: 'initial' | 'next') =>
      wasm.setAll(
        locals,
        loop.carried.flatMap((each) => this.localsOf(each[from], step).map(wasm.get)),
      );
    const round = [this.write(roundOf(loop), [step]), handOn('next')];
    return [handOn('initial'), wasm.repeatWhile(wasm.anyTrue([wasm.get(locals[0])]), round)];
  }

  private instruction(instruction: Instruction, step: number): Code {
    const { operands, column, runs } = instruction;
    if (runs) return this.innerLoop(runs, step);
    const lanes = operands.map((each) => ({
      parts: this.localsOf(each, step).map(wasm.get),
      uniform: each.uniform,
    }));
    const parts = instruction.encode(lanes, {
      row: () => rowOf(step),
      stop: () => [
        wasm.store(wasm.get(AREA), 4 * STOPPED_ENTRY, wasm.get(ENTRY)),
        wasm.exit(rowOf(this.isWide ? 0 : step)),
      ],
      address: wasm.get(this.addresses.get(column) ?? 0),
      offset: step * ROWS_PER_STEP * (column?.width ?? 0),
      scratch: this.firstLocals.get(instruction)! + partsOf(instruction.type),
    });
    if (instruction.type === 'none') return parts;
    return this.localsOf(instruction, step).map((local, part) => wasm.set(local, parts[part]));
  }

  private localsOf(value: Instruction, step: number): number[] {
    const copy = this.isWide && !value.uniform ? step : 0;
    const first = this.firstLocals.get(value)! + copy * this.valueTypes.length;
    return eachPart(value.type, (part) => first + part);
  }
}

/** A program as a WebAssembly module, for entries of so many words. Only a hot loop with none inside it is unrolled. */
export function compileLoop(
  program: LoopProgram,
  entryWords: number,
  imports: Imports,
  isHot: boolean,
): Portable {
  const writer = new LoopWriter(program, entryWords);
  const plain = writer.module(1);
  const isStraight = !program.values.some(({ runs }) => runs);
  const steps =
    isHot && isStraight && UNROLLING.find((copies) => plain.length * (copies + 1) <= SMALL_MODULE_BYTES);
  return new Portable(steps ? writer.module(steps) : plain, imports);
}
