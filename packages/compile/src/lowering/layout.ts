import { type ValueType, wasm } from '@ordo-ecs/kernel/internal';
import { isPlace, type Item, type Node, type Place, type Sequence } from '../ir/node.js';
import { effectsOf, type Plan } from '../ir/plan.js';
import { tooLarge } from '../ir/unsupported.js';
import type { Cast } from '../operations/operation.js';
import { Records } from './records.js';

/** Parameters take the first part of a slab's scratch area, and the caller's own area takes the rest. */
export const PARAMETER_BYTES = 8;
export const MAX_PARAMETERS = 416;
export const CALLER_AREA = MAX_PARAMETERS * PARAMETER_BYTES;

export const addressOf = (parameter: number): wasm.Code => wasm.i32(parameter * PARAMETER_BYTES);
/** The place of a parameter among the words of a slab. */
export const wordFor = (parameter: number): number => (parameter * PARAMETER_BYTES) >> 2;

/** The parameters that every program may use. All but the count are addresses. */
export const PARAMETER = {
  /** For each listed entity, its archetype's number and its row. */
  homes: 0,
  rows: 1,
  /** A bit for each position, which says that a transformer accepts it. */
  accepted: 2,
  /** Memory that takes the writes which must have no effect. */
  nowhere: 3,
  /** What the `Directory` keeps. */
  records: 4,
  recordCount: 5,
  homeHints: 6,
  rowHints: 7,
  /** For each set of four bits: the places of those that are 1, and then the bytes that so many members take. */
  packing: 8,
} as const;
const FIXED_PARAMETERS = 9;

export const PACKING_BYTES = 32;
/** The word of an area that has the address of its lists of members. */
export const AREA_LISTS = 1;
/** Each needs room for four lists of all its grid's members. */
const MAX_SEARCHES = 16;

/** The words of an entry that follow its count. A run numbers all its rows, and `position` is that of the entry's first. */
export const ENTRY = { position: 1, handles: 2 } as const;
export const ENTRY_HEAD = 3;

/** The words of an archetype's record that come before its items: its end, and the address of its handles. */
export const RECORD_HEAD = 2;

/** The nearest f32 that is not below a number. */
function roundUp(value: number): number {
  const cell = Float32Array.of(value);
  if (cell[0] < value) new Int32Array(cell.buffer)[0] += cell[0] < 0 ? -1 : 1;
  return cell[0];
}

export const CASTS: Record<Cast, { type: ValueType; convert(value: number): number }> = {
  f64: { type: 'f64', convert: (value) => value },
  f32: { type: 'f32', convert: (value) => value },
  i32: { type: 'i32', convert: (value) => value | 0 },
  condition: { type: 'condition', convert: (value) => (value ? -1 : 0) },
  up: { type: 'f32', convert: roundUp },
  down: { type: 'f32', convert: (value) => -roundUp(-value) },
  same: { type: 'f32', convert: (value) => (Math.fround(value) === value ? value : NaN) },
};

/** Decides where the programs of one callback find what they need. */
export class ProgramLayout {
  /** Words of an entry, for the visited archetype. */
  readonly own = new Map<Item, number>();
  /** Words in each archetype's record, for lists and for reads by handle. */
  readonly recorded = new Map<Item, number>();
  /** Parameters. A sparse component has three: the address of its pages, their number, and the address of its bits. */
  readonly sparse = new Map<Item, number>();
  /** Parameters for the columns in which a transformer's new values wait. */
  readonly staged = new Map<Place, number>();
  /** Two parameters each: the address of the copy, and its length. */
  readonly sequences = new Map<Sequence, number>();
  readonly searches = new Map<Node, number>();
  readonly records: Records;
  readonly values: { readonly node: Node; readonly cast: Cast; readonly parameter: number }[] = [];
  /** Whether a program tells live rows by their handles, so that those past the end must be cleared. */
  testsHandles = false;
  private readonly tables = new Map<string, number>();
  private count = FIXED_PARAMETERS;

  constructor(plan: Plan) {
    this.records = new Records(plan, ENTRY.position);
    for (const node of plan.nodes) {
      if (node.op === 'load' || node.op === 'has') this.add(node.data, node.operands.length > 0);
      if (node.op === 'loadAt') this.add(node.data, node.operands.length > 1);
      if (node.op === 'element' || node.op === 'length') this.addSequence(node.data);
      if (node.op !== 'search') continue;
      const { grid, sieves } = node.data;
      for (const sequence of [grid.starts, ...grid.coordinates, ...sieves.map(({ sequence }) => sequence)])
        this.addSequence(sequence);
      if (this.searches.set(node, this.take(2)).size > MAX_SEARCHES) throw tooLarge();
    }
    for (const { place } of effectsOf(plan, 'stage')) this.staged.set(place, this.take(1));
  }

  get entryWords(): number {
    return ENTRY_HEAD + this.own.size;
  }

  parameterFor(node: Node, cast: Cast): number {
    const known = this.values.find((value) => value.node === node && value.cast === cast);
    if (known) return known.parameter;
    this.values.push({ node, cast, parameter: this.take(1) });
    return this.count - 1;
  }

  /** The first of some parameters, side by side, for all a node's operands but the first. */
  tableFor(node: Node, cast: Cast): number {
    const key = `${cast} ${node.operands
      .slice(1)
      .map(({ id }) => id)
      .join()}`;
    if (!this.tables.has(key)) {
      this.tables.set(key, this.count);
      for (const each of node.operands.slice(1))
        this.values.push({ node: each, cast, parameter: this.take(1) });
    }
    return this.tables.get(key)!;
  }

  private add(item: Item, isByHandle: boolean): void {
    const owner = isPlace(item) ? item.owner : item;
    for (const each of [owner, item]) {
      if (owner.isSparse && !this.sparse.has(each)) this.sparse.set(each, this.take(each === owner ? 3 : 1));
      if (!owner.isSparse && !this.recorded.has(each))
        this.recorded.set(each, RECORD_HEAD + this.recorded.size);
    }
    if (owner.isSparse || isByHandle) return;
    // A packed column is read without asking whether the archetype has it.
    for (const each of isPlace(item) && item.stride > 1 ? [owner, item] : [item]) {
      if (!this.own.has(each)) this.own.set(each, this.entryWords);
    }
  }

  private addSequence(sequence: Sequence): void {
    if (!this.sequences.has(sequence)) this.sequences.set(sequence, this.take(2));
  }

  private take(parameters: number): number {
    this.count += parameters;
    if (this.count > MAX_PARAMETERS) throw tooLarge();
    return this.count - parameters;
  }
}
