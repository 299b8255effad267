import type { Code } from '../wasm/code.js';
import type { Lanes } from './lanes.js';

/** A condition is held as an `i32`: -1 for true and 0 for false. */
export type ValueType = 'f32' | 'f64' | 'i32' | 'u32' | 'condition';

/** A `word` is four scalar i32s, which is how addresses are worked out. An effect has the type `none`. */
export type LaneType = ValueType | 'word' | 'none';

/** Values that lie side by side, one for each row. */
export interface LaneColumn {
  readonly name: string;
  /** Bytes a row. It is a quarter for a column of bits, which has a byte for every four rows. */
  readonly width: number;
  /** The address of the first row of the entry that is being visited. */
  readonly start: Code;
}

/** Where four rows are, as an instruction is encoded for them. */
export interface Position {
  /** The number of the first of them. */
  row(): Code;
  /** Ends the call, and returns the first row that has not had its effects. */
  stop(): Code;
  /** That row of the instruction's column is at this address and offset. */
  readonly address: Code;
  readonly offset: number;
  /** The first of the instruction's own locals. */
  readonly scratch: number;
}

/** Says that something matters only in the rows where a condition holds, or only where it does not. */
export interface Gate {
  readonly condition: Instruction;
  readonly holds: boolean;
}

/** One value for each of four rows, or one effect. */
export interface Instruction {
  /** For printing. */
  readonly name: string;
  readonly type: LaneType;
  /** The same in every row of an entry, so it is computed once for it. */
  readonly uniform: boolean;
  readonly operands: readonly Instruction[];
  /** The code for each part of the result. */
  encode(operands: Lanes[], position: Position): readonly Code[];
  readonly column?: LaneColumn;
  /**
   * About how many machine instructions it takes: by default, one for each part of the result.
   * An effect of infinite cost is always behind a test of its gate.
   */
  readonly cost?: number | undefined;
  /** By operand: where it matters. Code that only gated operands need may be skipped. */
  readonly gates?: readonly (Gate | undefined)[];
  /** Where an effect matters. */
  readonly gate?: Gate | undefined;
  /** The innermost loop from whose rounds it takes a value. */
  readonly within?: InnerLoop | undefined;
  /** The loop that it runs. Its operands are then all that the loop takes from outside. */
  readonly runs?: InnerLoop;
  /** The types of the locals that its code needs for itself. */
  readonly scratch?: readonly number[];
  /** A value that also has an effect, so that four rows must be done before the next four start. */
  readonly isInTurn?: boolean;
}

/** A value that one round of a loop hands to the next. */
export interface Carried {
  readonly value: Instruction;
  readonly initial: Instruction;
  readonly next: Instruction;
}

/** A loop in the work for four rows. It goes round while any of them is active. */
export interface InnerLoop {
  readonly outer: InnerLoop | undefined;
  readonly depth: number;
  /** The first is the condition that a row is active. */
  carried: Carried[];
  /** What a round computes from those. */
  values: Instruction[];
}

/** What the back end compiles: the work for four rows. */
export interface LoopProgram {
  /** Those outside every inner loop. Each comes after its operands and the conditions of its gates. */
  readonly values: readonly Instruction[];
  /** They happen in this order, after every value is computed. */
  readonly effects: readonly Instruction[];
  readonly columns: readonly LaneColumn[];
  /** The names of the JavaScript functions that it calls. */
  readonly imports: readonly string[];
}

/** How many vectors or scalars hold a value. */
export const partsOf = (type: LaneType): number =>
  type === 'word' ? 4 : type === 'f64' ? 2 : type === 'none' ? 0 : 1;

/** Something for each part of a value. */
export function eachPart<T>(type: LaneType, encode: (part: number) => T): T[] {
  const parts = [];
  for (let part = 0; part < partsOf(type); part++) parts.push(encode(part));
  return parts;
}
