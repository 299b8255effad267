import type { ValueType } from '../language/value-types.js';
import type { Code } from './encoding.js';
import type { Lanes } from './lanes.js';

/** A `word` is four scalar i32s, which is how addresses are worked out. An effect has the type `none`. */
export type LaneType = ValueType | 'word' | 'none';

/** Values that lie side by side, one for each row. The caller gives its address. */
export interface Column {
  /** Bytes a row. */
  readonly width: number;
}

/** Where four rows are, as an instruction is encoded for them. */
export interface Position {
  /** The number of the first of them. */
  row(): Code;
  /** How many rows have had their effects. */
  rowsDone(): Code;
  /** That row of the instruction's column is at this address and offset. */
  readonly address: Code;
  readonly offset: number;
}

/** Says that something matters only in the rows where a condition holds, or only where it does not. */
export interface Gate {
  readonly condition: Instruction;
  readonly holds: boolean;
}

/** One value for each of four rows, or one effect. */
export interface Instruction {
  readonly type: LaneType;
  /** The same in every row, so it is computed once a run. */
  readonly uniform: boolean;
  readonly operands: readonly Instruction[];
  /** The code for each part of the result. */
  encode(operands: Lanes[], position: Position): readonly Code[];
  readonly column?: Column;
  /**
   * About how many machine instructions it takes: by default, one for each part of the result.
   * An effect of infinite cost is always behind a test of its gate.
   */
  readonly cost?: number | undefined;
  /** By operand: where it matters. Code that only gated operands need may be skipped. */
  readonly gates?: readonly (Gate | undefined)[];
  /** Where an effect matters. */
  readonly gate?: Gate | undefined;
}

/** A function that the module imports. Its parameters and its result all have one type. */
export interface Import {
  readonly type: 'f64' | 'word';
  readonly arity: number;
  readonly call: (...operands: number[]) => number;
}

/** What the WebAssembly back end compiles, for kernels and for compiled callbacks. */
export interface LoopProgram {
  /** Each comes after its operands and the conditions of its gates. */
  readonly values: readonly Instruction[];
  /** They happen in this order, after every value is computed. */
  readonly effects: readonly Instruction[];
  /** The loop is given their addresses in this order. */
  readonly columns: readonly Column[];
  readonly imports: readonly Import[];
}

/** How many vectors or scalars hold a value. */
export const partsOf = (type: LaneType): number =>
  type === 'word' ? 4 : type === 'f64' ? 2 : type === 'none' ? 0 : 1;
