import type { Archetype, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import { gather, type Slab, type SlabAllocator } from '@ordo-ecs/kernel/internal';
import type { Selection } from '@ordo-ecs/query/internal';
import type { Plan } from '../graph/plan.js';
import { widthOf } from '../lowering/scalars.js';
import { isPlace, SLOT, type Slots } from '../lowering/slots.js';
import { Locator, wordFor } from './locator.js';
import { wordOf } from './programs.js';

// A slab's work areas, which all compiled callbacks share. Hints are worth keeping from run to run.
const HINTS = 0;
const WORK = 1;

/** Programs take four rows at a time, so a list has room for the last four. */
export const padded = (rows: number): number => (rows + 7) & ~3;

/**
 * The memory of one callback's runs. Its work area is laid out anew for each, as
 *
 * ```text
 * | nowhere | handles | homes | rows | picks | a column for each staged place | records | pages and bits of sparse sets |
 * ```
 */
export class Workspace {
  readonly locator: Locator;
  /** All of the slab. */
  words = new Int32Array(0);
  slab: Slab | undefined = undefined;
  // Where the lists start among the words.
  handles = 0;
  homes = 0;
  rows = 0;
  picks = 0;
  /** The address of each staged column. */
  readonly staged: number[] = [];
  readonly #store: Store;
  readonly #allocator: SlabAllocator;
  readonly #selection: Selection;
  readonly #slots: Slots;
  readonly #sets: readonly { readonly set: SparseSet; readonly slot: number }[];
  readonly #stagedWidths: readonly number[];
  readonly #locates: boolean;
  readonly #picks: boolean;
  readonly #writesNowhere: boolean;
  /** By matching archetype: pairs of a word and its value. */
  #own: Int32Array[] = [];
  #sparse = new Int32Array(0);
  #stamp = -1;
  #rowsVersion = -1;
  #wantedBytes = 0;

  constructor(store: Store, allocator: SlabAllocator, selection: Selection, plan: Plan, slots: Slots) {
    this.#store = store;
    this.#allocator = allocator;
    this.#selection = selection;
    this.#slots = slots;
    this.#sets = [...slots.sparse].flatMap(([item, slot]) =>
      isPlace(item) ? [] : { set: store.registry.sparseSetOf(item.component)!, slot },
    );
    this.#stagedWidths = [...slots.staged.keys()].map(({ storage }) => widthOf(storage));
    this.#locates = plan.nodes.some(({ op }) => op === 'locate');
    this.#picks = plan.accepts !== undefined;
    this.#writesNowhere = plan.nodes.some(
      (node) => node.op === 'has' && !node.data.isSparse && node.operands.length === 0,
    );
    this.locator = new Locator(store, slots);
  }

  /**
   * Readies the slab for a run, which visits at most `most` rows at a time and `total` in all, `listed` of them in a list.
   * Returns `false` if there is no room.
   */
  open(most: number, total: number, listed: number): boolean {
    const rows = padded(most);
    // The columns that an archetype lacks are all at `nowhere`, which holds an f64 for each row.
    const nowhere = this.#writesNowhere ? 2 * rows : 4;
    const list = listed > 0 ? padded(listed) : 0;
    const hasRecords = this.#locates || (listed > 0 && this.#slots.own.size > 0);
    const picks = this.#picks ? rows : 0;
    let size = nowhere + 3 * list + picks + (hasRecords ? this.locator.recordWords : 0);
    for (let index = 0; index < this.#stagedWidths.length; index++) size += this.#stagedWords(index, total);
    for (let index = 0; index < this.#sets.length; index++) {
      size += this.#sets[index].set.pageOf.length + 1 + this.#sets[index].set.bits.length;
    }
    const isCurrent =
      this.#stamp === this.#allocator.version && this.#rowsVersion === this.#store.rows.version;
    if (!isCurrent || 4 * size > this.#wantedBytes) this.#bind(4 * size);
    if (this.slab === undefined) return false;

    const { words } = this;
    let at = (words[wordOf(SLOT.nowhere)] = this.slab.area(WORK, 0)!) >>> 2;
    this.handles = at += nowhere;
    this.homes = at += list;
    this.rows = at += list;
    this.picks = at += list;
    at += picks;
    for (let index = 0; index < this.#stagedWidths.length; index++) {
      this.staged[index] = 4 * at;
      at += this.#stagedWords(index, total);
    }
    if (hasRecords) {
      this.locator.start(words, at);
      at += this.locator.recordWords;
    }
    this.#copySets(at);
    return true;
  }

  /** Sets the parameters for the archetype that is `index`th among the matching ones. */
  enter(index: number): void {
    this.#set(this.#own[index]);
  }

  enterList(): void {
    const { words } = this;
    words[wordOf(SLOT.handles)] = 4 * this.handles;
    words[wordOf(SLOT.homes)] = 4 * this.homes;
    words[wordOf(SLOT.rows)] = 4 * this.rows;
  }

  #stagedWords(index: number, rows: number): number {
    return padded((rows * this.#stagedWidths[index]) >> 2);
  }

  #set(pairs: Int32Array): void {
    const { words } = this;
    for (let index = 0; index < pairs.length; index += 2) words[pairs[index]] = pairs[index + 1];
  }

  /** A set's pages and bits are not in the slab, but they take only two bits a slot. */
  #copySets(at: number): void {
    const { words } = this;
    for (let index = 0; index < this.#sets.length; index++) {
      const { set, slot } = this.#sets[index];
      words[wordOf(slot)] = 4 * at;
      words[wordOf(slot + 1)] = set.pageOf.length;
      words.set(set.pageOf, at);
      at += set.pageOf.length;
      words[at++] = 0;
      words[wordOf(slot + 2)] = 4 * at;
      words.set(set.bits, at);
      at += set.bits.length;
    }
    this.#set(this.#sparse);
  }

  #bind(bytes: number): void {
    const { rows, registry } = this.#store;
    const places = [...this.#slots.sparse].flatMap(([item, slot]) =>
      isPlace(item) ? { item, slot, table: registry.sparseSetOf(item.owner.component)!.table } : [],
    );
    const tables = [
      ...rows.archetypes.filter(({ id }) => id > 0),
      ...new Set(places.map(({ table }) => table)),
    ];
    this.#wantedBytes = 2 ** Math.ceil(Math.log2(bytes));
    const slab = gather(this.#allocator, tables, [
      this.#locates ? this.locator.hintBytes : 0,
      this.#wantedBytes,
    ]);
    this.words = slab?.words ?? new Int32Array(0);
    this.slab = slab;
    this.#stamp = this.#allocator.version;
    this.#rowsVersion = rows.version;
    this.locator.bind(slab?.buffer, this.#locates ? slab?.area(HINTS, 0) : undefined);
    if (slab === undefined) return;

    const nowhere = slab.area(WORK, 0)!;
    const pairsOf = (archetype: Archetype) =>
      [...this.#slots.own].flatMap(([item, slot]) => [
        wordOf(slot),
        wordFor(item, archetype) ?? (isPlace(item) ? nowhere : 0),
      ]);
    this.#own = this.#selection
      .archetypes()
      .map((archetype) =>
        Int32Array.of(wordOf(SLOT.handles), archetype.entities.byteOffset, ...pairsOf(archetype)),
      );
    this.#sparse = Int32Array.from(
      places.flatMap(({ item, slot, table }) => [wordOf(slot), wordFor(item, table)!]),
    );
  }
}
