// JavaScript's operations that no single instruction does.
// Opcodes: https://webassembly.github.io/spec/core/binary/instructions.html
import { type Instruction, wasm } from '@ordo-ecs/kernel/internal';
import { type MathFunction, MEANINGS } from '../graph/node.js';
import { AND, type Emitter, OR } from './emitter.js';
import { byLane, choose } from './scalars.js';

const ROUNDINGS: Record<string, { f32: number; f64: number }> = {
  ceil: { f32: 0x67, f64: 0x74 },
  floor: { f32: 0x68, f64: 0x75 },
  trunc: { f32: 0x69, f64: 0x7a },
};

/** A call into JavaScript takes about as long as this many instructions, for each row. */
const CALL_COST = 50;

/** `Math.floor`, `ceil`, `trunc` or `round`, of either kind of float. */
export function rounded(emit: Emitter, op: string, value: Instruction): Instruction {
  if (op !== 'round') return emit.raw(ROUNDINGS[op][value.type as 'f32' | 'f64'], value);
  // Halves go up, and a result of zero keeps the sign.
  const above = rounded(emit, 'ceil', value);
  return emit.select(emit.op('gt', emit.op('sub', above, 0.5), value), emit.op('sub', above, 1), above);
}

/** `value | 0`, of any f64. Each step is exact, and an infinity becomes NaN and then 0. */
export function wrapped(emit: Emitter, value: Instruction): Instruction {
  const whole = rounded(emit, 'trunc', value);
  const excess = emit.op('mul', rounded(emit, 'floor', emit.op('mul', whole, 2 ** -32)), 2 ** 32);
  return emit.convert(emit.convert(emit.op('sub', whole, excess), 'u32'), 'i32');
}

export function leadingZeros(emit: Emitter, value: Instruction): Instruction {
  return byLane(emit, 'i32', 8, [value], (lane) => [lane, 0x67]);
}

/** Calls a function of f64s for each row where `wanted` holds. The others get 0. */
export function called(
  emit: Emitter,
  fn: MathFunction,
  wanted: Instruction,
  operands: Instruction[],
): Instruction {
  const call = emit.call({ type: 'f64', arity: operands.length, call: fn });
  const zero = [0x44, 0, 0, 0, 0, 0, 0, 0, 0];
  const encode: Instruction['encode'] = ([mask, ...numbers]) =>
    [0, 1].map((half) => {
      const [low, high] = [0, 1].map((lane) => {
        const list = numbers.map(({ parts }) => [parts[half], wasm.simd(0x21), lane]);
        return choose(wasm.F64, wasm.extractLane(mask.parts[0], 2 * half + lane), [list, call], zero);
      });
      return [low, wasm.simd(0x14), high, wasm.simd(0x22), 1];
    });
  return emit.custom('f64', [wanted, ...operands], encode, { cost: 4 * CALL_COST });
}

/**
 * `a % b` for f64s. Subtracting `floor(a / b) * b` is exact if that product is, and if the division did not round up
 * to a whole number, which shows as a negative result. JavaScript does the other rows.
 */
export function remainder(emit: Emitter, a: Instruction, b: Instruction, wanted: Instruction): Instruction {
  const [size, divisor] = [emit.op('abs', a), emit.op('abs', b)];
  const quotient = rounded(emit, 'floor', emit.op('div', size, divisor));
  const rest = emit.op('sub', size, emit.op('mul', quotient, divisor));
  const isSingle = emit.op('eq', emit.convert(emit.convert(divisor, 'f32'), 'f64'), divisor);
  const isWhole = emit.op('eq', rounded(emit, 'floor', divisor), divisor);
  const limit = emit.select(isSingle, emit.constant('f64', 2 ** 29), emit.constant('f64', 2));
  const isExact = emit.either(
    emit.op('le', quotient, limit),
    emit.both(isWhole, emit.op('lt', size, 2 ** 53)),
  );
  const isDone = emit.both(emit.op('ge', rest, 0), isExact);
  const signed = emit.raw(OR, rest, emit.raw(AND, a, emit.constant('f64', -0)));
  const isSmaller = emit.op('lt', size, divisor);
  const others = called(
    emit,
    MEANINGS.mod,
    emit.both(emit.not(isDone), emit.both(emit.not(isSmaller), wanted)),
    [a, b],
  );
  return emit.select(isSmaller, a, emit.select(isDone, signed, others));
}
