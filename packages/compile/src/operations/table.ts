import { byLane, type Instruction, wasm } from '@ordo-ecs/kernel/internal';
import { exponentOf, powerOfTwo } from '@ordo-ecs/math/internal';
import {
  anything,
  either,
  facts,
  factsOfConstant,
  factsOfStorage,
  isInteger,
  isSingle,
} from '../ir/facts.js';
import { isConstant, type Node, type Op } from '../ir/node.js';
import { isTruthy, isWithin } from './comparisons.js';
import {
  callEngine,
  exponent,
  remainder,
  round,
  selectWide,
  shift,
  twoToThe,
  unsigned,
  wholeRemainder,
} from './exact.js';
import {
  basic,
  bitwise,
  comparison,
  counting,
  inOwnLanes,
  orderly,
  pure,
  rounding,
  shifting,
  widened,
  wrapped,
  wrapping,
} from './families.js';
import type { Form, Lowering, Operation, OperationTable } from './operation.js';
import * as ranges from './ranges.js';

function choose(form: Form, { operands: [condition, a, b] }: Node, to: Lowering): Instruction {
  const sides = [to.as(form, a), to.as(form, b)] as const;
  const mask = to.as('condition', condition);
  return form === 'f64' ? selectWide(to.build, mask, ...sides) : to.build.select(mask, ...sides);
}

/** `if (c) sum += x` as `sum + (c ? x : 0)`, which saves a selection. Only adding 0 to -0 would change it (boids). */
function accumulate({ operands: [condition, after, before] }: Node, to: Lowering): Instruction | undefined {
  const { build, facts } = to;
  if ((after.op !== 'add' && after.op !== 'sub') || after.operands[0] !== before) return undefined;
  const isExact = after.op === 'sub' || !facts.sure(before).mayBeMinusZero;
  if (!isExact) return undefined;
  const term = build.select(
    to.as('condition', condition),
    to.as('f64', after.operands[1]),
    build.constant('f64', 0),
  );
  return build.op(after.op, to.as('f64', before), term);
}

function makeTable(): OperationTable {
  const handedOn: Operation<Node & { op: 'carried' | 'result' }> = {
    ...inOwnLanes((node, to) => to.repeated(node)),
    range: ({ data }, factsOf) => either(factsOf(data.initial), factsOf(data.next)),
    condition: (node, to) => to.repeated(node),
  };
  const or = bitwise('or', (a, b) => a | b, ranges.merged);
  return {
    constant: { meaning: (value) => value, range: ({ data }) => factsOfConstant(data) },
    // Its class is known only to the run.
    input: {},

    add: wrapping('add', (a, b) => a + b, ranges.sum),
    sub: wrapping('sub', (a, b) => a - b, ranges.difference),
    mul: {
      ...wrapping('mul', (a, b) => a * b, ranges.product),
      range: ({ operands: [a, b] }, factsOf) =>
        a === b ? ranges.square(factsOf(a)) : ranges.product(factsOf(a), factsOf(b)),
    },
    div: basic('div', (a, b) => a / b, ranges.quotient),
    sqrt: basic('sqrt', Math.sqrt, ranges.root),
    mod: { ...pure((a, b) => a % b, ranges.remainder), isCostly: true, i32: wholeRemainder, f64: remainder },
    neg: { ...orderly('neg', (a) => -a, ranges.negated), i32: wrapped('neg') },
    abs: orderly('abs', Math.abs, ranges.absolute),
    min: orderly('min', Math.min, ranges.least),
    max: orderly('max', Math.max, ranges.greatest),
    floor: rounding(Math.floor, (build, value) => build.op('floor', value)),
    ceil: rounding(Math.ceil, (build, value) => build.op('ceil', value)),
    trunc: rounding(Math.trunc, (build, value) => build.op('trunc', value)),
    round: rounding(Math.round, round),
    fround: {
      ...pure(Math.fround, ranges.single),
      f32: ({ operands: [a] }, to) => to.as('f32', a),
      f64: (node, to) => to.build.convert(to.as('f32', node), 'f64'),
    },
    exponent: {
      ...pure(exponentOf, () => facts(-3071, 1024)),
      isBits: () => true,
      i32: ({ operands: [a] }, to) => exponent(to.build, to.as('f64', a)),
    },
    powerOfTwo: {
      ...pure(powerOfTwo, () => anything()),
      f64: ({ operands: [a] }, to) => twoToThe(to.build, to.as('f64', a)),
    },
    call: {
      meaning: (name, operands) =>
        name === '**' ? operands[0] ** operands[1] : Math[name as 'hypot'](...operands),
      isCostly: true,
      range: () => anything(),
      f64: (node, to) => callEngine(node.data, node, to),
    },

    and: bitwise('and', (a, b) => a & b, ranges.masked),
    or: {
      ...or,
      isUsuallySmall: ({ operands: [a, b] }, factsOf) => isConstant(b, 0) && !factsOf(a).whole,
      i32: (node, to) =>
        isConstant(node.operands[1], 0) ? to.as('i32', node.operands[0]) : or.i32!(node, to),
    },
    xor: bitwise('xor', (a, b) => a ^ b, ranges.bitsOf),
    shl: shifting('shl', (a, b) => a << b, ranges.shiftedLeft),
    shr: shifting('shr', (a, b) => a >> b, ranges.shiftedRight),
    imul: bitwise('mul', Math.imul, ranges.wrappedProduct),
    ushr: {
      ...pure((a, b) => a >>> b, ranges.shiftedUnsigned),
      isBits: () => true,
      i32: ({ operands: [a, b] }, to) =>
        isConstant(b, 0) ? to.as('i32', a) : to.build.convert(shift('shr', unsigned(to, a), b, to), 'i32'),
    },
    clz32: {
      ...pure(Math.clz32, () => facts(0, 32)),
      isBits: () => true,
      i32: ({ operands: [a] }, to) =>
        byLane(to.build, 'i32', { name: 'clz32', cost: 8 }, [to.as('i32', a)], wasm.leadingZeros),
    },

    lt: comparison('lt', (a, b) => a < b),
    le: comparison('le', (a, b) => a <= b),
    eq: comparison('eq', (a, b) => a === b),
    within: {
      meaning: (_, [index, length]) => Number(index >>> 0 === index && index < length),
      condition: isWithin,
    },
    // That a row has failed. The other programs run only where the check has found none that does.
    failing: {
      meaning: (_, [a]) => a,
      condition: ({ operands: [a] }, to) => (to.isCheck ? to.as('condition', a) : to.build.false),
    },
    truthy: { meaning: (_, [a]) => (a ? 1 : 0), condition: isTruthy },
    not: {
      meaning: (_, [a]) => 1 - a,
      condition: ({ operands: [a] }, to) => to.build.not(to.as('condition', a)),
    },
    select: {
      meaning: (_, [condition, a, b]) => (condition ? a : b),
      range: ({ operands: [, a, b] }, factsOf) => either(factsOf(a), factsOf(b)),
      i32: (node, to) =>
        node.operands.slice(1).some((side) => to.facts.areLikely(isInteger, side))
          ? choose('i32', node, to)
          : undefined,
      // Two f64s are narrowed once, after the choice.
      f32: (node, to) =>
        node.operands.slice(1).some((side) => side.uniform || to.facts.areLikely(isSingle, side))
          ? choose('f32', node, to)
          : undefined,
      f64: (node, to) =>
        widened(node, to, node.operands.slice(1)) ?? accumulate(node, to) ?? choose('f64', node, to),
      condition: (node, to) => choose('condition', node, to),
    },
    // An index, and the uniform numbers that it picks from. One that is out of range means nothing.
    pick: {
      meaning: (_, [index, ...options]) => options[index] ?? options[0],
      range: ({ operands }, factsOf) =>
        operands
          .slice(1)
          .map((each) => factsOf(each))
          .reduce((a, b) => either(a, b)),
      i32: (node, to) => to.pick('i32', node),
      f32: (node, to) => to.pick('f32', node),
      f64: (node, to) => widened(node, to, [node]) ?? to.pick('f64', node),
    },

    entity: { range: () => factsOfStorage('i32'), isBits: () => true, i32: (_, to) => to.handles() },
    // Only `load` and `has` use its result.
    locate: { isCostly: true },
    has: { condition: ({ data, operands: [located] }, to) => to.has(data, located) },
    load: {
      range: ({ data }) => factsOfStorage(data.storage),
      isUsuallySmall: ({ data }) => data.storage[0] !== 'f' && !data.isHandle,
      isBits: ({ data }) => data.storage[0] !== 'f',
      i32: ({ data, operands: [located] }, to) =>
        data.storage[0] === 'f' ? undefined : to.load(data, located),
      f32: ({ data, operands: [located] }, to) =>
        data.storage === 'f32' ? to.load(data, located) : undefined,
      f64: ({ data, operands: [located] }, to) => to.load(data, located, true),
    },
    loadAt: {
      ...inOwnLanes((node, to) => to.loadAt(node as Node & { op: 'loadAt' })),
      range: ({ data }) => factsOfStorage(data.storage),
      isBits: ({ data }) => data.storage[0] !== 'f',
    },

    element: {
      ...inOwnLanes((node, to) => to.sequenced(node)),
      range: ({ data }) => factsOfStorage(data.storage),
      isBits: ({ data }) => data.storage[0] !== 'f',
    },
    length: { ...counting((node, to) => to.sequenced(node)), range: () => facts(0, 2 ** 30) },
    search: { ...counting((node, to) => to.sequenced(node)), isCostly: true },
    member: counting((node, to) => to.sequenced(node)),
    record: { ...counting((node, to) => to.recorded(node)), range: () => facts(0, 0), isCostly: true },
    rounds: {
      ...counting((node, to) => to.repeated(node)),
      range: () => facts(0, 2 ** 31 - 2),
      isUsuallySmall: () => true,
    },
    carried: handedOn,
    result: handedOn,
  };
}

const TABLE = /* @__PURE__ */ makeTable();

/** The row of the table for a node. */
export const operationOf = ({ op }: { readonly op: Op }): Operation => TABLE[op] as Operation;
