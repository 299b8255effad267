import { ROW_MASK, Tiered, share } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { EntityPool } from '@ordo-ecs/entity';
import { DEFAULTS } from '../components/payload.js';
import type { Payload } from '../components/payload.js';
import type { RowCopy } from '../fields/kind.js';
import type { AnyComponent } from '../schema/types.js';
import { makeRowCopy, pairColumns } from '../tables/copy-rows.js';
import { lowestBit } from '../tables/slot-sorter.js';
import { Table } from '../tables/table.js';
import { bindFilter } from './filter.js';
import type { Filter } from './filter.js';
import type { SparseRules } from './rules.js';
import { Mark } from './slot-marks.js';
import type { Follower, SlotMarks } from './slot-marks.js';

/** What a set needs from its store. */
export interface SparseHost {
  readonly pool: EntityPool;
  readonly specialiser: Specialiser;
  readonly marks: SlotMarks;
  readonly totals: { totalAdds: number; totalRemoves: number };
}

/**
 * The entities that have one sparse component, and their values. Slots are in pages of 32, and only pages that are
 * in use have rows:
 *
 * ```text
 * pageOf[slot >> 5]         the slot's page. Page 0 is shared by all slots that have none, and is always empty
 * bits[page]                a bit for each of the page's slots that has the component
 * page * 32 + (slot & 31)   the slot's row in `table`
 * inUse[slot >> 10]         a bit for each entry of `pageOf` that is not 0, so that listing skips the rest
 * ```
 *
 * A value never moves while its entity has the component. Empty pages are taken back when they are next met.
 */
export class SparseSet implements Follower {
  readonly component: AnyComponent;
  readonly table: Table;
  /** One row of defaults, and rows for other values that are about to be copied in. */
  readonly models: Table;
  rules: SparseRules | undefined = undefined;
  /** For an owned field, which has to hear of a link that goes with its target. */
  onLoss: ((slot: number) => void) | undefined = undefined;
  count = 0;
  pageOf = new Int32Array(0);
  bits = new Int32Array(1);
  readonly filter: Tiered<Filter>;
  private readonly initialiser: Tiered<RowCopy> | undefined;
  readonly totals: SparseHost['totals'];
  private inUse = new Int32Array(0);
  /** Pages below this have been handed out. */
  pageCount = 1;
  readonly freePages: number[] = [];
  private readonly host: SparseHost;
  readonly mark: Mark;

  constructor(host: SparseHost, component: AnyComponent, models: Table) {
    this.host = host;
    this.mark = new Mark(host.marks, this);
    this.component = component;
    this.models = models;
    this.table = new Table([component], false);
    this.resize(1);
    this.totals = host.totals;
    const { specialiser, pool } = host;
    const defaults = pairColumns(models, this.table, [component]);
    this.initialiser = component.isTag
      ? undefined
      : new Tiered(specialiser, [this.table], (copy) => makeRowCopy(defaults, copy)!);
    this.filter = new Tiered(specialiser, [this.table], (copy) =>
      copy(bindFilter)(this.pageOf, this.bits, pool.slotMask, ROW_MASK),
    );
  }

  has(slot: number): boolean {
    return ((this.bits[this.pageAt(slot)] >> slot) & 1) !== 0;
  }

  /** The row of a slot that has the component. */
  rowOf(slot: number): number {
    return (this.pageOf[slot >> 5] << 5) | (slot & 31);
  }

  /** Gives a slot the component with the values of a model row. Returns `false`, unchanged, if it has it already. */
  add(slot: number, model: number): boolean {
    const row = this.claim(slot);
    if (row >= 0 && this.initialiser !== undefined) this.initialiser.for(1)(model, row);
    return row >= 0;
  }

  /** Adds the component if the slot lacks it, and writes the values that the payload has. */
  put(slot: number, payload: Payload): void {
    this.add(slot, DEFAULTS);
    payload.write(this.table.columns, 0, this.rowOf(slot));
  }

  /**
   * Gives the component to `entities[picked[n]]` for each `n` below `count`, and writes the rows for their values
   * to `rows`. With `keeps`, an entity that has it already gets row 0, which belongs to none.
   */
  addMany(entities: Int32Array, picked: Int32Array, count: number, rows: Int32Array, keeps: boolean): void {
    const { slotMask } = this.host.pool;
    for (let index = 0; index < count; index++) {
      const slot = entities[picked[index]] & slotMask;
      const row = this.claim(slot);
      rows[index] = row >= 0 ? row : keeps ? 0 : this.rowOf(slot);
    }
  }

  /** Takes the component from a slot, if it has it. */
  remove(slot: number): void {
    const page = this.pageAt(slot);
    const members = this.bits[page];
    if ((members & (1 << slot)) === 0) return;
    this.bits[page] = members ^ (1 << slot);
    this.count--;
    this.totals.totalRemoves++;
    if (this.table.hasReferences === false) return;
    this.table.dropReferences(this.rowOf(slot), this.rowOf(slot) + 1);
    this.onLoss?.(slot);
  }

  removeMany(entities: Int32Array, picked: Int32Array, count: number): void {
    const { slotMask } = this.host.pool;
    for (let index = 0; index < count; index++) this.remove(entities[picked[index]] & slotMask);
  }

  release(slot: number): void {
    this.remove(slot);
  }

  /** Writes the handles of the members to `out`, in slot order. It takes time for each page in use, not each slot. */
  list(out: Int32Array | null): void {
    const { inUse, pageOf, bits } = this;
    const { handles } = this.host.pool;
    let length = 0;
    for (let group = 0; group < inUse.length; group++) {
      for (let words = inUse[group]; words !== 0; words &= (words - 1) | 0) {
        const word = (group << 5) | lowestBit(words);
        let members = bits[pageOf[word]];
        if (members === 0) this.freePage(word);
        if (out === null) continue;
        for (; members !== 0; members &= (members - 1) | 0)
          out[length++] = handles[(word << 5) | lowestBit(members)];
      }
    }
  }

  /** Gives back the memory that the members do not need. */
  compact(): void {
    this.list(null);
    const { pageOf, bits, table, freePages } = this;
    const kept = this.pageCount - freePages.length;
    const gaps = freePages.filter((page) => page < kept);
    const copyRow = makeRowCopy(pairColumns(table, table), share);
    let words = 0;
    pageOf.forEach((page, word) => {
      if (page > 0) words = word + 1;
      if (page < kept) return;
      const gap = (pageOf[word] = gaps.pop()!);
      bits[gap] = bits[page];
      for (let row = 0; row < 32; row++) copyRow?.((page << 5) | row, (gap << 5) | row);
    });
    freePages.length = 0;
    this.pageCount = kept;
    this.cover(words);
    this.resize(kept);
  }

  pageAt(slot: number): number {
    const { pageOf } = this;
    return slot >> 5 < pageOf.length ? pageOf[slot >> 5] : 0;
  }

  /** Makes a slot a member, and returns the row for its values, or -1 if it is one already. */
  private claim(slot: number): number {
    const page = this.pageAt(slot) || this.addPage(slot);
    const members = this.bits[page];
    if ((members & (1 << slot)) !== 0) return -1;
    this.bits[page] = members | (1 << slot);
    this.mark.set(slot);
    this.count++;
    this.totals.totalAdds++;
    return (page << 5) | (slot & 31);
  }

  /** Gives a slot's word a page, which may be taken back until it has a member. */
  addPage(slot: number): number {
    this.mark.join();
    const word = slot >> 5;
    const allWords = (this.host.pool.capacity + 31) >> 5;
    if (word >= this.pageOf.length) this.cover(Math.min(word + 8 + (word >> 2), allWords));
    if (this.freePages.length === 0 && this.pageCount === this.bits.length) {
      this.list(null);
      const limit = allWords + 1;
      // A search that frees only a few pages would be repeated too soon.
      if (this.freePages.length * 4 < this.pageCount && this.pageCount < limit)
        this.resize(Math.min(2 * this.pageCount, limit));
    }
    this.inUse[word >> 5] |= 1 << word;
    return (this.pageOf[word] = this.freePages.pop() ?? this.pageCount++);
  }

  private freePage(word: number): void {
    this.freePages.push(this.pageOf[word]);
    this.pageOf[word] = 0;
    this.inUse[word >> 5] &= ~(1 << word);
  }

  /** Makes `pageOf` this long. */
  cover(words: number): void {
    this.pageOf = resized(this.pageOf, words);
    this.inUse = resized(this.inUse, (words + 31) >> 5);
    for (const dependent of this.table.dependents) dependent.forget();
  }

  /** Reallocates for this many pages. */
  resize(pages: number): void {
    const bits = resized(this.bits, pages);
    this.table.resizeOrThrow(pages << 5, Math.min(this.table.reserved, pages << 5));
    this.bits = bits;
  }
}

/** A copy of another length. */
export function resized(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const result = new Int32Array(length);
  result.set(array.subarray(0, length));
  return result;
}
