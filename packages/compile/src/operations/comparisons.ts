import type { Instruction } from '@ordo-ecs/kernel/internal';
import { isInt32, isInteger, isSafeInteger, isSingle, isUint32, magnitudeOf } from '../ir/facts.js';
import type { Node } from '../ir/node.js';
import { unsigned } from './exact.js';
import type { Form, Lowering } from './operation.js';
import { difference } from './ranges.js';

/** An f32 compares with any number as it does with the nearest f32 on the right side of it. */
const NEAREST = {
  lt: { left: 'down', right: 'up' },
  le: { left: 'up', right: 'down' },
  eq: { left: 'same', right: 'same' },
} as const;

/** Compares two numbers in the narrowest lanes that give JavaScript's answer. */
export function compare(name: keyof typeof NEAREST, [a, b]: readonly Node[], to: Lowering): Instruction {
  const { build, facts } = to;
  const inForm = (form: Form) => build.op(name, to.as(form, a), to.as(form, b));
  if (facts.areSure(isInt32, a, b)) return inForm('i32');
  // Integers that are less than 2³² apart are equal if their low bits are.
  const areNear = magnitudeOf(difference(facts.sure(a), facts.sure(b))) < 2 ** 32;
  if (name === 'eq' && facts.areSure(isSafeInteger, a, b) && areNear) return inForm('i32');
  if (facts.areSure(isUint32, a, b)) return build.op(name, unsigned(to, a), unsigned(to, b));
  if (!facts.areSure(isSingle, a, b) && facts.hold(isInt32, a, b)) return inForm('i32');
  if (facts.hold(isSingle, a, b)) return inForm('f32');
  const { left, right } = NEAREST[name];
  if (b.uniform && facts.hold(isSingle, a)) return build.op(name, to.as('f32', a), to.uniform(b, right));
  if (a.uniform && facts.hold(isSingle, b)) return build.op(name, to.uniform(a, left), to.as('f32', b));
  return inForm('f64');
}

export function isTruthy({ operands: [a] }: Node, to: Lowering): Instruction {
  const { build, facts } = to;
  const isBits = facts.hold((known) => isInt32(known) || isUint32(known), a);
  return isBits
    ? build.not(build.op('eq', to.as('i32', a), 0))
    : build.op('gt', build.op('abs', to.float(a)), 0);
}

/** Whether a number is an index below a length. Any other number differs from its own `| 0`, or is large as a u32. */
export function isWithin({ operands: [index, length] }: Node, to: Lowering): Instruction {
  const { build, facts } = to;
  const isBelow = build.op('lt', unsigned(to, index), unsigned(to, length));
  if (facts.areSure(isUint32, index) || facts.hold(isInt32, index)) return isBelow;
  if (facts.hold(isInteger, index))
    return build.op('and', isBelow, build.op('lt', build.op('abs', to.as('f64', index)), 2 ** 31));
  const whole = build.convert(to.as('i32', index), 'f64');
  return build.op('and', isBelow, build.op('eq', whole, to.as('f64', index)));
}
