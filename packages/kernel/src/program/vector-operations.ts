// Opcodes: https://webassembly.github.io/spec/core/binary/instructions.html#vector-instructions
import { type Code, simd } from '../wasm/code.js';
import { type Encoder, narrowing, shifting, unchanged, upperProduct } from './lanes.js';
import { lowBitsToExponent, upperBits, wideComparison, wideSelection, widening } from './lanes.js';
import type { ValueType } from './loop-program.js';

/** By the type of the first operand: the opcode of a lane-by-lane instruction, or an encoder. */
export interface VectorOperation extends Partial<Record<ValueType, number | Encoder>> {
  /** The type of the result, if it is not that of the first operand. */
  readonly gives?: ValueType;
  /** Machine instructions for each vector, if that is not 1. */
  readonly cost?: number;
}

const integers = (opcode: number | Encoder) => ({ i32: opcode, u32: opcode });
const anyType = (opcode: number) => ({ ...integers(opcode), f32: opcode, f64: opcode, condition: opcode });

function comparison(f32: number, f64: number, i32: number, u32: number): VectorOperation {
  return { f32, f64: wideComparison(f64), i32, u32, gives: 'condition' };
}

export const VECTOR_OPERATIONS = {
  add: { f32: 0xe4, f64: 0xf0, ...integers(0xae) },
  sub: { f32: 0xe5, f64: 0xf1, ...integers(0xb1) },
  mul: { f32: 0xe6, f64: 0xf2, ...integers(0xb5) },
  mulHigh: { u32: upperProduct, cost: 3 },
  div: { f32: 0xe7, f64: 0xf3, cost: 12 },
  sqrt: { f32: 0xe3, f64: 0xef, cost: 12 },
  neg: { f32: 0xe1, f64: 0xed, i32: 0xa1 },
  abs: { f32: 0xe0, f64: 0xec, i32: 0xa0 },
  ceil: { f32: 0x67, f64: 0x74 },
  floor: { f32: 0x68, f64: 0x75 },
  trunc: { f32: 0x69, f64: 0x7a },
  min: { f32: 0xe8, f64: 0xf4, i32: 0xb6, u32: 0xb7 },
  max: { f32: 0xe9, f64: 0xf5, i32: 0xb8, u32: 0xb9 },
  upperBits: { f64: upperBits, gives: 'i32' },
  lowBitsToExponent: { f64: lowBitsToExponent },
  not: anyType(0x4d),
  and: anyType(0x4e),
  or: anyType(0x50),
  xor: anyType(0x51),
  /** The condition is the last operand. */
  select: { ...anyType(0x52), f64: wideSelection(0x52) },
  /** A value where a condition holds, or where it does not, and 0 in the other rows. */
  where: { ...anyType(0x4e), f64: wideSelection(0x4e) },
  unless: { ...anyType(0x4f), f64: wideSelection(0x4f) },
  shl: integers(shifting(0xab, 0x74)),
  shr: { i32: shifting(0xac, 0x75), u32: shifting(0xad, 0x76) },
  eq: comparison(0x41, 0x47, 0x37, 0x37),
  lt: comparison(0x43, 0x49, 0x39, 0x3a),
  gt: comparison(0x44, 0x4a, 0x3b, 0x3c),
  le: comparison(0x45, 0x4b, 0x3d, 0x3e),
  ge: comparison(0x46, 0x4c, 0x3f, 0x40),
  // Floats are truncated and clamped on their way to an integer. Integers keep their bits.
  f32: { gives: 'f32', f64: narrowing(0x5e), i32: 0xfa, u32: 0xfb, cost: 2 },
  f64: { gives: 'f64', f32: widening(0x5f), i32: widening(0xfe), u32: widening(0xff), cost: 2 },
  i32: { gives: 'i32', f32: 0xf8, f64: narrowing(0xfc), u32: unchanged, condition: unchanged },
  u32: { gives: 'u32', f32: 0xf9, f64: narrowing(0xfd), i32: unchanged },
} satisfies Record<string, VectorOperation>;

/** The code of a lane-by-lane instruction, for one vector of each operand. */
export function vector(name: keyof typeof VECTOR_OPERATIONS, type: ValueType, ...operands: Code[]): Code {
  const opcode = (VECTOR_OPERATIONS[name] as VectorOperation)[type];
  return [operands, simd(typeof opcode === 'number' ? opcode : opcode!.opcode!)];
}
