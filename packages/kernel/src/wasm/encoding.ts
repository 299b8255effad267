// The part of the WebAssembly binary format that loops need: https://webassembly.github.io/spec/core/binary/

/** Bytes, nested at will so that instructions compose without copying. */
export type Code = number | readonly Code[];

export const I32 = 0x7f;
export const F64 = 0x7c;
export const V128 = 0x7b;

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  // This code is always cold, where an iterator for each array is slow (kernel_build).
  else for (let index = 0; index < code.length; index++) flatten(code[index], bytes);
  return bytes;
}

export const unsigned = (n: number): Code => (n < 0x80 ? n : [(n & 0x7f) | 0x80, unsigned(n >>> 7)]);
const signed = (n: number): Code => (n >= -0x40 && n < 0x40 ? n & 0x7f : [(n & 0x7f) | 0x80, signed(n >> 7)]);
const vector = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => vector(flatten(code));
const name = (text: string): Code => vector([...new TextEncoder().encode(text)]);
const section = (id: number, entries: readonly Code[]): Code => [id, sized(vector(entries))];

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const constant = (value: number): Code => [0x41, signed(value | 0)];
export const add = (a: Code, b: Code): Code => [a, b, 0x6a];
export const subtract = (a: Code, b: Code): Code => [a, b, 0x6b];
export const increase = (local: number, by: number): Code => set(local, add(get(local), constant(by)));
export const multiply = (a: Code, b: Code): Code => [a, b, 0x6c];
export const and = (a: Code, b: Code): Code => [a, b, 0x71];
export const lessThan = (a: Code, b: Code): Code => [a, b, 0x48];
export const load = (address: Code, offset: number): Code => [address, 0x28, 2, unsigned(offset)];

export const store = (address: Code, offset: number, value: Code): Code => [
  address,
  value,
  0x36,
  2,
  unsigned(offset),
];

export function when(condition: Code, body: Code, otherwise: readonly Code[] = []): Code {
  return [condition, 0x04, 0x40, body, otherwise.length > 0 ? [0x05, otherwise] : [], 0x0b];
}

/** `if (condition) do body; while (condition);` */
export function repeatWhile(condition: Code, body: Code): Code {
  return when(condition, [0x03, 0x40, body, condition, 0x0d, 0, 0x0b]);
}

export const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];

const joined = (masks: readonly Code[], opcode: number): Code => [
  masks,
  masks.slice(1).map(() => simd(opcode)),
];

/** Whether any lane of any of the masks is true, or false. */
export const anyTrue = (masks: readonly Code[]): Code => [joined(masks, 0x50), simd(0x53)];
export const anyFalse = (masks: readonly Code[]): Code => [joined(masks, 0x4e), simd(0xa3), 0x45];

export const zeroVector = (): Code => [constant(0), simd(0x11)];
export const constantVector = (bytes: ArrayBufferLike): Code => [simd(0x0c), ...new Uint8Array(bytes)];

export function loadVector(address: Code, offset: number): Code {
  return [address, simd(0x00), 4, unsigned(offset)];
}

export function storeVector(address: Code, offset: number, value: Code): Code {
  return [address, value, simd(0x0b), 4, unsigned(offset)];
}

/** Loads one number of 4 or 8 bytes into every lane. */
export function loadSplat(offset: number, width: number): Code {
  return [constant(0), simd(width === 8 ? 0x0a : 0x09), 2, unsigned(offset)];
}

/** Picks four of the eight 32-bit lanes of `a` and `b`. */
export function shuffle(a: Code, b: Code, lanes: readonly number[]): Code {
  return [a, b, simd(0x0d), lanes.map((lane) => [0, 1, 2, 3].map((byte) => lane * 4 + byte))];
}

export const extractLane = (from: Code, lane: number): Code => [from, simd(0x1b), lane];

export function replaceLane(into: Code, lane: number, value: Code): Code {
  return [into, value, simd(0x1c), lane];
}

/** The type of a function whose parameters and result all have one type. */
export interface Signature {
  readonly type: number;
  readonly arity: number;
}

/**
 * A module that imports the memory `world.memory` and the functions `calls[0]`, `calls[1]` and so on.
 * It exports one function, `run`, from an i32 to an i32.
 */
export function encodeModule(
  calls: readonly Signature[],
  localTypes: readonly number[],
  body: Code,
): Uint8Array<ArrayBuffer> {
  const run = unsigned(calls.length);
  const types = [...calls, { type: I32, arity: 1 }].map(({ type, arity }) => [
    0x60,
    vector(Array<number>(arity).fill(type)),
    vector([type]),
  ]);
  const imports = calls.map((_, index) => [name('calls'), name(String(index)), 0x00, unsigned(index)]);
  const code = flatten([vector(localTypes.map((type) => [1, type])), body, 0x0b]);
  const sizes = flatten([1, unsigned(code.length)]);
  // The code is most of the module, so it is flattened only once.
  const head = flatten([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, types),
    section(2, [[name('world'), name('memory'), 0x02, 0x00, 1], ...imports]),
    section(3, [run]),
    section(7, [[name('run'), 0x00, run]]),
    [10, unsigned(sizes.length + code.length), sizes],
  ]);
  return new Uint8Array(head.concat(code));
}
