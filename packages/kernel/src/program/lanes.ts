// Four rows go through a loop together. They fill one vector, or two when their type is f64.
import { type Code, extractLane, i32, replaceLane, shuffle, simd } from '../wasm/code.js';

const EXTRACT_F64 = 0x21;
const REPLACE_F64 = 0x22;
const EXTEND_LOW = 0xc7;
const EXTEND_HIGH = 0xc8;
const SHIFT_LEFT_64 = 0xcb;

export interface Lanes {
  /** Code that leaves each part of the value on the stack. */
  readonly parts: readonly Code[];
  /** Whether every row has the same value. */
  readonly uniform: boolean;
}

/** Gives the code for each part of an operation's result. */
export interface Encoder {
  (...operands: Lanes[]): readonly Code[];
  /** The instruction that it is built round, if that is of use alone. */
  readonly opcode?: number;
}

export const unchanged: Encoder = (a) => a.parts;

export function lanewise(opcode: number): Encoder {
  return (...operands) =>
    operands[0].parts.map((_, half) => [operands.map(({ parts }) => parts[half]), simd(opcode)]);
}

/** A comparison of f64s, whose 64-bit masks are cut to 32 bits. */
export function wideComparison(opcode: number): Encoder {
  const encode: Encoder = (...operands) => {
    const [low, high] = lanewise(opcode)(...operands);
    return [shuffle(low, high, [0, 2, 4, 6])];
  };
  return Object.assign(encode, { opcode });
}

/** A conversion from f64, whose instruction fills the two low lanes. V8 on Arm would shuffle them one by one. */
export function narrowing(opcode: number): Encoder {
  return (...operands) => {
    const [low, high] = lanewise(opcode)(...operands);
    return [[low, high, simd(EXTRACT_F64), 0, simd(REPLACE_F64), 1]];
  };
}

/** A conversion to f64, whose instruction reads the two low lanes. */
export function widening(opcode: number): Encoder {
  return ({ parts: [a] }) => [a, shuffle(a, a, [2, 3, 0, 1])].map((half) => [half, simd(opcode)]);
}

/** An instruction on f64s whose last operand is a condition, which it stretches to 64 bits a row. */
export function wideSelection(opcode: number): Encoder {
  return (...operands) => {
    const {
      parts: [mask],
      uniform,
    } = operands.at(-1)!;
    const parts = [EXTEND_LOW, EXTEND_HIGH].map((extend) => [mask, simd(extend)]);
    return lanewise(opcode)(...operands.slice(0, -1), { parts, uniform });
  };
}

/** A vector shifts all its lanes by one count, so counts that differ by row take a scalar shift each. */
export function shifting(vectorOpcode: number, scalarOpcode: number): Encoder {
  const encode: Encoder = ({ parts: [a] }, { parts: [counts], uniform }) => {
    if (uniform) return [[a, extractLane(counts, 0), simd(vectorOpcode)]];
    const shifted = (lane: number): Code => [extractLane(a, lane), extractLane(counts, lane), scalarOpcode];
    return [[0, 1, 2, 3].reduce<Code>((result, lane) => replaceLane(result, lane, shifted(lane)), a)];
  };
  return Object.assign(encode, { opcode: vectorOpcode });
}

/** The upper 32 bits of each product of two u32s. */
export const upperProduct: Encoder = ({ parts: [a] }, { parts: [b] }) => [
  shuffle([a, b, simd(0xde)], [a, b, simd(0xdf)], [1, 3, 5, 7]),
];

/** The upper 32 bits of each f64. */
export const upperBits: Encoder = ({ parts: [low, high] }) => [shuffle(low, high, [1, 3, 5, 7])];

/** Moves the low 12 bits of each f64 to its sign and exponent. */
export const lowBitsToExponent: Encoder = ({ parts }) =>
  parts.map((part) => [part, i32(52), simd(SHIFT_LEFT_64)]);
