import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Formula } from './formulas.js';

/** What each operation means. A condition is 1 or 0 here. */
export const MEANINGS = {
  add: (a: number, b: number) => a + b,
  sub: (a: number, b: number) => a - b,
  mul: (a: number, b: number) => a * b,
  div: (a: number, b: number) => a / b,
  mod: (a: number, b: number) => a % b,
  neg: (a: number) => -a,
  abs: (a: number) => Math.abs(a),
  min: (a: number, b: number) => Math.min(a, b),
  max: (a: number, b: number) => Math.max(a, b),
  sqrt: (a: number) => Math.sqrt(a),
  floor: (a: number) => Math.floor(a),
  ceil: (a: number) => Math.ceil(a),
  trunc: (a: number) => Math.trunc(a),
  round: (a: number) => Math.round(a),
  fround: (a: number) => Math.fround(a),
  and: (a: number, b: number) => a & b,
  or: (a: number, b: number) => a | b,
  xor: (a: number, b: number) => a ^ b,
  shl: (a: number, b: number) => a << b,
  shr: (a: number, b: number) => a >> b,
  ushr: (a: number, b: number) => a >>> b,
  imul: (a: number, b: number) => Math.imul(a, b),
  clz32: (a: number) => Math.clz32(a),
  lt: (a: number, b: number) => Number(a < b),
  le: (a: number, b: number) => Number(a <= b),
  eq: (a: number, b: number) => Number(a === b),
  truthy: (a: number) => (a ? 1 : 0),
  not: (a: number) => 1 - a,
  select: (condition: number, a: number, b: number) => (condition ? a : b),
};

export type Operation = keyof typeof MEANINGS;

export type MathFunction = (...operands: number[]) => number;

/** How a column holds its numbers. */
export type Storage = 'f32' | 'f64' | 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32';

/** There is one for each component that a callback uses. */
export interface Owner {
  readonly component: AnyComponent;
  readonly isSparse: boolean;
}

/** One number of a component: a field, or one element of an array field. */
export interface Place {
  readonly owner: Owner;
  readonly field: number;
  readonly storage: Storage;
  /** Handles use all 32 bits, where most integers are small. */
  readonly isHandle: boolean;
  /** How many numbers the field has in a row, and which of them this is. */
  readonly stride: number;
  readonly element: number;
}

/** What a node is, with what it needs besides its operands. */
export type Definition =
  | { readonly op: Operation | 'entity'; readonly data?: undefined }
  | { readonly op: 'constant'; readonly data: number }
  /** By name. */
  | { readonly op: 'input'; readonly data: string }
  | { readonly op: 'call'; readonly data: MathFunction }
  /** Finds the row of the entity that its operand names. The data is true for an accessor, and false for a relation's target. */
  | { readonly op: 'locate'; readonly data: boolean }
  /** Of the visited entity, or with an operand, of a located one. */
  | { readonly op: 'load'; readonly data: Place }
  | { readonly op: 'has'; readonly data: Owner };

/** The conditions under which some code runs, innermost first. */
export interface Path {
  readonly condition: Node;
  readonly outer: Path | undefined;
  readonly depth: number;
  /** All of them together. */
  readonly formula: Formula;
}

/** A number or a condition that the callback computes for a row, with JavaScript's meaning. */
export type Node = Definition & {
  /** Nodes are numbered as they are made, so each comes after its operands. */
  readonly id: number;
  readonly operands: readonly Node[];
  /** Undefined for a number. */
  readonly formula: Formula | undefined;
  /** It depends on constants and inputs alone. */
  readonly uniform: boolean;
  /** The longest chain of operands below it. */
  readonly height: number;
  /** Its value matters only in the rows that take this path. */
  path: Path | undefined;
};

/** The value of an operation or a call, given those of its operands. */
export function meaningOf({ op, data }: Definition): MathFunction {
  return op === 'call' ? data : MEANINGS[op as Operation];
}
