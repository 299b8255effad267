// Loads and stores for each type of column. Integers of any width are i32s in a program.
import { type Column, type Instruction, load, store, type ValueType, wasm } from '@ordo-ecs/kernel/internal';
import type { Storage } from '../graph/node.js';
import type { Emitter } from './emitter.js';
import { byLane, loadInteger, widthOf } from './scalars.js';

type Code = wasm.Code;

const LOAD_32_ZERO = 0x5c;
const LOAD_64_ZERO = 0x5d;
// Each is the first of four opcodes, for lanes of 1, 2, 4 and 8 bytes.
const LOAD_LANE = 0x54;
const STORE_LANE = 0x58;

/** For each narrow integer: the load of four, and the instructions that widen and narrow them. */
const NARROW: Partial<Record<Storage, { load: number; widen: number[]; narrow: number[] }>> = {
  i8: { load: LOAD_32_ZERO, widen: [0x87, 0xa7], narrow: [0x85, 0x65] },
  u8: { load: LOAD_32_ZERO, widen: [0x89, 0xa9], narrow: [0x85, 0x66] },
  i16: { load: 0x03, widen: [], narrow: [0x85] },
  u16: { load: 0x04, widen: [], narrow: [0x86] },
};

export const typeOf = (storage: Storage): ValueType & ('f32' | 'f64' | 'i32') =>
  storage === 'f32' || storage === 'f64' ? storage : 'i32';

const access = (opcode: number, offset = 0): Code => [wasm.simd(opcode), 0, wasm.unsigned(offset)];
const laneAccess = (first: number, width: number, lane: number, offset = 0): Code => [
  access(first + Math.log2(width), offset),
  lane,
];

export function loadColumn(emit: Emitter, storage: Storage, column: Column): Instruction {
  const narrow = NARROW[storage];
  if (!narrow) return emit.add(load(typeOf(storage), column));
  const encode: Instruction['encode'] = (_, { address, offset }) => [
    [address, access(narrow.load, offset), narrow.widen.map(wasm.simd)],
  ];
  return emit.custom('i32', [], encode, { column, uniform: false, cost: 3 });
}

/** Loads f32s as f64s, which saves the shuffle that converting them later would take. */
export function loadWidened(emit: Emitter, column: Column): Instruction {
  const encode: Instruction['encode'] = (_, { address, offset }) =>
    [0, 8].map((half) => [address, access(LOAD_64_ZERO, offset + half), wasm.simd(0x5f)]);
  return emit.custom('f64', [], encode, { column, uniform: false, cost: 3 });
}

export function loadWords(emit: Emitter, column: Column): Instruction {
  const encode: Instruction['encode'] = (_, { address, offset }) =>
    [0, 4, 8, 12].map((lane) => wasm.load(address, offset + lane));
  return emit.custom('word', [], encode, { column, uniform: false, cost: 2 });
}

/** The value is within the range of the storage already. */
export function storeColumn(
  emit: Emitter,
  storage: Storage,
  column: Column,
  value: Instruction,
): Instruction {
  const narrow = NARROW[storage];
  if (!narrow) return store(column, value);
  const packed = narrow.narrow.reduce((wide, opcode) => emit.raw(opcode, wide, wide), value);
  const encode: Instruction['encode'] = ([{ parts }], { address, offset }) => [
    [address, parts[0], laneAccess(STORE_LANE, 4 * column.width, 0, offset)],
  ];
  return { ...store(column, packed), encode };
}

export function gather(emit: Emitter, storage: Storage, addresses: Instruction): Instruction {
  const width = widthOf(storage);
  if (width < 4) return byLane(emit, 'i32', 6, [addresses], (address) => loadInteger(storage, address));
  const vector = ([first, ...rest]: readonly Code[]) =>
    rest.reduce<Code>(
      (loaded, address, index) => [address, loaded, laneAccess(LOAD_LANE, width, index + 1)],
      [first, access(width === 4 ? LOAD_32_ZERO : LOAD_64_ZERO)],
    );
  const encode: Instruction['encode'] = ([{ parts }]) =>
    width === 4 ? [vector(parts)] : [vector(parts.slice(0, 2)), vector(parts.slice(2))];
  return emit.custom(typeOf(storage), [addresses], encode, { cost: 6 });
}

export function scatter(storage: Storage, addresses: Instruction, value: Instruction): Instruction {
  const width = widthOf(storage);
  const encode: Instruction['encode'] = ([to, { parts }]) =>
    to.parts.map((address, row) =>
      width === 8
        ? [address, parts[row >> 1], laneAccess(STORE_LANE, width, row & 1)]
        : [address, parts[0], laneAccess(STORE_LANE, width, (row * 4) / width)],
    );
  return { type: 'none', uniform: false, operands: [addresses, value], encode, cost: 6 };
}

export const storeLane = (address: Code, vector: Code, lane: number): Code => [
  address,
  vector,
  laneAccess(STORE_LANE, 4, lane),
];
