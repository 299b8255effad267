// Code for one lane at a time. Addresses are worked out this way, as a vector cannot be used to load.
import { eachPart, type Instruction, PARAMETER_BYTES, wasm } from '@ordo-ecs/kernel/internal';
import type { Storage } from '../graph/node.js';
import type { Emitter } from './emitter.js';

type Code = wasm.Code;

export const i32 = (value: number): Code => wasm.constant(value);
export const equal = (a: Code, b: Code): Code => [a, b, 0x46];
export const unequal = (a: Code, b: Code): Code => [a, b, 0x47];
export const below = (a: Code, b: Code): Code => [a, b, 0x49];
export const times = (a: Code, b: number): Code => wasm.multiply(a, i32(b));
export const shiftRight = (a: Code, b: Code): Code => [a, b, 0x76];

/** `condition ? a : b`, with both computed. */
export const pick = (condition: Code, a: Code, b: Code): Code => [a, b, condition, 0x1b];
/** `condition ? a : b`, with only one computed. */
export const choose = (type: number, condition: Code, a: Code, b: Code): Code => [
  condition,
  0x04,
  type,
  a,
  0x05,
  b,
  0x0b,
];
export const lesser = (a: Code, b: Code): Code => pick(below(a, b), a, b);
export const addressOf = (slot: number): Code => i32(slot * PARAMETER_BYTES);

export const widthOf = (storage: Storage): number => Number(storage.slice(1)) / 8;

const NARROW_LOADS: Partial<Record<Storage, number>> = { i8: 0x2c, u8: 0x2d, i16: 0x2e, u16: 0x2f };

export const loadInteger = (storage: Storage, address: Code): Code => [
  address,
  NARROW_LOADS[storage] ?? 0x28,
  0,
  0,
];

/** Element `index` of the integers at `base`. */
export function element(storage: Storage, base: Code, index: Code): Code {
  return loadInteger(storage, wasm.add(base, times(index, widthOf(storage))));
}

export function vectorOf(lane: (lane: number) => Code): Code {
  return [1, 2, 3].reduce<Code>(
    (vector, each) => wasm.replaceLane(vector, each, lane(each)),
    [lane(0), wasm.simd(0x11)],
  );
}

/**
 * Computes an i32 for each row, from the same row of each operand. The result is a word, or else a vector.
 * `cost` is in vector instructions, for all four rows.
 */
export function byLane(
  emit: Emitter,
  type: 'word' | 'i32' | 'condition',
  cost: number,
  operands: Instruction[],
  compute: (...operands: Code[]) => Code,
): Instruction {
  const encode: Instruction['encode'] = (lanes) => {
    const lane = (index: number) =>
      compute(
        ...lanes.map(({ parts }, at) =>
          operands[at].type === 'word' ? parts[index] : wasm.extractLane(parts[0], index),
        ),
      );
    return type === 'word' ? eachPart(type, lane) : [vectorOf(lane)];
  };
  return emit.custom(type, operands, encode, { cost });
}

/** A condition, from code that gives 1 or 0 for each row. */
export function testByLane(
  emit: Emitter,
  cost: number,
  operands: Instruction[],
  test: (...operands: Code[]) => Code,
): Instruction {
  return byLane(emit, 'condition', cost, operands, (...codes) => wasm.subtract(i32(0), test(...codes)));
}

/** A parameter, as a word. */
export function wordAt(emit: Emitter, slot: number): Instruction {
  const encode = () => eachPart('word', () => wasm.load(addressOf(slot), 0));
  return emit.leaf(`word #${slot}`, () => ({ type: 'word', uniform: true, operands: [], encode }));
}
