// Operations that are alike in when their narrow forms are exact.
import type { Builder, Instruction, VectorName } from '@ordo-ecs/kernel/internal';
import { facts, isInt32, isInteger, isSafeInteger, isSingle, isUint32, SMALL } from '../ir/facts.js';
import type { Node } from '../ir/node.js';
import { compare } from './comparisons.js';
import { shift, unsigned } from './exact.js';
import type { Form, Lowering, Operation } from './operation.js';
import { type Range, rounded } from './ranges.js';

type Meaning = (a: number, b: number) => number;

/** A pure operation on one or two numbers. */
export function pure(meaning: Meaning, range: Range): Operation {
  return {
    meaning: (_, [a, b]) => meaning(a, b),
    range: ({ operands: [a, b = a] }, factsOf) => range(factsOf(a), factsOf(b)),
  };
}

function inForm(name: VectorName, form: Form, { operands }: Node, to: Lowering): Instruction {
  const [first, ...rest] = operands.map((operand) => to.as(form, operand));
  return to.build.op(name, first, ...rest);
}

/** On f32s it rounds as it does by way of an f64. */
export function basic(name: VectorName, meaning: Meaning, range: Range): Operation {
  return {
    ...pure(meaning, range),
    f32: (node, to) =>
      to.facts.hold(isSingle, ...node.operands) ? inForm(name, 'f32', node, to) : undefined,
    f64: (node, to) => inForm(name, 'f64', node, to),
  };
}

/** For an operation that gives, in 32 bits, the low bits of the true result. */
export function wrapped(name: VectorName): NonNullable<Operation['i32']> {
  return (node, to) =>
    to.facts.hold(isSafeInteger, node, ...node.operands) ? inForm(name, 'i32', node, to) : undefined;
}

export function wrapping(name: VectorName, meaning: Meaning, range: Range): Operation {
  return { ...basic(name, meaning, range), i32: wrapped(name) };
}

/** The f64 of an operation whose result is an f32 if these operands are. */
export function widened(node: Node, to: Lowering, operands: readonly Node[]): Instruction | undefined {
  return to.facts.areSure(isSingle, ...operands) ? to.build.convert(to.as('f32', node), 'f64') : undefined;
}

/** Rounding its operands to f32 is the same as rounding its result. */
export function orderly(name: VectorName, meaning: Meaning, range: Range): Operation {
  return {
    ...pure(meaning, range),
    i32: (node, to) => (to.facts.hold(isInt32, ...node.operands) ? inForm(name, 'i32', node, to) : undefined),
    f32: (node, to) => inForm(name, 'f32', node, to),
    f64: (node, to) => widened(node, to, node.operands) ?? inForm(name, 'f64', node, to),
  };
}

/** It makes an integer of a fraction. */
export function rounding(
  meaning: (a: number) => number,
  lower: (build: Builder, value: Instruction) => Instruction,
): Operation {
  return {
    ...pure(meaning, (a) => rounded(a, meaning)),
    isUsuallySmall: ({ operands: [a] }, factsOf) => !factsOf(a).whole,
    i32: ({ operands: [a] }, to) => (to.facts.hold(isInteger, a) ? to.as('i32', a) : undefined),
    f32: ({ operands: [a] }, to) =>
      to.facts.hold(isSingle, a) ? lower(to.build, to.as('f32', a)) : undefined,
    f64: (node, to) => widened(node, to, node.operands) ?? lower(to.build, to.as('f64', node.operands[0])),
  };
}

/** It works on the `| 0` of its operands. */
export function bitwise(name: VectorName, meaning: Meaning, range: Range): Operation {
  return { ...pure(meaning, range), isBits: () => true, i32: (node, to) => inForm(name, 'i32', node, to) };
}

export function shifting(name: 'shl' | 'shr', meaning: Meaning, range: Range): Operation {
  return {
    ...bitwise(name, meaning, range),
    i32: ({ operands: [a, b] }, to) => shift(name, to.as('i32', a), b, to),
  };
}

export function comparison(name: 'lt' | 'le' | 'eq', test: (a: number, b: number) => boolean): Operation {
  return {
    meaning: (_, [a, b]) => Number(test(a, b)),
    condition: ({ operands }, to) => compare(name, operands, to),
  };
}

type Lower = (node: Node, to: Lowering) => Instruction;

/** It comes in one kind of lane, which holds it exactly. */
export function inOwnLanes(lower: Lower): Operation {
  const ifIn = (form: Form) => (node: Node, to: Lowering) =>
    lower(node, to).type === form ? lower(node, to) : undefined;
  function f64(node: Node, to: Lowering): Instruction {
    const isUnsigned = lower(node, to).type === 'i32' && to.facts.areSure(isUint32, node);
    return to.build.convert(isUnsigned ? unsigned(to, node) : lower(node, to), 'f64');
  }
  return { i32: ifIn('i32'), f32: ifIn('f32'), f64 };
}

/** It counts entities, or numbers one. */
export function counting(i32: Lower): Operation {
  return { range: () => facts(0, SMALL), isBits: () => true, i32 };
}
