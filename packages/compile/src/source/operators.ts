import type { Graph } from '../graph/graph.js';
import { isConstant, type Node } from '../ir/node.js';
import {
  BOOLEAN,
  EARLIER,
  isNullish,
  isString,
  isText,
  isThing,
  isVariants,
  NUMBER,
} from '../graph/values.js';
import type { Case, Thing, Type, Value, ValueMaker } from '../graph/values.js';
import { Unsupported } from '../ir/unsupported.js';

const ARITHMETIC = {
  '+': 'add',
  '-': 'sub',
  '*': 'mul',
  '%': 'mod',
  '&': 'and',
  '|': 'or',
  '^': 'xor',
  '<<': 'shl',
  '>>>': 'ushr',
} as const;

/** Every engine squares by multiplying, and takes a square root for a half. Other powers are left to the engine. */
export function power(graph: Graph, base: Node, exponent: Node): Node {
  if (isConstant(exponent, 2)) return graph.apply('mul', base, base);
  if (!isConstant(exponent, 0.5)) return graph.node({ op: 'call', data: '**' }, [base, exponent]);
  // Unlike a root, this power of -Infinity and of -0 is positive.
  const root = graph.apply('abs', graph.apply('sqrt', base));
  return graph.select(graph.apply('eq', base, graph.number(-Infinity)), graph.number(Infinity), root);
}

/** A power of two has an exact inverse, and multiplying is several times as fast. */
function quotient(graph: Graph, a: Node, b: Node): Node {
  const isPower =
    b.op === 'constant' && b.data > 1 && b.data <= 2 ** 64 && 2 ** Math.round(Math.log2(b.data)) === b.data;
  return isPower ? graph.apply('mul', a, graph.number(1 / b.data)) : graph.apply('div', a, b);
}

/** One condition, put together from one for each pair of cases. */
function pairwise(values: ValueMaker, a: Value, b: Value, test: (a: Case, b: Case) => Node): Node {
  const never = values.graph.false;
  return values.fold(a, (left) => values.fold(b, (right) => test(left, right), never), never);
}

function sameString(values: ValueMaker, a: Case, b: Case): Node {
  const { graph } = values;
  if (typeof b.type === 'string')
    return typeof a.type === 'string' ? graph.boolean(a.type === b.type) : values.isVariant(a, b.type);
  if (isVariants(a.type)) return graph.apply('eq', a.node!, values.indexAmong(a.type.names, b));
  return isText(a.type) && isText(b.type) ? values.isVariant(a, b.type.pin()) : sameString(values, b, a);
}

/** What the callback makes is no other object. Two from outside may be one. */
function areToldApart(a: Thing, b: Thing, which: Node | undefined): boolean {
  if (a === EARLIER || b === EARLIER) return false;
  return a === b ? which === undefined : (a.born ?? b.born) !== undefined;
}

function same(values: ValueMaker, a: Case, b: Case): Node {
  const { graph } = values;
  if (isString(a.type) && isString(b.type)) return sameString(values, a, b);
  if (isThing(a.type) && isThing(b.type) && !areToldApart(a.type, b.type, a.node)) {
    throw new Unsupported(
      `The callback compares ${a.type.label} with ${b.type.label}`,
      'Compare their fields',
    );
  }
  if (a.type !== b.type) return graph.false;
  if (a.type === BOOLEAN) return graph.select(a.node!, b.node!, graph.not(b.node!));
  return a.type === NUMBER ? graph.apply('eq', a.node!, b.node!) : graph.true;
}

function alike(values: ValueMaker, a: Case, b: Case): Node {
  const both = (test: (type: Type) => boolean) => test(a.type) && test(b.type);
  if (isNullish(a.type) || isNullish(b.type)) return values.graph.boolean(both(isNullish));
  if (a.type === b.type || both(isString) || both(isThing)) return same(values, a, b);
  return values.graph.apply('eq', values.numberOf(a), values.numberOf(b));
}

export function strictlyEqual(values: ValueMaker, a: Value, b: Value): Node {
  return pairwise(values, a, b, (left, right) => same(values, left, right));
}

function compare(values: ValueMaker, op: 'lt' | 'le', a: Value, b: Value): Value {
  const { graph } = values;
  // Minifiers write `typeof x > 'u'`.
  const areStrings = [...a, ...b].every(({ type }) => typeof type === 'string');
  if (!areStrings) return values.boolean(graph.apply(op, values.toNumber(a), values.toNumber(b)));
  const test = ({ type: left }: Case, { type: right }: Case) =>
    graph.boolean(op === 'lt' ? left! < right! : left! <= right!);
  return values.boolean(pairwise(values, a, b, test));
}

/** Undefined for an operator that has no compiled form. */
export function binary(values: ValueMaker, operator: string, a: Value, b: Value): Value | undefined {
  const { graph } = values;
  switch (operator) {
    case '===':
    case '!==':
    case '==':
    case '!=': {
      const equal =
        operator.length === 3
          ? strictlyEqual(values, a, b)
          : pairwise(values, a, b, (x, y) => alike(values, x, y));
      return values.boolean(operator[0] === '!' ? graph.not(equal) : equal);
    }
    case '<':
      return compare(values, 'lt', a, b);
    case '<=':
      return compare(values, 'le', a, b);
    case '>':
      return compare(values, 'lt', b, a);
    case '>=':
      return compare(values, 'le', b, a);
    case '**':
      return values.number(power(graph, values.toNumber(a), values.toNumber(b)));
    case '/':
      return values.number(quotient(graph, values.toNumber(a), values.toNumber(b)));
    // As `| 0` is, a fraction that is shifted is then guessed to be small, which keeps a tile's index in 32 bits.
    case '>>':
      return values.number(graph.apply('shr', graph.integer(values.toNumber(a)), values.toNumber(b)));
    default: {
      const op = ARITHMETIC[operator as keyof typeof ARITHMETIC];
      return op && values.number(graph.apply(op, values.toNumber(a), values.toNumber(b)));
    }
  }
}

function typeName(type: Type): string {
  if (type == null || typeof type === 'string') return typeof type;
  return isThing(type)
    ? (type.call ?? type.construct)
      ? 'function'
      : 'object'
    : isString(type)
      ? 'string'
      : type.kind;
}

/** Undefined for an operator that has no compiled form. */
export function unary(values: ValueMaker, operator: string, a: Value): Value | undefined {
  const { graph } = values;
  switch (operator) {
    case '+':
      return values.number(values.toNumber(a));
    case '-':
      return values.number(graph.apply('neg', values.toNumber(a)));
    case '~':
      return values.number(graph.apply('xor', values.toNumber(a), graph.number(-1)));
    case '!':
      return values.boolean(graph.not(values.toBoolean(a)));
    case 'void':
      return values.undefined;
    case 'typeof':
      return a.reduce<Value>(
        (rest, { type, when }) => values.select(when, values.of(typeName(type)), rest),
        [],
      );
    default:
      return undefined;
  }
}
