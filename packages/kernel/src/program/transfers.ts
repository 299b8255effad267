// Loads and stores for each type of column. Integers of any width are i32s in a program.
import { access, bitsOf, type Code, i32, load, loadVector, simd, type Storage } from '../wasm/code.js';
import { loadSplat, splat, store, storeVector, widthOf } from '../wasm/code.js';
import type { Builder } from './builder.js';
import { byLane } from './by-lane.js';
import { type LaneColumn, eachPart, type Instruction, type LaneType } from './loop-program.js';

const LOAD_32_ZERO = 0x5c;
const LOAD_64_ZERO = 0x5d;
const PROMOTE = 0x5f;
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

export const typeOf = (storage: Storage): 'f32' | 'f64' | 'i32' =>
  storage === 'f32' || storage === 'f64' ? storage : 'i32';

const laneAccess = (first: number, width: number, lane: number, offset = 0): Code => [
  access(first + Math.log2(width), offset),
  lane,
];

function loadParts(
  build: Builder,
  type: LaneType,
  column: LaneColumn,
  cost: number | undefined,
  loadPart: (address: Code, offset: number, part: number) => Code,
): Instruction {
  const encode: Instruction['encode'] = (_, { address, offset }) =>
    eachPart(type, (part) => loadPart(address, offset, part));
  return build.add('load', type, [], encode, { column, uniform: false, cost });
}

function storeParts(
  column: LaneColumn,
  value: Instruction,
  storePart: (address: Code, offset: number, vector: Code) => Code,
): Instruction {
  const encode: Instruction['encode'] = ([{ parts }], { address, offset }) =>
    parts.map((vector, part) => storePart(address, offset + 16 * part, vector));
  return { name: 'store', type: 'none', uniform: false, operands: [value], column, encode };
}

/** The vector of four numbers that lie side by side, or of two f64s. */
export function loadLanes(storage: Storage, address: Code, offset = 0): Code {
  const narrow = NARROW[storage];
  return narrow
    ? [address, access(narrow.load, offset), narrow.widen.map(simd)]
    : loadVector(address, offset);
}

export function loadColumn(build: Builder, storage: Storage, column: LaneColumn): Instruction {
  return loadParts(build, typeOf(storage), column, NARROW[storage] && 3, (address, offset, part) =>
    loadLanes(storage, address, offset + 16 * part),
  );
}

/** Loads f32s as f64s, which saves the shuffle that converting them later would take. */
export function loadWidened(build: Builder, column: LaneColumn): Instruction {
  return loadParts(build, 'f64', column, 3, (address, offset, half) => [
    address,
    access(LOAD_64_ZERO, offset + 8 * half),
    simd(PROMOTE),
  ]);
}

export function loadWords(build: Builder, column: LaneColumn): Instruction {
  return loadParts(build, 'word', column, 2, (address, offset, lane) => load(address, offset + 4 * lane));
}

/** The value is within the range of the storage already. */
export function storeColumn(
  build: Builder,
  storage: Storage,
  column: LaneColumn,
  value: Instruction,
): Instruction {
  const narrow = NARROW[storage];
  if (!narrow) return storeParts(column, value, storeVector);
  const pack = (wide: Instruction, opcode: number) =>
    build.add('narrow', 'i32', [wide], ([{ parts }]) => [[parts, parts, simd(opcode)]]);
  return storeParts(column, narrow.narrow.reduce(pack, value), (address, offset, vector) => [
    address,
    vector,
    laneAccess(STORE_LANE, 4 * column.width, 0, offset),
  ]);
}

/** Stores a condition in a column of bits. */
export function storeBits(column: LaneColumn, condition: Instruction): Instruction {
  return storeParts(column, condition, (address, offset, mask) => store(address, offset, bitsOf(mask), 'u8'));
}

/** Numbers of 4 or 8 bytes, in the low lanes of a vector. */
function gatherLanes(width: number, [first, ...rest]: readonly Code[]): Code {
  return rest.reduce<Code>(
    (loaded, address, index) => [address, loaded, laneAccess(LOAD_LANE, width, index + 1)],
    [first, access(width === 4 ? LOAD_32_ZERO : LOAD_64_ZERO)],
  );
}

export function gatherAt(build: Builder, storage: Storage, addresses: Instruction): Instruction {
  const width = widthOf(storage);
  const work = { name: 'gather', cost: 6 };
  if (width < 4 && storage[0] === 'i')
    return byLane(build, 'i32', work, [addresses], (address) => load(address, 0, storage));
  if (width < 4) {
    const insert = (loaded: Code, address: Code, row: number) => [
      address,
      loaded,
      laneAccess(LOAD_LANE, width, (4 * row) / width),
    ];
    return build.add(
      work.name,
      'i32',
      [addresses],
      ([{ parts }]) => [parts.reduce(insert, splat(i32(0)))],
      work,
    );
  }
  const encode: Instruction['encode'] = ([{ parts }]) =>
    (width === 4 ? [parts] : [parts.slice(0, 2), parts.slice(2)]).map((lanes) => gatherLanes(width, lanes));
  return build.add(work.name, typeOf(storage), [addresses], encode, work);
}

/** `gatherAt`, where all four addresses are the same. */
export function broadcastAt(build: Builder, storage: Storage, addresses: Instruction): Instruction {
  const width = widthOf(storage);
  const encode: Instruction['encode'] = ([{ parts }]) =>
    eachPart(typeOf(storage), () =>
      width < 4 ? splat(load(parts[0], 0, storage)) : loadSplat(parts[0], width),
    );
  return build.add('broadcast', typeOf(storage), [addresses], encode, { cost: 1 });
}

export function scatter(storage: Storage, addresses: Instruction, value: Instruction): Instruction {
  const width = widthOf(storage);
  const encode: Instruction['encode'] = ([to, { parts }]) =>
    to.parts.map((address, row) =>
      width === 8
        ? [address, parts[row >> 1], laneAccess(STORE_LANE, width, row & 1)]
        : [address, parts[0], laneAccess(STORE_LANE, width, (row * 4) / width)],
    );
  return { name: 'scatter', type: 'none', uniform: false, operands: [addresses, value], encode, cost: 6 };
}
