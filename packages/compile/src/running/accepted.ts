import { IntBuffer, RowNumbers, SlotSorter } from '@ordo-ecs/archetype/internal';
import type { Archetype, Matches, Store } from '@ordo-ecs/archetype/internal';
import type { Slab } from '@ordo-ecs/kernel/internal';
import type { Access, Selection } from '@ordo-ecs/query/internal';
import type { PassChanges, Transaction, Transfer } from '@ordo-ecs/transform/internal';
import { PARAMETER, wordFor } from '../lowering/layout.js';
import type { NewValues } from './new-values.js';
import { PagedChanges } from './paged-changes.js';
import type { VisitOrder } from './visit-order.js';
import { padded, type Visits } from './visits.js';
import type { Supply } from './workspace.js';

/** A byte of the column has the bits of four rows. This gathers those of a word. */
function sixteenRows(word: number): number {
  const pairs = (word | (word >>> 4)) & 0x00ff00ff;
  return (pairs | (pairs >>> 8)) & 0xffff;
}

function thirtyTwoRows(words: Int32Array, at: number): number {
  return (words[at] | words[at + 1]) === 0 ? 0 : sixteenRows(words[at]) | (sixteenRows(words[at + 1]) << 16);
}

/** The accepted entities of one archetype. */
class AcceptedGroup {
  count = 0;
  /** Whether they are all its rows, in order. They are then not listed, and may move by whole columns. */
  isWhole = false;
  /** The position of their entry. */
  start = 0;
  readonly handles = new IntBuffer();
  /** The row of each in that entry. */
  readonly rows = new IntBuffer();
}

/** Collects the entities that a compiled callback accepts, and gives them to a pass as its only matches. */
export class Accepted implements Supply, Matches {
  entities: Int32Array = new Int32Array(0);
  readonly start = 0;
  end = 0;
  readonly values: NewValues;
  private readonly store: Store;
  private readonly selection: Selection;
  private readonly visits: Visits;
  private readonly despawns: boolean;
  /** Whether the programs leave the sparse terms untested. */
  private readonly filtersLate: boolean;
  /** 0, 1, 2 and so on, which is the list of accepted matches for every transfer. */
  private readonly counting = new RowNumbers();
  /** By archetype number. */
  private readonly groups: (AcceptedGroup | undefined)[] = [];
  private readonly listed = new AcceptedGroup();
  private sorter: SlotSorter | undefined = undefined;
  /** Decided by the first commit, when the components are registered. It is `null` for changes that need a pass. */
  private paged: PagedChanges | null | undefined = undefined;
  private slab: Slab | undefined = undefined;
  /** Where the bits start among the slab's words. */
  private bits = 0;

  constructor(
    store: Store,
    { selection, terms }: Access,
    visits: Visits,
    values: NewValues,
    filtersLate: boolean,
  ) {
    this.store = store;
    this.selection = selection;
    this.visits = visits;
    this.values = values;
    this.despawns = terms.some(({ kind }) => kind === 'despawn');
    this.filtersLate = filtersLate;
  }

  bind(slab: Slab | undefined): void {
    this.values.bind(slab);
    this.slab = slab;
  }

  measure(): number {
    const { positions } = this.visits;
    return (positions >> 4) + this.values.measure(positions);
  }

  lay(words: Int32Array, at: number): void {
    const { positions } = this.visits;
    words[wordFor(PARAMETER.accepted)] = 4 * at;
    this.bits = at;
    // A program skips the rows among which it accepts none.
    words.fill(0, at, (at += positions >> 4));
    this.values.lay(words, at, positions);
  }

  has(position: number): boolean {
    return ((sixteenRows(this.slab!.words[this.bits + (position >> 4)]) >> (position & 15)) & 1) === 1;
  }

  /** Adds each accepted entity, with its position. */
  addTo(order: VisitOrder): void {
    const { archetypes } = this.visits;
    this.collect();
    for (let index = 0; index < archetypes.length; index++) {
      if (!this.select(archetypes[index])) continue;
      const { rows, count, isWhole, start } = this.groups[archetypes[index].id]!;
      for (let at = 0; at < count; at++) order.add(this.entities[at], start + (isWhole ? at : rows.data[at]));
    }
  }

  open(): readonly Archetype[] {
    return this.selection.archetypes();
  }

  select(archetype: Archetype): boolean {
    const group = this.groups[archetype.id];
    if (group === undefined || group.count === 0) return false;
    this.entities = group.isWhole ? archetype.entities : group.handles.data;
    this.end = group.count;
    return true;
  }

  /** Makes the changes, in a pass that has been prepared for all the matches. Returns how many entities change. */
  commit(transaction: Transaction, changes: PassChanges): number {
    if (this.paged === undefined) this.paged = this.pagedFor(changes);
    if (this.paged !== null) return this.commitPages(this.paged);
    this.collect();
    transaction.open(this);
    for (let index = 0; index < transaction.transferCount; index++) {
      const transfer = transaction.transfers[index];
      const { picks } = transfer;
      picks.picked = this.counting.upTo(picks.size);
      picks.pickedCount = picks.size;
      this.stage(transfer);
    }
    return transaction.close();
  }

  private pagedFor(changes: PassChanges): PagedChanges | null {
    const { store, values } = this;
    const untested = this.selection.clauses.filter(({ isPerEntity }) => isPerEntity && this.filtersLate);
    return PagedChanges.suits(store, changes, untested)
      ? new PagedChanges(store, changes, untested, values)
      : null;
  }

  private commitPages(paged: PagedChanges): number {
    const { visits } = this;
    paged.open(visits.positions);
    this.offer(paged, visits.list.data, 0, visits.listed, false);
    for (let index = 0, start = padded(visits.limit); index < visits.archetypes.length; index++) {
      const archetype = visits.archetypes[index];
      const rows = visits.rowsOf(archetype);
      if (rows > 0) this.offer(paged, archetype.entities, start, rows, archetype.isSettled);
      start += padded(rows);
    }
    return paged.commit();
  }

  private offer(
    paged: PagedChanges,
    entities: Int32Array,
    start: number,
    length: number,
    isSorted: boolean,
  ): void {
    const { words } = this.slab!;
    for (let first = 0, at = this.bits + (start >> 4); first < length; first += 32, at += 2) {
      const found = thirtyTwoRows(words, at);
      if (found !== 0) paged.accept(entities, first, start + first, found, isSorted && first + 32 <= length);
    }
  }

  private collect(): void {
    const { groups, visits } = this;
    while (groups.length < this.store.rows.byId.length) groups.push(undefined);
    for (let id = 0; id < groups.length; id++) if (groups[id] !== undefined) groups[id]!.count = 0;
    if (visits.listed > 0) this.collectListed();
    for (let index = 0, start = padded(visits.limit); index < visits.archetypes.length; index++) {
      const archetype = visits.archetypes[index];
      const rows = visits.rowsOf(archetype);
      if (rows > 0) this.collectRows(archetype, start);
      start += padded(rows);
    }
  }

  /** Lists, in a group, the accepted ones of so many entities from a position on. */
  private read(group: AcceptedGroup, entities: Int32Array, start: number, length: number): void {
    const { words } = this.slab!;
    const handles = group.handles.reserve(length);
    const rows = group.rows.reserve(length);
    let count = 0;
    for (let first = 0, at = this.bits + (start >> 4); first < length; first += 32, at += 2) {
      for (let found = thirtyTwoRows(words, at); found !== 0; found &= (found - 1) | 0) {
        const row = first + 31 - Math.clz32(found & (-found | 0));
        rows[count] = row;
        handles[count++] = entities[row];
      }
    }
    group.count = count;
  }

  private acceptsAll(start: number, length: number): boolean {
    const { words } = this.slab!;
    let row = 0;
    while (row + 16 <= length && words[this.bits + ((start + row) >> 4)] === 0x0f0f0f0f) row += 16;
    while (row < length && this.has(start + row)) row++;
    return row === length;
  }

  private collectRows(archetype: Archetype, start: number): void {
    const group = (this.groups[archetype.id] ??= new AcceptedGroup());
    const { filter } = this.selection;
    group.start = start;
    group.count = archetype.end;
    group.isWhole = archetype.isSettled && filter === undefined && this.acceptsAll(start, archetype.end);
    if (group.isWhole) return;
    this.read(group, archetype.entities, start, archetype.end);
    const handles = group.handles.data;
    if (this.filtersLate) group.count = filter!.apply(archetype, handles, 0, group.count, handles, 0);
    if (this.despawns && archetype.sortedEnd < archetype.end) this.sort(handles, group.count);
    if (!this.filtersLate || !this.values.vary) return;
    const { rowOf, slotMask } = this.store.rows;
    const rows = group.rows.data;
    for (let index = 0; index < group.count; index++) rows[index] = rowOf[handles[index] & slotMask];
  }

  private collectListed(): void {
    const { listed, visits } = this;
    const { archetypeOf, slotMask, byId } = this.store.rows;
    this.read(listed, visits.list.data, 0, visits.listed);
    for (let index = 0; index < listed.count; index++) {
      const handle = listed.handles.data[index];
      const id = archetypeOf[handle & slotMask];
      const group = (this.groups[id] ??= new AcceptedGroup());
      if (group.count === 0) {
        const most = Math.min(listed.count - index, byId[id].count);
        group.isWhole = false;
        group.start = 0;
        group.handles.reserve(most);
        group.rows.reserve(most);
      }
      group.rows.data[group.count] = listed.rows.data[index];
      group.handles.data[group.count++] = handle;
    }
    if (!this.despawns || visits.isListSorted) return;
    for (let id = 0; id < this.groups.length; id++) {
      const group = this.groups[id];
      if (group !== undefined) this.sort(group.handles.data, group.count);
    }
  }

  /** Overwrites the defaults that the pass has set out. An `ensure` stages nothing for an archetype that has it. */
  private stage({ source, staged: components, table, picks: { base } }: Transfer): void {
    const { rows, count, isWhole, start } = this.groups[source.id]!;
    const counting = this.counting.upTo(count);
    for (let index = 0; index < components.length; index++)
      this.values.copy(
        components[index],
        start,
        isWhole ? counting : rows.data,
        count,
        table,
        base,
        counting,
      );
  }

  /** The order in which entities are destroyed decides the handles of later ones. */
  private sort(handles: Int32Array, count: number): void {
    const { pool } = this.store;
    for (let index = 0; index < count; index++) handles[index] &= pool.slotMask;
    (this.sorter ??= new SlotSorter(pool.capacity)).sort(handles, count);
    for (let index = 0; index < count; index++) handles[index] = pool.handles[handles[index]];
  }
}
