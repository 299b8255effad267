import { describeValue, setupError } from '@ordo-ecs/core';
import { ARITHMETIC, COMPARISONS, CONVERSIONS, type Form, SELECT } from './operations.js';
import { type Node, operation } from './program.js';
import type { Recording } from './recording.js';
import type { KernelType } from './types.js';
import { ARRAYS, isInteger, KERNEL_TYPES, type ValueType } from './value-types.js';

/** A selection between plain numbers, which has no type until it is used. */
type Untyped = (type: ValueType) => Node;

const formFor = (forms: readonly Form[], type: ValueType) => forms.find(({ simd }) => type in simd);

const named = (type: ValueType) =>
  type === 'condition' ? 'a condition' : `an ${type}`.replace('an u', 'a u');

/** What is behind `F32`, `F64`, `I32`, `U32` and `Condition`. Make one with `recorded`. */
export class Recorded {
  readonly #node: Node | Untyped;
  /** Undefined for an expression made of constants alone, which any kernel may use. */
  readonly #recording: Recording | undefined;

  protected constructor(node: Node | Untyped, recording: Recording | undefined) {
    this.#node = node;
    this.#recording = recording;
  }

  select(whenTrue: unknown, whenFalse: unknown): Recorded {
    const call = '.select()';
    const recording = Recorded.#recordingOf([this, whenTrue, whenFalse]);
    const condition = Recorded.consume(this, 'condition', recording, call);
    const [a, b] = [whenTrue, whenFalse].map((side) => Recorded.#take(side, recording, call));
    const build: Untyped = (type) =>
      operation(SELECT, type, [typed(a, type, call), typed(b, type, call), condition]);
    const type = Recorded.#typeOf([whenTrue, whenFalse]);
    return Recorded.#result(type ? build(type) : remembered(build), recording, call);
  }

  [Symbol.toPrimitive](): never {
    throw setupError(
      'A kernel expression was used as a JavaScript number or string, but it has no value until the kernel runs. Write a.add(b) for a + b, a.mul(b) for a * b, and a.gt(b).select(x, y) for a > b ? x : y.',
    );
  }

  static convert(value: unknown, type: KernelType): Recorded {
    const call = `${type}()`;
    const recording = Recorded.#recordingOf([value]);
    const from = Recorded.#typeOf([value]) ?? type;
    const form = from === type ? undefined : formFor(CONVERSIONS[type], from);
    const node = Recorded.consume(value, form ? from : type, recording, call);
    return Recorded.#result(form ? operation(form, type, [node]) : node, recording, call);
  }

  /** The node for a number or expression that `place` needs to be of `type`. */
  static consume(value: unknown, type: ValueType, recording: Recording | undefined, place: string): Node {
    return typed(Recorded.#take(value, recording, place), type, place);
  }

  static #take(value: unknown, recording: Recording | undefined, place: string): Node | Untyped {
    if (typeof value === 'number') return (type) => constant(value, type, place);
    if (!(value instanceof Recorded)) {
      throw setupError(
        `${place} in a kernel was given ${describeValue(value)}. Give it a number or an expression.`,
      );
    }
    value.#recording?.assertOpen();
    if (value.#recording && value.#recording !== recording) {
      throw setupError(`${place} was given an expression from another kernel. Build it inside this body.`);
    }
    recording?.unused.delete(value);
    return value.#node;
  }

  static operate(name: string, forms: readonly Form[], operands: unknown[]): Recorded {
    const call = `.${name}()`;
    const expected = forms[0].value.length - 1;
    if (operands.length - 1 !== expected) {
      throw setupError(
        `${call} in a kernel takes ${expected ? 'one argument' : 'no arguments'}, not ${operands.length - 1}. Chain calls to combine more values.`,
      );
    }
    const supported = KERNEL_TYPES.filter((type) => formFor(forms, type));
    const type = Recorded.#typeOf(operands) ?? supported[0];
    const form = formFor(forms, type);
    if (!form) {
      throw setupError(
        `${call} works on ${supported.join(', ')}, not on ${named(type)}. ${fix(type, supported[0])}`,
      );
    }
    const recording = Recorded.#recordingOf(operands);
    const nodes = operands.map((operand) => Recorded.consume(operand, type, recording, call));
    return Recorded.#result(
      operation(form, name in COMPARISONS ? 'condition' : type, nodes),
      recording,
      call,
    );
  }

  static #result(node: Node | Untyped, recording: Recording | undefined, call: string): Recorded {
    const result = recorded(node, recording);
    recording?.unused.set(result, call);
    return result;
  }

  static #typeOf(values: readonly unknown[]): ValueType | undefined {
    for (const value of values) {
      if (value instanceof Recorded && typeof value.#node !== 'function') return value.#node.type;
    }
    return undefined;
  }

  static #recordingOf(values: readonly unknown[]): Recording | undefined {
    for (const value of values) if (value instanceof Recorded && value.#recording) return value.#recording;
    return undefined;
  }
}

function withOperations() {
  class Expression extends Recorded {
    static of(node: Node | Untyped, recording: Recording | undefined): Recorded {
      return new Expression(node, recording);
    }
  }
  for (const [name, forms] of Object.entries({ ...ARITHMETIC, ...COMPARISONS })) {
    Object.defineProperty(Expression.prototype, name, {
      value(this: Recorded, ...others: unknown[]) {
        return Recorded.operate(name, forms, [this, ...others]);
      },
    });
  }
  return Expression.of;
}

/** Makes an expression, which has a method for each operation. */
export const recorded = /* @__PURE__ */ withOperations();

/** Builds once for each type, so that an untyped value used twice is still computed once. */
function remembered(build: Untyped): Untyped {
  const nodes: Partial<Record<ValueType, Node>> = {};
  return (type) => (nodes[type] ??= build(type));
}

function typed(value: Node | Untyped, type: ValueType, place: string): Node {
  const node = typeof value === 'function' ? value(type) : value;
  if (node.type === type) return node;
  throw setupError(
    `${place} needs ${named(type)} here, but was given ${named(node.type)}. ${fix(node.type, type)}`,
  );
}

function fix(from: ValueType, to: ValueType): string {
  if (from === 'condition') return 'Make a number of it with condition.select(1, 0).';
  return to === 'condition' ? 'Make one with a comparison, such as .ne(0).' : `Convert it with ${to}(value).`;
}

function constant(number: number, type: ValueType, place: string): Node {
  if (type === 'condition') throw setupError(`${place} needs a condition, not a number. ${fix('f64', type)}`);
  const cell = new ARRAYS[type](1).fill(number);
  if (isInteger(type) && cell[0] !== number) {
    throw setupError(
      `${place} needs ${named(type)} here, which cannot hold ${number}. Give a whole number in its range, or convert the other value, as with f64(value).`,
    );
  }
  return { kind: 'constant', type, value: cell[0], uniform: true };
}
