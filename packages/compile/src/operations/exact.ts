// JavaScript's operations that no single instruction does.
import { type Builder, callForRows, type Instruction, vector, wasm } from '@ordo-ecs/kernel/internal';
import {
  type Facts,
  isInt32,
  isInteger,
  isUint32,
  LARGEST_SINGLE_INTEGER,
  magnitudeOf,
} from '../ir/facts.js';
import type { Node } from '../ir/node.js';
import { engineImport } from './engine.js';
import type { Lowering } from './operation.js';

export const unsigned = (to: Lowering, node: Node): Instruction =>
  to.build.convert(to.as('i32', node), 'u32');

/** `wrap` in the rows where a clamped conversion is at a limit, which are too rare for a branch to be mispredicted. */
export function wrapAtLimit(
  build: Builder,
  isAtLimit: Instruction,
  value: Instruction,
  clamped: Instruction,
): Instruction {
  const rare = build.add('rarely', 'i32', [wrap(build, value)], ([{ parts }]) => parts, { cost: 100 });
  return build.select(isAtLimit, rare, clamped);
}

/** An engine does not see that a vector of counts is constant, and would take three instructions. */
export function shiftBy(build: Builder, name: 'shl' | 'shr', value: Instruction, count: number): Instruction {
  const type = value.type as 'i32' | 'u32';
  return build.add(`${name} by ${count & 31}`, type, [value], ([{ parts }]) => [
    vector(name, type, parts[0], wasm.i32(count & 31)),
  ]);
}

export function shift(name: 'shl' | 'shr', value: Instruction, count: Node, to: Lowering): Instruction {
  return count.op === 'constant'
    ? shiftBy(to.build, name, value, count.data)
    : to.build.op(name, value, to.as('i32', count));
}

/** A choice between f64s by a comparison of f64s, whose masks need not be narrowed and widened again. */
export function selectWide(
  build: Builder,
  condition: Instruction,
  a: Instruction,
  b: Instruction,
): Instruction {
  const { name, operands } = condition;
  if ((name !== 'lt' && name !== 'le' && name !== 'eq') || operands[0].type !== 'f64' || condition.uniform)
    return build.select(condition, a, b);
  const encode: Instruction['encode'] = ([whenTrue, whenFalse, , left, right]) =>
    whenTrue.parts.map((part, half) =>
      vector(
        'select',
        'f32',
        part,
        whenFalse.parts[half],
        vector(name, 'f64', left.parts[half], right.parts[half]),
      ),
    );
  const gates = [build.gate(condition, true), build.gate(condition, false)];
  return build.add('select', 'f64', [a, b, condition, ...operands], encode, { gates });
}

/** Halves go up, and a result of zero keeps the sign. */
export function round(build: Builder, value: Instruction): Instruction {
  const above = build.op('ceil', value);
  return build.select(build.op('gt', build.op('sub', above, 0.5), value), build.op('sub', above, 1), above);
}

/** `value | 0`, of any f64. Each step is exact, and an infinity becomes NaN and then 0. */
export function wrap(build: Builder, value: Instruction): Instruction {
  const whole = build.op('trunc', value);
  const excess = build.op('mul', build.op('floor', build.op('mul', whole, 2 ** -32)), 2 ** 32);
  return build.convert(build.convert(build.op('sub', whole, excess), 'u32'), 'i32');
}

const BIAS = 1023;

export const exponent = (build: Builder, value: Instruction): Instruction =>
  build.op('sub', shiftBy(build, 'shr', build.op('upperBits', value), 20), BIAS);

/** A sum with 2⁵² has a whole number in its low bits. */
export const twoToThe = (build: Builder, power: Instruction): Instruction =>
  build.op('lowBitsToExponent', build.op('add', power, 2 ** 52 + BIAS));

/** Calls the engine's own function for the rows that reach a node, and in which a condition holds. */
export function callEngine(name: string, node: Node, to: Lowering, condition = to.build.true): Instruction {
  const operands = node.operands.map((operand) => to.as('f64', operand));
  const wanted = to.build.both(condition, to.reaching(node));
  return callForRows(to.build, engineImport(name, operands.length), wanted, operands);
}

/**
 * `a % b` for f64s. Subtracting `floor(a / b) * b` is exact if that product is, and if the division did not round up
 * to a whole number, which shows as a negative result. JavaScript does the other rows.
 */
export function remainder(node: Node, to: Lowering): Instruction {
  const { build } = to;
  const [a, b] = node.operands.map((operand) => to.as('f64', operand));
  const [size, divisor] = [build.op('abs', a), build.op('abs', b)];
  const quotient = build.op('floor', build.op('div', size, divisor));
  const rest = build.op('sub', size, build.op('mul', quotient, divisor));
  const signed = build.op('or', rest, build.op('and', a, -0));
  // A quotient of integers that have bits to spare cannot round up to a whole number.
  const hasSpareBits = (each: Facts) => isInteger(each) && magnitudeOf(each) <= 2 ** 52;
  const [left, right] = node.operands;
  if (
    to.facts.areLikely(hasSpareBits, left) &&
    to.facts.hold(isPositive, right) &&
    to.facts.hold(hasSpareBits, left)
  )
    return signed;
  const isSingle = build.op('eq', build.convert(build.convert(divisor, 'f32'), 'f64'), divisor);
  const isWhole = build.op('eq', build.op('floor', divisor), divisor);
  const limit = build.select(isSingle, build.constant('f64', 2 ** 29), build.constant('f64', 2));
  const isExact = build.either(
    build.op('le', quotient, limit),
    build.both(isWhole, build.op('lt', size, 2 ** 53)),
  );
  const isDone = build.both(build.op('ge', rest, 0), isExact);
  const isSmaller = build.op('lt', size, divisor);
  const others = callEngine('%', node, to, build.both(build.not(isDone), build.not(isSmaller)));
  return build.select(isSmaller, a, build.select(isDone, signed, others));
}

/** A u32 divided by a constant above 1, as Granlund and Montgomery do it with one multiplication. */
function divideByConstant(build: Builder, dividend: Instruction, divisor: number): Instruction {
  const bits = 32 - Math.clz32(divisor - 1);
  const factor = Number((BigInt(2 ** bits - divisor) << 32n) / BigInt(divisor)) + 1;
  const high = build.op('mulHigh', dividend, factor);
  const half = shiftBy(build, 'shr', build.op('sub', dividend, high), 1);
  return shiftBy(build, 'shr', build.op('add', half, high), bits - 1);
}

const isPositive = (divisor: Facts) => isInt32(divisor) && divisor.min > 0;
const is32Bits = (facts: Facts) => isInt32(facts) || isUint32(facts);

/** `a % b` for integers. */
export function wholeRemainder({ operands: [a, b] }: Node, to: Lowering): Instruction | undefined {
  const { build, facts } = to;
  const constant = b.op === 'constant' && facts.areSure(isPositive, b) ? b.data : 0;
  if (constant > 0 && facts.hold(isUint32, a)) {
    if ((constant & (constant - 1)) === 0) return build.op('and', to.as('i32', a), constant - 1);
    const quotient = divideByConstant(build, unsigned(to, a), constant);
    return build.op('sub', to.as('i32', a), build.op('mul', quotient, constant));
  }
  // Such as `(entity + tick) % 7`, whose quotient has 32 bits though the sum may not.
  const isNearly32Bits = (each: Facts) => isInteger(each) && magnitudeOf(each) < 2 ** 31 * constant;
  if (!facts.areLikely(is32Bits, a) && constant <= 2 ** 20 && facts.hold(isNearly32Bits, a)) {
    const quotient = build.convert(build.op('div', to.as('f64', a), constant), 'i32');
    return build.op('sub', to.as('i32', a), build.op('mul', quotient, constant));
  }
  if (!facts.areLikely(is32Bits, a) || !facts.hold(isPositive, b)) return undefined;
  const isSigned = !facts.hold(isUint32, a) && facts.hold(isInt32, a);
  const [dividend, divisor] = [isSigned ? to.as('i32', a) : unsigned(to, a), to.as('i32', b)];
  // With so few digits, the quotient cannot round up to a whole number.
  const type = facts.hold((each) => magnitudeOf(each) <= LARGEST_SINGLE_INTEGER / 2, a, b) ? 'f32' : 'f64';
  const quotient = build.op('div', build.convert(dividend, type), build.convert(divisor, type));
  return build.op(
    'sub',
    to.as('i32', a),
    build.op('mul', build.convert(quotient, isSigned ? 'i32' : 'u32'), divisor),
  );
}
