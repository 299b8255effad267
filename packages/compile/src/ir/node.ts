import type { AnyComponent } from '@ordo-ecs/archetype';
import type { TypedColumn } from '@ordo-ecs/archetype/internal';
import type { wasm } from '@ordo-ecs/kernel/internal';
import type { CellLayout } from '@ordo-ecs/spatial/internal';
import type { Formula } from './formulas.js';
import type { Site } from './site.js';

export type Storage = wasm.Storage;

/** The operations that need nothing but their operands. `operations/table.ts` says what each does. */
// prettier-ignore
export type PlainOp =
  | 'add' | 'sub' | 'mul' | 'div' | 'mod' | 'neg' | 'abs' | 'min' | 'max' | 'sqrt'
  | 'floor' | 'ceil' | 'trunc' | 'round' | 'fround'
  | 'and' | 'or' | 'xor' | 'shl' | 'shr' | 'ushr' | 'imul' | 'clz32'
  | 'lt' | 'le' | 'eq' | 'truthy' | 'not' | 'select' | 'entity'
  | 'failing' | 'within' | 'pick' | 'exponent' | 'powerOfTwo';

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

/** A place stands for the address of its first number, and a component for whether it is there. */
export type Item = Place | Owner;

export const isPlace = (item: Item): item is Place => 'owner' in item;

export function nameOf(item: Item): string {
  if (!isPlace(item)) return item.component.name;
  const { name, fields } = item.owner.component;
  return `${name}.${fields[item.field].name}${item.stride > 1 ? `[${item.element}]` : ''}`;
}

/** What has an input among its properties. */
export interface Holder {
  readonly value: unknown;
}

/** A property outside the world that the callback reads: one of its inputs, a member of one, or a built-in. */
export interface Input extends Holder {
  readonly name: string;
  readonly holder: Holder;
  readonly key: string;
  /** What it was when the callback was compiled, or what it has admitted since. */
  value: unknown;
  /** Whether the programs hold for another value too. A number or a boolean has none: it is a parameter of theirs. */
  admits: ((value: unknown) => boolean) | undefined;
}

/** Numbers outside the world's columns, which each run copies to where programs can reach them. */
export interface Sequence {
  readonly name: string;
  readonly storage: Storage;
  array(): TypedColumn;
  /** How many of the array's numbers are in use. */
  length(): number;
  /** Whether `array` copies the numbers one by one. */
  readonly isConverted?: true;
}

/** A spatial index, as programs read it. */
export interface Grid {
  readonly name: string;
  readonly layout: CellLayout;
  /** For each axis, with room to read three past the end. */
  readonly coordinates: readonly Sequence[];
  /** The first member of each cell. */
  readonly starts: Sequence;
  /** Readies those for a run, and returns `false` if a search would throw. */
  prepare(): boolean;
}

/** A search's first operands are integers: its span, and then the grid's strides and size. */
export const SEARCH_INTEGERS = 7;

export interface Search {
  readonly grid: Grid;
  readonly shape: 'ball' | 'box';
  /** Integers of each member that must be, or must not be, the row's value. A member that fails may be left out. */
  readonly sieves: readonly { readonly sequence: Sequence; readonly isWanted: boolean }[];
}

/** A loop that is not unrolled. Rows go round together, and one that has left keeps its values. */
export interface Repetition {
  readonly outer: Repetition | undefined;
  readonly depth: number;
  /** The path that leads to it. */
  readonly path: Path | undefined;
  /** Whether it walks a list, and so ends whatever its body computes. */
  readonly isBounded: boolean;
  /** The first is the condition that a row is still in the loop. */
  carried: (Node & { readonly op: 'carried' })[];
  /** A number between those of its nodes and those of its results. */
  end: number;
}

/** A value that one round hands to the next. */
export interface Carry {
  readonly loop: Repetition;
  readonly initial: Node;
  next: Node;
}

/** What a node is, with what it needs besides its operands. */
export type NodeDefinition =
  | { readonly op: PlainOp; readonly data?: undefined }
  | { readonly op: 'constant'; readonly data: number }
  | { readonly op: 'input'; readonly data: Input }
  /** Of the engine's own function: `**`, or one of `Math` by its name. */
  | { readonly op: 'call'; readonly data: string }
  /** Finds the row of the entity that its operand names. The data says whether a dead one is logged. */
  | { readonly op: 'locate'; readonly data: boolean }
  /** Of the visited entity, or with an operand, of a located one. */
  | { readonly op: 'load'; readonly data: Place }
  /** An element of the array that starts at a place. Its operands are an index, and perhaps a located entity. */
  | { readonly op: 'loadAt'; readonly data: Place }
  | { readonly op: 'has'; readonly data: Owner }
  /** The number at an index, which means nothing if that is out of range, and how many numbers there are. */
  | { readonly op: 'element'; readonly data: Sequence }
  | { readonly op: 'length'; readonly data: Sequence }
  /**
   * Lists the members of a span of cells that lie in a shape, and counts them. After the span and the grid's strides
   * and size come a centre and the square of a radius, or two corners, and then a value for each sieve.
   */
  | { readonly op: 'search'; readonly data: Search }
  /** The number of a member, from a search and a place in its list. */
  | { readonly op: 'member'; readonly data?: undefined }
  /** Records a deferred call. It takes the token of the call before and then its numbers, and gives a token. */
  | { readonly op: 'record'; readonly data: Site }
  /** How many rounds have gone before. */
  | { readonly op: 'rounds'; readonly data: Repetition }
  /** A value as a round starts, and as its loop has left it. */
  | { readonly op: 'carried'; readonly data: Carry }
  | { readonly op: 'result'; readonly data: Carry };

export type Op = NodeDefinition['op'];

/** The conditions under which some code runs, innermost first. */
export interface Path {
  readonly condition: Node;
  readonly outer: Path | undefined;
  readonly depth: number;
  /** All of them together. */
  readonly formula: Formula;
}

/** A number or a condition that the callback computes for a row, with JavaScript's meaning. */
export type Node = NodeDefinition & {
  /** Nodes are numbered as they are made, so each comes after its operands. */
  readonly id: number;
  readonly operands: readonly Node[];
  /** Undefined for a number. */
  readonly formula: Formula | undefined;
  /** It depends on constants and inputs alone. */
  readonly uniform: boolean;
  /** The longest chain of operands below it. */
  readonly height: number;
  /** The innermost loop in whose rounds it is computed. */
  readonly loop: Repetition | undefined;
  /** Its value matters only in the rows that take this path. */
  path: Path | undefined;
};

export const isConstant = (node: Node, value: number): boolean =>
  node.op === 'constant' && node.data === value;
