import { quote, Unsupported } from '../ir/unsupported.js';
import type { Graph } from './graph.js';
import type { Node, Storage } from '../ir/node.js';

/** An object or function that is known while compiling. What it lacks here cannot be compiled. */
export interface Thing {
  readonly kind: 'thing';
  /** For messages. */
  readonly label: string;
  /** For one that the callback makes, and so makes anew in each round of a loop: the `time` of the branches then. */
  readonly born?: number;
  /** `node` tells one from another, where a thing stands for many, as for the neighbours in an index. */
  get?(key: string, node?: Node): Value | undefined;
  set?(key: string, value: Value): boolean;
  /** The same, by a number that is known only to the run. */
  at?(index: Node): Value | undefined;
  setAt?(index: Node, value: Value): Value;
  /** Calls a method that needs its receiver. */
  invoke?(key: string, values: readonly Value[]): Value | undefined;
  call?(values: readonly Value[], self?: Value): Value;
  construct?(values: readonly Value[]): Value | undefined;
  /** The items of an array, if their number is known. */
  items?(): readonly Value[] | undefined;
  /** The items of a list whose length is known only to the run. */
  list?(): { readonly count: Node; at(index: Node): Value };
  /** Where it stands for a few others: those, for what it cannot do itself. */
  cases?(node: Node): Value;
  /** An object among the inputs, which no row can change. */
  readonly isInput?: true;
  /** The array that `for…of` and a pattern go through in its place. */
  iterated?(): Value | undefined;
  /** What to do in place of a use that it refuses. */
  readonly advice?: string;
}

export const KEEP_NUMBERS =
  'Keep numbers in variables from round to round, and declare objects inside the loop';

/** What a variable holds if an earlier round of a loop gave it an object of its own. Nothing can be done with that. */
export const EARLIER: Thing = {
  kind: 'thing',
  label: 'an object that one round of a loop made, and another or the code after it uses',
  advice: KEEP_NUMBERS,
};

/** A string among the inputs, which may be another in the next run. */
export interface Text {
  readonly kind: 'text';
  /** Its place among some names, or -1. */
  indexAmong(names: readonly string[]): Node;
  /** What it is now. The callback is compiled again when that changes. */
  pin(): string;
}

/** The strings of an enum. The node of such a case is an index among them. */
export interface Variants {
  readonly kind: 'variants';
  readonly names: readonly string[];
}

export const NUMBER = { kind: 'number' } as const;
export const BOOLEAN = { kind: 'boolean' } as const;

/** The first three come with a node, and the others mostly stand for themselves. */
export type Type = typeof NUMBER | typeof BOOLEAN | Variants | Text | Thing | string | null | undefined;

export interface Case {
  readonly type: Type;
  readonly when: Node;
  readonly node?: Node | undefined;
}

/**
 * A JavaScript value, whose type may differ from row to row: one case for each type that it can have.
 * Code that throws has a value with no cases.
 */
export type Value = readonly Case[];

export const isThing = (type: Type): type is Thing => typeof type === 'object' && type?.kind === 'thing';
/** The object or function that a value is known to be. */
export const thingOf = ([{ type }]: Value): Thing => type as Thing;
export const isVariants = (type: Type): type is Variants =>
  typeof type === 'object' && type?.kind === 'variants';
export const isNullish = (type: Type): type is null | undefined => type == null;
export const isText = (type: Type): type is Text => typeof type === 'object' && type?.kind === 'text';
export const isString = (type: Type): type is string | Variants | Text =>
  typeof type === 'string' || isVariants(type) || isText(type);

/** The index of an array that a key names, if it does. */
export const indexIn = (key: string): number | undefined =>
  /^(0|[1-9]\d*)$/.test(key) ? Number(key) : undefined;

export function isSame(a: Value, b: Value): boolean {
  return a === b || (a.length === 1 && b.length === 1 && a[0].type === b[0].type && a[0].node === b[0].node);
}

export function labelOf(type: Type): string {
  if (typeof type === 'string') return `the string ${quote(type)}`;
  if (type == null) return String(type);
  return isThing(type)
    ? type.label
    : isVariants(type)
      ? 'an enum'
      : isText(type)
        ? 'a string'
        : `a ${type.kind}`;
}

/** Makes values, and converts them as JavaScript does. */
export class ValueMaker {
  readonly graph: Graph;
  readonly undefined: Value;

  constructor(graph: Graph) {
    this.graph = graph;
    this.undefined = this.of(undefined);
  }

  of(type: Type, node?: Node): Value {
    return [{ type, when: this.graph.true, node }];
  }

  number(node: Node | number): Value {
    return this.of(NUMBER, typeof node === 'number' ? this.graph.number(node) : node);
  }

  boolean(node: Node | boolean): Value {
    return this.of(BOOLEAN, typeof node === 'boolean' ? this.graph.boolean(node) : node);
  }

  /** `condition ? a : b`. */
  select(condition: Node, a: Value, b: Value): Value {
    const { graph } = this;
    if (a === b || b.length === 0 || condition === graph.true) return a;
    if (a.length === 0 || condition === graph.false) return b;
    const cases = [...new Set([...a, ...b].map(({ type }) => type))].map((type) => {
      const [left, right] = [a, b].map((value) => value.find((each) => each.type === type));
      const when = graph.select(condition, left?.when ?? graph.false, right?.when ?? graph.false);
      const node =
        left?.node && right?.node ? graph.select(condition, left.node, right.node) : (left ?? right)!.node;
      return { type, when, node };
    });
    return cases.filter(({ when }) => when !== graph.false);
  }

  /** The value without the cases that the current path rules out. */
  narrow(value: Value): Value {
    const { graph } = this;
    const possible = value.length === 1 ? value : value.filter(({ when }) => graph.decide(when) !== false);
    return possible.map(({ type, when, node }) => ({
      type,
      when: possible.length === 1 ? graph.true : when,
      node: node && graph.narrow(node),
    }));
  }

  /** Turns the case of one type into another value. */
  replace(value: Value, type: Type, replacement: Value): Value {
    const rest = value.filter((each) => each.type !== type);
    if (rest.length === value.length) return value;
    return this.select(
      this.is(value, (each) => each === type),
      replacement,
      this.narrow(rest),
    );
  }

  /** One number or condition, put together from one for each case. */
  fold(value: Value, convert: (each: Case) => Node, ifNone: Node): Node {
    const nodes = value.map(convert);
    return nodes.reduceRight(
      (rest, node, index) => this.graph.select(value[index].when, node, rest),
      nodes.pop() ?? ifNone,
    );
  }

  /** Where the value has a type that passes a test. */
  is(value: Value, test: (type: Type) => boolean): Node {
    const { graph } = this;
    const passing = value.filter(({ type }) => test(type));
    if (passing.length === value.length) return graph.boolean(value.length > 0);
    return passing.reduce((any, { when }) => graph.either(any, when), graph.false);
  }

  toNumber(value: Value): Node {
    return this.fold(value, (each) => this.numberOf(each), this.graph.number(NaN));
  }

  numberOf({ type, node }: Case): Node {
    const { graph } = this;
    if (type === NUMBER) return node!;
    if (type === BOOLEAN) return graph.select(node!, graph.number(1), graph.number(0));
    if (type == null) return graph.number(Number(type));
    throw new Unsupported(
      `The callback computes with ${labelOf(type)}`,
      'Compute with numbers and booleans, and compare strings with ===',
    );
  }

  toBoolean(value: Value): Node {
    const { graph } = this;
    const convert = (each: Case) => {
      if (each.type === NUMBER) return graph.apply('truthy', each.node!);
      if (isVariants(each.type) || isText(each.type)) return graph.not(this.isVariant(each, ''));
      return each.type === BOOLEAN ? each.node! : graph.boolean(Boolean(each.type));
    };
    return this.fold(value, convert, graph.false);
  }

  /** The place of a string among some names, or -1 if it is none of them or no string. */
  indexAmong(names: readonly string[], { type, node }: Case): Node {
    const { graph } = this;
    if (isText(type)) return type.indexAmong(names);
    if (!isVariants(type)) return graph.number(names.indexOf(type as string));
    if (type.names === names || type.names.every((name, index) => name === names[index])) return node!;
    const translate = (rest: Node, name: string, index: number) =>
      graph.select(graph.apply('eq', node!, graph.number(index)), graph.number(names.indexOf(name)), rest);
    return type.names.reduce(translate, graph.number(-1));
  }

  /** Where an enum's value, or a string among the inputs, is a certain string. */
  isVariant({ type, node }: Case, name: string): Node {
    if (isText(type)) return this.graph.apply('eq', type.indexAmong([name]), this.graph.number(0));
    const index = (type as Variants).names.indexOf(name);
    return index < 0
      ? this.graph.false
      : this.graph.isIndex(node!, index, this.isNamed(type as Variants, node!));
  }

  /** What an enum field reads as. A column may hold an index that has no name, which reads as `undefined`. */
  variant(type: Variants, index: Node): Value {
    return this.select(this.isNamed(type, index), this.of(type, index), this.undefined);
  }

  /** The number as a typed array would keep it. */
  stored(storage: Storage, node: Node): Node {
    const { graph } = this;
    if (storage[0] === 'f') return storage === 'f32' ? graph.apply('fround', node) : node;
    const spare = 32 - Number(storage.slice(1));
    if (spare === 0) return graph.apply(storage === 'i32' ? 'or' : 'ushr', node, graph.number(0));
    if (storage[0] === 'u') return graph.apply('and', node, graph.number(-1 >>> spare));
    return graph.apply('shr', graph.apply('shl', node, graph.number(spare)), graph.number(spare));
  }

  private isNamed({ names }: Variants, index: Node): Node {
    return this.graph.apply('lt', index, this.graph.number(names.length));
  }
}
