import type { Builder, Instruction } from '@ordo-ecs/kernel/internal';
import type { Facts } from '../ir/facts.js';
import type { Node, Op, Owner, Place } from '../ir/node.js';

/** As `f64` a node is the number itself, as `f32` its `Math.fround`, and as `i32` its `| 0`. */
export type Form = 'f64' | 'f32' | 'i32' | 'condition';

/** A uniform number can also be the nearest f32 above or below it, or the `same` f32 or else NaN. */
export type Cast = Form | 'up' | 'down' | 'same';

export type Test = (facts: Facts) => boolean;

/** The facts as one program sees them. */
export interface Knowledge {
  /** What always holds. */
  sure(node: Node): Facts;
  areSure(test: Test, ...nodes: Node[]): boolean;
  /** For choosing between ways that are all exact. */
  areLikely(test: Test, ...nodes: Node[]): boolean;
  /** Whether the program may rely on a test. If that takes a guess, the program checks it. */
  hold(test: Test, ...nodes: Node[]): boolean;
}

/** What an operation can ask for while it is turned into instructions. */
export interface Lowering {
  readonly build: Builder;
  readonly facts: Knowledge;
  /** Whether this is the program that looks for rows that fail. */
  readonly isCheck: boolean;
  as(form: Form, node: Node): Instruction;
  uniform(node: Node, cast: Cast): Instruction;
  /** Looks up one of a node's later operands, which are uniform, by its first. */
  pick(form: Exclude<Form, 'condition'>, node: Node): Instruction;
  /** The number itself, in the narrowest float that holds it. */
  float(node: Node): Instruction;
  /** The visited rows that take a node's path. */
  reaching(node: Node): Instruction;
  /** What a node gives that reads a sequence or a grid, or belongs to a loop, in the lanes that suit it. */
  sequenced(node: Node): Instruction;
  repeated(node: Node): Instruction;
  recorded(node: Node): Instruction;
  handles(): Instruction;
  has(owner: Owner, located: Node | undefined): Instruction;
  load(place: Place, located: Node | undefined, isWidened?: boolean): Instruction;
  loadAt(node: Node & { op: 'loadAt' }): Instruction;
}

/** All that the compiler knows about one operation. Uniform nodes are computed in JavaScript, and never lowered. */
export interface Operation<N extends Node = Node> {
  /** Its value, with 1 or 0 for a condition. Only a pure operation has one. */
  meaning?(data: N['data'], operands: readonly number[]): number;
  /** It works for just the rows that reach it, so two branches do not share one, and it stays in its loop. */
  readonly isCostly?: true;

  /** What is known of its result, if that is a number. */
  range?(node: N, factsOf: (operand: Node) => Facts): Facts;
  /** Whether a program may guess that it is a small integer. */
  isUsuallySmall?(node: N, factsOf: (operand: Node) => Facts): boolean;

  /** Whether it is 32 bits by nature, and not by what is known of its operands. Its other forms come from those. */
  isBits?(node: N): boolean;
  /** Each gives that form if it can do so exactly. The others are made from `f64`. */
  i32?(node: N, to: Lowering): Instruction | undefined;
  f32?(node: N, to: Lowering): Instruction | undefined;
  f64?(node: N, to: Lowering): Instruction;
  condition?(node: N, to: Lowering): Instruction;
}

export type OperationTable = { readonly [Name in Op]: Operation<Node & { readonly op: Name }> };
