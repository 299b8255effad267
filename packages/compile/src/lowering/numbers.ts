import type { Instruction } from '@ordo-ecs/kernel/internal';
import type { Node, Path } from '../graph/node.js';
import { type Facts, isInt32, isInteger, isSafeInteger, isSingle, isUint32 } from '../inference/facts.js';
import { LARGEST_SINGLE_INTEGER, magnitudeOf, SMALL, truncatesToInt32 } from '../inference/facts.js';
import { type Guesses, ROUNDINGS } from '../inference/inference.js';
import type { Emitter } from './emitter.js';
import { called, leadingZeros, remainder, rounded, wrapped } from './exact.js';
import type { Located, Memory } from './memory.js';
import { type Cast, CASTS, type Slots } from './slots.js';

/** Operations on 32 bits, by their names in the kernel language. */
const BITWISE: Partial<Record<Node['op'], string>> = {
  and: 'and',
  or: 'or',
  xor: 'xor',
  shl: 'shl',
  shr: 'shr',
  imul: 'mul',
};
/** In 32 bits, these give the low bits of the true result. */
const WRAPPING: readonly string[] = ['add', 'sub', 'mul', 'neg'];
/** Rounding their operands to f32 is the same as rounding their result. */
const ORDERLY: readonly string[] = ['neg', 'abs', 'min', 'max', 'select'];
/** On f32s, one of these rounds as it does by way of an f64. */
const BASIC: readonly string[] = ['add', 'sub', 'mul', 'div', 'sqrt', 'floor', 'ceil', 'trunc', 'round'];

type Form = 'f64' | 'f32' | 'i32' | 'condition';

const numbersOf = ({ op, operands }: Node) => (op === 'select' ? operands.slice(1) : operands);

/** Whether a node is 32 bits by nature, and not by what is known of its operands. */
const isBits = (node: Node) =>
  node.op === 'load'
    ? node.data.storage[0] !== 'f'
    : node.op in BITWISE || ['entity', 'ushr', 'clz32'].includes(node.op);

const isPlainInt32 = (facts: Facts) => isInt32(facts) && !facts.mayBeMinusZero;

/**
 * Gives each node the cheapest lanes that are exact for its use. As `f64` it is the number itself, as `f32` its
 * `Math.fround`, and as `i32` its `| 0`.
 */
export class Numbers {
  readonly #emit: Emitter;
  readonly #memory: Memory;
  readonly #slots: Slots;
  readonly #facts: Guesses;
  /** The rows that the loop visits. */
  readonly #visited: () => Instruction;
  readonly #lowered = new Map<string, unknown>();
  /** Where a clamped conversion differs from `| 0`. */
  readonly #overflows: Instruction[] = [];

  constructor(emit: Emitter, memory: Memory, slots: Slots, facts: Guesses, visited: () => Instruction) {
    this.#emit = emit;
    this.#memory = memory;
    this.#slots = slots;
    this.#facts = facts;
    this.#visited = visited;
  }

  as(form: Form, node: Node): Instruction {
    return this.#once(form, node, () => {
      if (node.uniform) return this.#uniform(node, form);
      if (form === 'condition') return this.#condition(node);
      if (form === 'i32') return this.#whole(node) ?? this.#truncate(node);
      return this.#fromInteger(node, form) ?? (form === 'f32' ? this.#single(node) : this.#double(node));
    });
  }

  /** A condition, in the rows that take a path. Its nesting follows the callback's, so it is skipped where that is. */
  along(path: Path | undefined, condition: Instruction): Instruction {
    for (; path; path = path.outer)
      condition = this.#emit.both(this.as('condition', path.condition), condition);
    return condition;
  }

  /** The rows in which a guess is wrong. Ask once all else is lowered. */
  wrongGuesses(): Instruction {
    const emit = this.#emit;
    const isLarge = (biased: Instruction) => emit.op('ge', emit.convert(biased, 'u32'), 2 * SMALL);
    const checks: Instruction[] = [];
    let always: Instruction | undefined;
    for (const node of this.#facts.made()) {
      emit.rank = node.id;
      if (isBits(node)) {
        const bits = this.as('i32', node);
        const biased = emit.op('add', bits, SMALL);
        // As a u32, a number just below 2³² would pass for a small negative one.
        const high = this.#facts.areSure(isInt32, node) ? biased : emit.op('or', biased, bits);
        if (node.path) checks.push(this.along(node.path, isLarge(high)));
        else always = always ? emit.op('or', always, high) : high;
      } else {
        checks.push(
          this.along(node.path, emit.not(emit.op('le', emit.op('abs', this.as('f32', node)), SMALL))),
        );
      }
    }
    if (always) checks.push(isLarge(always));
    return [...checks, ...this.#overflows].reduce(
      (a, b) => (a === emit.false ? b : emit.op('or', a, b)),
      emit.false,
    );
  }

  #once<T>(aspect: string, node: Node, make: () => T): T {
    const key = aspect + node.id;
    if (!this.#lowered.has(key)) {
      const { rank } = this.#emit;
      this.#emit.rank = node.id;
      this.#lowered.set(key, make());
      this.#emit.rank = rank;
    }
    return this.#lowered.get(key) as T;
  }

  #uniform(node: Node, cast: Cast): Instruction {
    const { type, convert } = CASTS[cast];
    if (node.op === 'constant') return this.#emit.constant(type, convert(node.data));
    return this.#emit.parameter(type, this.#slots.ofValue(node, cast));
  }

  /** The same operation in one form. */
  #alike(form: 'f64' | 'f32' | 'i32', node: Node): Instruction {
    const [a, b] = numbersOf(node).map((operand) => this.as(form, operand));
    if (node.op === 'select') return this.#emit.select(this.as('condition', node.operands[0]), a, b);
    if (ROUNDINGS.includes(node.op)) return rounded(this.#emit, node.op, a);
    return b ? this.#emit.op(BITWISE[node.op] ?? node.op, a, b) : this.#emit.op(node.op, a);
  }

  #load(node: Node & { op: 'load' }, isWidened = false): Instruction {
    return this.#memory.load(node.data, this.#locate(node.operands[0]), isWidened);
  }

  #locate(node: Node | undefined): Located | undefined {
    if (node === undefined) return undefined;
    return this.#once('row', node, () => {
      const [handle] = node.operands;
      const words = handle.op === 'load' && handle.operands.length === 0 && this.#memory.words(handle.data);
      // A relation's target may be what decides whether the row is visited.
      const wanted = node.data ? this.#reaching(node) : this.along(node.path, this.#memory.live());
      return this.#memory.locate(words || this.as('i32', handle), wanted, node.data === true);
    });
  }

  #reaching({ path }: Node): Instruction {
    return this.along(path, this.#visited());
  }

  #unsigned(node: Node): Instruction {
    return this.#emit.convert(this.as('i32', node), 'u32');
  }

  /** The number itself, in the narrowest float that holds it. */
  #float(node: Node): Instruction {
    return this.as(this.#facts.hold(isSingle, node) ? 'f32' : 'f64', node);
  }

  /** `| 0` from the integers of the operands, where that is exact. */
  #whole(node: Node): Instruction | undefined {
    return this.#once('whole', node, () => {
      const emit = this.#emit;
      const facts = this.#facts;
      const { op } = node;
      const numbers = numbersOf(node);
      const [a, b] = numbers;
      if (op === 'entity') return this.#memory.handles();
      if (op === 'load') return isBits(node) ? this.#load(node) : undefined;
      if (op === 'clz32') return leadingZeros(emit, this.as('i32', a));
      if ((op === 'or' || op === 'ushr') && b.op === 'constant' && b.data === 0) return this.as('i32', a);
      if (op === 'ushr') return emit.convert(emit.op('shr', this.#unsigned(a), this.as('i32', b)), 'i32');
      if (op === 'mod') return this.#wholeRemainder(a, b);
      if (ROUNDINGS.includes(op)) return facts.hold(isInteger, a) ? this.as('i32', a) : undefined;
      const isExact =
        op in BITWISE ||
        (op === 'select' && numbers.some((side) => facts.areLikely(isInteger, side))) ||
        (WRAPPING.includes(op) && facts.hold(isSafeInteger, node, ...numbers)) ||
        (op !== 'select' && ORDERLY.includes(op) && facts.hold(isInt32, ...numbers));
      return isExact ? this.#alike('i32', node) : undefined;
    });
  }

  #wholeRemainder(a: Node, b: Node): Instruction | undefined {
    const emit = this.#emit;
    const facts = this.#facts;
    const isPositive = (divisor: Facts) => isInt32(divisor) && divisor.min > 0;
    const isPowerOfTwo = b.op === 'constant' && facts.areSure(isPositive, b) && (b.data & (b.data - 1)) === 0;
    if (isPowerOfTwo && facts.hold(isUint32, a)) return emit.op('and', this.as('i32', a), b.data - 1);
    if (!facts.areLikely(isInt32, a) || !facts.hold(isPositive, b) || !facts.hold(isInt32, a))
      return undefined;
    const [dividend, divisor] = [this.as('i32', a), this.as('i32', b)];
    // With so few digits, the quotient cannot round up to a whole number.
    const type = facts.hold((each) => magnitudeOf(each) <= LARGEST_SINGLE_INTEGER / 2, a, b) ? 'f32' : 'f64';
    const quotient = emit.op('div', emit.convert(dividend, type), emit.convert(divisor, type));
    return emit.op('sub', dividend, emit.op('mul', emit.convert(quotient, 'i32'), divisor));
  }

  /** `| 0` of a number that has to be computed as a float. */
  #truncate(node: Node): Instruction {
    const emit = this.#emit;
    const facts = this.#facts;
    if (facts.hold(truncatesToInt32, node)) return emit.convert(this.#float(node), 'i32');
    // A large integer is usually meant to wrap, as in a hash.
    if (!facts.areAllowed || facts.areLikely(({ whole }) => whole, node))
      return wrapped(emit, this.as('f64', node));
    const clamped = emit.convert(this.#float(node), 'i32');
    const isAtLimit = emit.op('ge', emit.convert(emit.op('add', clamped, 2 ** 31 - 1), 'u32'), 2 ** 32 - 2);
    this.#overflows.push(this.along(node.path, isAtLimit));
    return clamped;
  }

  /** A float from the node's `i32`, if that is exact and needs no float itself. */
  #fromInteger(node: Node, type: 'f32' | 'f64'): Instruction | undefined {
    const facts = this.#facts;
    if (isBits(node) && !facts.areSure(isInt32, node)) return this.#emit.convert(this.#unsigned(node), type);
    const whole = facts.areLikely(isPlainInt32, node) && this.#whole(node);
    return whole && facts.hold(isPlainInt32, node) ? this.#emit.convert(whole, type) : undefined;
  }

  #single(node: Node): Instruction {
    const { op, operands } = node;
    if (op === 'load' && node.data.storage === 'f32') return this.#load(node);
    if (op === 'fround') return this.as('f32', operands[0]);
    const isExact = ORDERLY.includes(op) || (BASIC.includes(op) && this.#facts.hold(isSingle, ...operands));
    return isExact ? this.#alike('f32', node) : this.#emit.convert(this.as('f64', node), 'f32');
  }

  #double(node: Node): Instruction {
    const emit = this.#emit;
    const { op } = node;
    if (op === 'load') return this.#load(node, true);
    const staysSingle =
      (ORDERLY.includes(op) || ROUNDINGS.includes(op)) && this.#facts.areSure(isSingle, ...numbersOf(node));
    if (op === 'fround' || staysSingle) return emit.convert(this.as('f32', node), 'f64');
    if (op !== 'call' && op !== 'mod') return this.#alike('f64', node);
    const operands = node.operands.map((operand) => this.as('f64', operand));
    return op === 'call'
      ? called(emit, node.data, this.#reaching(node), operands)
      : remainder(emit, operands[0], operands[1], this.#reaching(node));
  }

  #condition(node: Node): Instruction {
    const emit = this.#emit;
    const [a, b, c] = node.operands;
    const condition = (operand: Node) => this.as('condition', operand);
    switch (node.op) {
      case 'has':
        return this.#memory.has(node.data, this.#locate(a));
      case 'not':
        return emit.not(condition(a));
      case 'select':
        return emit.select(condition(a), condition(b), condition(c));
      case 'truthy':
        if (!this.#facts.hold((facts) => isInt32(facts) || isUint32(facts), a)) {
          return emit.op('gt', emit.op('abs', this.#float(a)), 0);
        }
        return emit.not(emit.op('eq', this.as('i32', a), 0));
      default:
        return this.#compare(node.op, a, b);
    }
  }

  #compare(op: string, a: Node, b: Node): Instruction {
    const emit = this.#emit;
    const facts = this.#facts;
    const inForm = (form: Form) => emit.op(op, this.as(form, a), this.as(form, b));
    if (facts.areSure(isInt32, a, b)) return inForm('i32');
    // Integers that are less than 2³² apart are equal if their low bits are.
    if (op === 'eq' && facts.areSure(isSafeInteger, a, b) && facts.distance(a, b) < 2 ** 32)
      return inForm('i32');
    if (facts.areSure(isUint32, a, b)) return emit.op(op, this.#unsigned(a), this.#unsigned(b));
    if (!facts.areSure(isSingle, a, b) && facts.hold(isInt32, a, b)) return inForm('i32');
    if (facts.hold(isSingle, a, b)) return inForm('f32');
    // An f32 compares with any number as it does with the nearest f32 on the right side of it.
    if (b.uniform && facts.hold(isSingle, a)) {
      return emit.op(
        op,
        this.as('f32', a),
        this.#uniform(b, op === 'lt' ? 'up' : op === 'le' ? 'down' : 'same'),
      );
    }
    if (a.uniform && facts.hold(isSingle, b)) {
      return emit.op(
        op,
        this.#uniform(a, op === 'lt' ? 'down' : op === 'le' ? 'up' : 'same'),
        this.as('f32', b),
      );
    }
    return inForm('f64');
  }
}
