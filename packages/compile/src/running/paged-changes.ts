import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer, type ListCopier, type SparseSet, type Store } from '@ordo-ecs/archetype/internal';
import { DEFAULTS } from '@ordo-ecs/archetype/internal';
import type { Clause } from '@ordo-ecs/query/internal';
import type { PassChanges } from '@ordo-ecs/transform/internal';
import type { NewValues } from './new-values.js';

/** The words of a batch, which is some slots of one page: the page's first slot, a bit for each, and that first slot's position. */
const SLOT = 0;
const MASK = 1;
const POSITION = 2;
const BATCH = 3;

const lowestBit = (word: number) => 31 - Math.clz32(word & (-word | 0));

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

interface Gain {
  readonly set: SparseSet;
  /** Whether an entity that has the component keeps its values. */
  readonly keeps: boolean;
  /** For a component to which the callback does not give every value. */
  readonly defaults: ListCopier | undefined;
}

/**
 * Makes the changes of a transformer that adds and removes only sparse components of numbers. No row moves and nothing
 * can be refused, so it needs no pass, and neighbouring slots change a page at a time (scattered).
 */
export class PagedChanges {
  private readonly store: Store;
  private readonly slotMask: number;
  private readonly values: NewValues;
  private readonly tests: readonly { readonly set: SparseSet; readonly flip: number }[];
  private readonly gains: readonly Gain[];
  private readonly losses: readonly SparseSet[];
  private readonly batches = new IntBuffer();
  private length = 0;
  private readonly rows = new IntBuffer();
  private readonly positions = new IntBuffer();
  private readonly zeros = new IntBuffer();

  /** `untested` is what an accepted entity must still meet. */
  static suits(
    { registry }: Store,
    { added, removed, despawns }: PassChanges,
    untested: readonly Clause[],
  ): boolean {
    const isPlain = (component: AnyComponent) => {
      const set = registry.sparseSetOf(component);
      return set !== undefined && set.rules === undefined && !set.table.hasReferences;
    };
    return (
      !despawns &&
      [...added, ...removed].every(isPlain) &&
      untested.every(({ components, via }) => components.length === 1 && !via)
    );
  }

  constructor(store: Store, changes: PassChanges, untested: readonly Clause[], values: NewValues) {
    const { registry, edges, pool } = store;
    const setOf = (component: AnyComponent) => registry.sparseSetOf(component)!;
    this.store = store;
    this.slotMask = pool.slotMask;
    this.values = values;
    this.tests = untested.map(({ components, isNegated }) => ({
      set: setOf(components[0]),
      flip: isNegated ? -1 : 0,
    }));
    this.losses = changes.removed.map(setOf);
    this.gains = changes.added.map((component) => {
      const set = setOf(component);
      const size = component.fields.reduce((sum, { kind }) => sum + kind.stride, 0);
      const defaults =
        values.placesOf(component).length < size
          ? edges.delivery(set.models, set.table, [registry.find(component)!], 'both')
          : undefined;
      return { set, keeps: !changes.inserted.includes(component), defaults };
    });
  }

  /** Starts to take in up to so many accepted entities. */
  open(most: number): void {
    this.batches.reserve(BATCH * most);
    this.length = 0;
  }

  /** Takes in those of 32 entities that `found` has bits for. `isSorted` says that they are there, in slot order. */
  accept(entities: Int32Array, first: number, position: number, found: number, isSorted: boolean): void {
    const { slotMask } = this;
    const lowest = entities[first] & slotMask;
    if (isSorted && (entities[first + 31] & slotMask) === lowest + 31) {
      const offset = lowest & 31;
      this.add(lowest - offset, found << offset, position - offset);
      if (offset > 0) this.add(lowest - offset + 32, found >>> (32 - offset), position - offset + 32);
      return;
    }
    for (; found !== 0; found &= (found - 1) | 0) {
      const row = lowestBit(found);
      const slot = entities[first + row] & slotMask;
      this.add(slot & ~31, 1 << slot, position + row - (slot & 31));
    }
  }

  /** Makes the changes, and returns how many entities they are for. */
  commit(): number {
    const { tests, losses, gains, length } = this;
    const batches = this.batches.data;
    for (let index = 0; index < tests.length; index++) this.test(tests[index].set, tests[index].flip);
    let count = 0;
    for (let at = 0; at < length; at += BATCH) count += countBits(batches[at + MASK]);
    for (let index = 0; index < losses.length; index++) this.lose(losses[index]);
    for (let index = 0; count > 0 && index < gains.length; index++) this.gain(gains[index], count);
    return count;
  }

  private add(slot: number, mask: number, position: number): void {
    const { length } = this;
    const batches = this.batches.data;
    if (mask === 0) return;
    if (
      length > 0 &&
      batches[length - BATCH + SLOT] === slot &&
      batches[length - BATCH + POSITION] === position
    ) {
      batches[length - BATCH + MASK] |= mask;
      return;
    }
    batches[length + SLOT] = slot;
    batches[length + MASK] = mask;
    batches[length + POSITION] = position;
    this.length = length + BATCH;
  }

  private test(set: SparseSet, flip: number): void {
    const { length } = this;
    const { bits } = set;
    const batches = this.batches.data;
    for (let at = 0; at < length; at += BATCH)
      batches[at + MASK] &= bits[set.pageAt(batches[at + SLOT])] ^ flip;
  }

  private lose(set: SparseSet): void {
    const { length } = this;
    const { bits } = set;
    const batches = this.batches.data;
    let count = 0;
    for (let at = 0; at < length; at += BATCH) {
      const page = set.pageAt(batches[at + SLOT]);
      const lost = bits[page] & batches[at + MASK];
      bits[page] ^= lost;
      count += countBits(lost);
    }
    set.count -= count;
    set.totals.totalRemoves += count;
  }

  private gain({ set, keeps, defaults }: Gain, most: number): void {
    const { length } = this;
    const batches = this.batches.data;
    const rows = this.rows.reserve(most);
    const positions = this.positions.reserve(most);
    const { bit } = set.mark.join();
    const marked = this.store.lifecycle.marks.open();
    let count = 0;
    for (let at = 0; at < length; at += BATCH) {
      const slot = batches[at + SLOT];
      const mask = batches[at + MASK];
      if (mask === 0) continue;
      const page = set.pageAt(slot) || set.addPage(slot);
      const gained = mask & ~set.bits[page];
      const position = batches[at + POSITION];
      set.bits[page] |= mask;
      // At once, so that the counts are right if there is no memory for the next page.
      set.count += countBits(gained);
      set.totals.totalAdds += countBits(gained);
      for (let given = keeps ? gained : mask; given !== 0; given &= (given - 1) | 0) {
        const lane = lowestBit(given);
        marked[slot + lane] |= bit;
        rows[count] = (page << 5) | lane;
        positions[count++] = position + lane;
      }
    }
    defaults?.for(count)(this.zeros.reserve(count), rows, count, DEFAULTS, 0);
    this.values.copy(set.component, 0, positions, count, set.table, 0, rows);
  }
}
