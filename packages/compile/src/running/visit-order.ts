import { IntBuffer, SlotSorter, type Store } from '@ordo-ecs/archetype/internal';
import type { Access, Matcher } from '@ordo-ecs/query/internal';
import type { Visits } from './visits.js';

export const setsOrder = ({ terms }: Access): boolean =>
  terms.some(({ extension }) => extension !== undefined && 'order' in extension);

/** Writes the slots of all the matches of terms that set an order, and returns how many there are. */
export function listSlots(matcher: Matcher, slotMask: number, out: Int32Array): number {
  const archetypes = matcher.open();
  let count = 0;
  for (let index = 0; index < archetypes.length; index++) {
    if (!matcher.select(archetypes[index])) continue;
    const { entities, start, end } = matcher;
    for (let at = start; at < end; at++) out[count++] = entities[at] & slotMask;
  }
  return count;
}

/** Sorts some of the entities that programs have visited into the order in which `each` or `where` would come to them. */
export class VisitOrder {
  /** How many entities have been added. After a sort, these are their slots and their items. */
  count = 0;
  readonly slots = new IntBuffer();
  readonly items = new IntBuffer();
  /** By slot, until the sort: one more than the item. */
  private readonly marks = new IntBuffer();
  private readonly store: Store;
  private readonly visits: Visits;
  /** Whether archetypes play no part. */
  private readonly isBySlot: boolean;
  /** For terms that set an order. */
  private readonly matcher: Matcher | undefined;
  /** The slots of all the matches, as the matcher gave them. */
  private readonly ordered = new IntBuffer();
  private orderedCount = 0;
  private sorter: SlotSorter | undefined = undefined;
  /** By archetype number. */
  private readonly places = new IntBuffer();

  constructor(store: Store, access: Access, visits: Visits, isQuery: boolean) {
    this.store = store;
    this.visits = visits;
    this.isBySlot = isQuery && access.isLoose;
    this.matcher = setsOrder(access) ? access.makeMatcher() : undefined;
  }

  /** Call it before the visits are opened: it may pack rows, and an order is that of the start of a loop. */
  open(): void {
    const { matcher } = this;
    if (matcher === undefined) return;
    const { inUse, slotMask } = this.store.pool;
    this.orderedCount = listSlots(matcher, slotMask, this.ordered.reserve(inUse));
  }

  /** Whether it is that of the run's positions. */
  isByPosition(): boolean {
    const { archetypes, listed, mostRows } = this.visits;
    if (this.matcher !== undefined || this.isBySlot) return false;
    // With no rows to visit, the list may have entities of any archetype.
    if (listed > 0 && mostRows === 0) return false;
    for (let index = 0; index < archetypes.length; index++)
      if (archetypes[index].sortedEnd < archetypes[index].end) return false;
    return true;
  }

  start(): void {
    const { used } = this.store.pool;
    this.marks.reserve(used);
    this.slots.reserve(used);
    this.items.reserve(used);
    this.count = 0;
  }

  /** Adds an entity with a number that is not negative, unless it has one already. */
  add(entity: number, item: number): void {
    const slot = entity & this.store.pool.slotMask;
    const marks = this.marks.data;
    if (marks[slot] !== 0) return;
    marks[slot] = item + 1;
    this.slots.data[this.count++] = slot;
  }

  sort(): void {
    const { count } = this;
    const marks = this.marks.data;
    const slots = this.slots.data;
    const items = this.items.data;
    const ordered = this.ordered.data;
    if (this.matcher === undefined) this.sortByHome(slots, count);
    for (let index = 0, found = 0; index < this.orderedCount; index++)
      if (marks[ordered[index]] !== 0) slots[found++] = ordered[index];
    for (let index = 0; index < count; index++) {
      items[index] = marks[slots[index]] - 1;
      marks[slots[index]] = 0;
    }
  }

  private sortByHome(slots: Int32Array, count: number): void {
    const { archetypeOf, byId } = this.store.rows;
    const { archetypes } = this.visits;
    (this.sorter ??= new SlotSorter(this.store.pool.capacity)).sort(slots, count);
    if (this.isBySlot || archetypes.length === 1) return;
    const places = this.places.reserve(byId.length);
    const sorted = this.items.data;
    for (let index = 0; index < archetypes.length; index++) places[archetypes[index].id] = 0;
    for (let index = 0; index < count; index++) places[archetypeOf[(sorted[index] = slots[index])]]++;
    for (let index = 0, place = 0; index < archetypes.length; index++) {
      const size = places[archetypes[index].id];
      places[archetypes[index].id] = place;
      place += size;
    }
    for (let index = 0; index < count; index++) slots[places[archetypeOf[sorted[index]]]++] = sorted[index];
  }
}
