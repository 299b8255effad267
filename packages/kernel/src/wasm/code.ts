// The WebAssembly instructions that loops need: https://webassembly.github.io/spec/core/binary/instructions.html

/** Bytes, nested at will so that instructions compose without copying. */
export type Code = number | readonly Code[];

/** How memory holds a number. */
export type Storage = 'f32' | 'f64' | 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32';

export const widthOf = (storage: Storage): number => Number(storage.slice(1)) / 8;

export const I32 = 0x7f;
export const V128 = 0x7b;

export const unsigned = (n: number): Code => (n < 0x80 ? n : [(n & 0x7f) | 0x80, unsigned(n >>> 7)]);
const signed = (n: number): Code => (n >= -0x40 && n < 0x40 ? n & 0x7f : [(n & 0x7f) | 0x80, signed(n >> 7)]);

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];

// On one i32.
export const i32 = (value: number): Code => [0x41, signed(value | 0)];
export const add = (a: Code, b: Code): Code => [a, b, 0x6a];
export const subtract = (a: Code, b: Code): Code => [a, b, 0x6b];
export const multiply = (a: Code, b: Code): Code => [a, b, 0x6c];
export const and = (a: Code, b: Code): Code => [a, b, 0x71];
export const or = (a: Code, b: Code): Code => [a, b, 0x72];
/** -1 for a negative number, and 0 for any other. */
export const signOf = (a: Code): Code => [a, i32(31), 0x75];
export const shiftLeft = (a: Code, b: Code): Code => [a, b, 0x74];
export const shiftRight = (a: Code, b: Code): Code => [a, b, 0x76];
export const leadingZeros = (a: Code): Code => [a, 0x67];
export const trailingZeros = (a: Code): Code => [a, 0x68];
export const isZero = (a: Code): Code => [a, 0x45];
export const equal = (a: Code, b: Code): Code => [a, b, 0x46];
export const unequal = (a: Code, b: Code): Code => [a, b, 0x47];
export const lessThan = (a: Code, b: Code): Code => [a, b, 0x48];
/** Without a sign, as addresses may be above 2³¹. */
export const below = (a: Code, b: Code): Code => [a, b, 0x49];
export const times = (a: Code, b: number): Code => multiply(a, i32(b));
export const increase = (local: number, by: number): Code => set(local, add(get(local), i32(by)));
/** `condition ? a : b`, with both computed. */
export const pick = (condition: Code, a: Code, b: Code): Code => [a, b, condition, 0x1b];
export const lesser = (a: Code, b: Code): Code => pick(below(a, b), a, b);

// Memory.
const NARROW_LOADS: Partial<Record<Storage, number>> = { i8: 0x2c, u8: 0x2d, i16: 0x2e, u16: 0x2f };

export function load(address: Code, offset = 0, storage: Storage = 'i32'): Code {
  return [address, NARROW_LOADS[storage] ?? 0x28, 0, unsigned(offset)];
}

/** Element `index` of the integers at `base`. */
export function element(storage: Storage, base: Code, index: Code): Code {
  return load(add(base, times(index, widthOf(storage))), 0, storage);
}

export function store(address: Code, offset: number, value: Code, storage: 'i32' | 'u8' = 'i32'): Code {
  return [address, value, storage === 'u8' ? 0x3a : 0x36, 0, unsigned(offset)];
}

export const clearBytes = (start: Code, length: Code): Code => [start, i32(0), length, 0xfc, 11, 0];
export const copyBytes = (to: Code, from: Code, length: Code): Code => [to, from, length, 0xfc, 10, 0, 0];

// Control.
export const call = (index: number, operand: Code): Code => [operand, 0x10, unsigned(index)];
export const drop = (value: Code): Code => [value, 0x1a];
export const exit = (value: Code): Code => [value, 0x0f];

/** `condition ? a : b` for i32s, with only one computed. */
export const choose = (condition: Code, a: Code, b: Code): Code => [condition, 0x04, I32, a, 0x05, b, 0x0b];

export function when(condition: Code, body: Code, otherwise: readonly Code[] = []): Code {
  return [condition, 0x04, 0x40, body, otherwise.length > 0 ? [0x05, otherwise] : [], 0x0b];
}

export const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, body, condition, 0x0d, 0, 0x0b];
export const repeatWhile = (condition: Code, body: Code): Code => when(condition, doWhile(body, condition));

/** Sets locals all at once, so that one value may be another's old one. */
export function setAll(locals: readonly number[], values: readonly Code[]): Code {
  return [values, [...locals].reverse().map((local) => set(local, []))];
}

// On vectors.
export const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];
export const splat = (value: Code): Code => [value, simd(0x11)];
export const constantVector = (bytes: ArrayBufferLike): Code => [simd(0x0c), ...new Uint8Array(bytes)];
export const extractLane = (from: Code, lane: number): Code => [from, simd(0x1b), lane];
export const replaceLane = (into: Code, lane: number, value: Code): Code => [into, value, simd(0x1c), lane];
/** A bit for each of four lanes. */
export const bitsOf = (mask: Code): Code => [mask, simd(0xa4)];

/** The `|` of four lanes, for which a local is lent. On Arm this takes half the time of `bitsOf`. */
export function unionOf(lanes: Code, spare: number): Code {
  const halves = [0, 1].map((half) => [get(spare), simd(0x1d), half]);
  const wide = [halves, 0x84];
  return [set(spare, lanes), or([wide, 0xa7], [wide, 0x42, 32, 0x88, 0xa7])];
}

const joined = (masks: readonly Code[], opcode: number): Code => [
  masks,
  masks.slice(1).map(() => simd(opcode)),
];

/** Whether any lane of any of the masks is true, or false. */
export const anyTrue = (masks: readonly Code[]): Code => [joined(masks, 0x50), simd(0x53)];
export const anyFalse = (masks: readonly Code[]): Code => isZero([joined(masks, 0x4e), simd(0xa3)]);

/** A vector instruction that reaches memory. */
export const access = (opcode: number, offset = 0): Code => [simd(opcode), 0, unsigned(offset)];
export const loadVector = (address: Code, offset = 0): Code => [address, access(0x00, offset)];

export function storeVector(address: Code, offset: number, value: Code): Code {
  return [address, value, access(0x0b, offset)];
}

/** Loads one number of 4 or 8 bytes into every lane. */
export function loadSplat(address: Code, width: number, offset = 0): Code {
  return [address, access(width === 8 ? 0x0a : 0x09, offset)];
}

/** Picks four of the eight 32-bit lanes of `a` and `b`. */
export function shuffle(a: Code, b: Code, lanes: readonly number[]): Code {
  return [a, b, simd(0x0d), lanes.map((lane) => [0, 1, 2, 3].map((byte) => lane * 4 + byte))];
}
