import { PARAMETER_BYTES, SCRATCH_BYTES, type ValueType } from '@ordo-ecs/kernel/internal';
import type { Node, Owner, Place } from '../graph/node.js';
import type { Plan } from '../graph/plan.js';
import { tooLarge } from '../unsupported.js';

/** Parameters take the first part of a slab's scratch area, and the addresses of the columns the rest. */
export const MAX_SLOTS = 336;
export const TABLE_START = MAX_SLOTS * PARAMETER_BYTES;
export const MAX_COLUMNS = (SCRATCH_BYTES - TABLE_START) / 4 - 1;

/** The parameters that every program may use. */
export const SLOT = {
  /** The rows that this call starts at, and that the archetype ends at. */
  first: 0,
  end: 1,
  /** The addresses of the visited handles, and for a list, of their archetypes' numbers and their rows. */
  handles: 2,
  homes: 3,
  rows: 4,
  /** Where the next accepted handle goes. The program moves it on. */
  picks: 5,
  /** The address of memory that takes the writes which must have no effect. */
  nowhere: 6,
  /** What the `Locator` keeps. */
  records: 7,
  recordCount: 8,
  homeHints: 9,
  rowHints: 10,
} as const;
const FIRST_FREE_SLOT = 11;

/** The words of an archetype's record that come before its items: its end, and the address of its handles. */
export const RECORD_HEAD = 2;

/** The nearest f32 that is not below a number. */
function roundUp(value: number): number {
  const cell = Float32Array.of(value);
  if (cell[0] < value) new Int32Array(cell.buffer)[0] += cell[0] < 0 ? -1 : 1;
  return cell[0];
}

/** The forms in which a program can want a number that is the same in every row. */
export const CASTS = {
  f64: { type: 'f64', convert: (value) => value },
  f32: { type: 'f32', convert: (value) => value },
  i32: { type: 'i32', convert: (value) => value | 0 },
  condition: { type: 'condition', convert: (value) => (value ? -1 : 0) },
  up: { type: 'f32', convert: roundUp },
  down: { type: 'f32', convert: (value) => -roundUp(-value) },
  same: { type: 'f32', convert: (value) => (Math.fround(value) === value ? value : NaN) },
} satisfies Record<string, { type: ValueType; convert(value: number): number }>;

export type Cast = keyof typeof CASTS;

/** A place stands for the address of its first number, and a component for whether it is there. */
export type Item = Place | Owner;

export const isPlace = (item: Item): item is Place => 'owner' in item;

/** Decides which parameter holds what, for all the programs of one callback. */
export class Slots {
  /** Of the visited archetype. */
  readonly own = new Map<Item, number>();
  /** The columns in which a transformer's new values wait. */
  readonly staged = new Map<Place, number>();
  /** A sparse component has three slots: the address of its pages, their number, and the address of its bits. */
  readonly sparse = new Map<Item, number>();
  /** Not slots, but words in each archetype's record, for lists and for reads by handle. */
  readonly recorded = new Map<Item, number>();
  readonly values: { readonly node: Node; readonly cast: Cast; readonly slot: number }[] = [];
  count = FIRST_FREE_SLOT;

  constructor({ nodes, writes, staged }: Plan) {
    for (const node of nodes) {
      if (node.op === 'load' || node.op === 'has') this.#add(node.data, node.operands.length > 0);
    }
    for (const { place } of writes) this.#add(place, false);
    for (const { place } of staged) this.staged.set(place, this.#take(1));
  }

  ofValue(node: Node, cast: Cast): number {
    const known = this.values.find((value) => value.node === node && value.cast === cast);
    if (known) return known.slot;
    this.values.push({ node, cast, slot: this.#take(1) });
    return this.count - 1;
  }

  #add(item: Item, isByHandle: boolean): void {
    const owner = isPlace(item) ? item.owner : item;
    for (const each of [owner, item]) {
      if (owner.isSparse) {
        if (!this.sparse.has(each)) this.sparse.set(each, this.#take(each === owner ? 3 : 1));
        continue;
      }
      if (!this.recorded.has(each)) this.recorded.set(each, RECORD_HEAD + this.recorded.size);
      if (!isByHandle && !this.own.has(each)) this.own.set(each, this.#take(1));
    }
  }

  #take(slots: number): number {
    this.count += slots;
    if (this.count > MAX_SLOTS) throw tooLarge();
    return this.count - slots;
  }
}
