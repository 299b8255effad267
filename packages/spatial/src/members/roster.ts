import { IntBuffer, RowNumbers, SlotSorter } from '@ordo-ecs/archetype/internal';
import type { Archetype, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import type { Matcher } from '@ordo-ecs/query/internal';

/** Sorting one entity costs about as much as looking at this many slots. */
const SLOTS_PER_SORTED_ENTITY = 4;

/** Lists the entities that match, archetype by archetype, and finds their slot order. It moves no row. */
export class MatchRoster {
  count = 0;
  entities: Int32Array = new Int32Array(0);
  /** Each entity's row in its archetype. */
  rows = this.entities;
  /** The entities' places in those lists, in slot order. */
  order = this.entities;
  archetypes: readonly Archetype[] = [];
  /** Where each archetype's entities start in the lists, and then where the last one's end. */
  readonly starts = new IntBuffer();
  private isAscending = true;
  private readonly store: Store;
  private readonly matcher: Matcher;
  private readonly sequence = new RowNumbers();
  private readonly ownEntities = new IntBuffer();
  private readonly ownRows = new IntBuffer();
  private readonly sparseRows = new IntBuffer();
  private readonly ownOrder = new IntBuffer();
  private readonly placeOfSlot = new IntBuffer();
  private sorter: SlotSorter | undefined = undefined;

  constructor(store: Store, matcher: Matcher) {
    this.store = store;
    this.matcher = matcher;
  }

  list(): void {
    const { matcher } = this;
    const archetypes = (this.archetypes = matcher.open());
    const starts = this.starts.reserve(archetypes.length + 1);
    let most = 0;
    for (let index = 0; index < archetypes.length; index++) most += archetypes[index].count;
    this.count = 0;
    this.isAscending = true;
    for (let index = 0; index < archetypes.length; index++) {
      if (matcher.select(archetypes[index], false)) this.add(archetypes[index], most);
      starts[index + 1] = this.count;
    }
    this.order = this.isAscending ? this.sequence.upTo(this.count) : this.sortBySlot();
  }

  /** Each entity's row in a sparse set. The list is good until the next call. */
  rowsIn(set: SparseSet): Int32Array {
    const { slotMask } = this.store.pool;
    const { entities, count } = this;
    const rows = this.sparseRows.reserve(count);
    for (let index = 0; index < count; index++) rows[index] = set.rowOf(entities[index] & slotMask);
    return rows;
  }

  /** Adds what the matcher has selected. All the archetypes together hold `most` entities. */
  private add(archetype: Archetype, most: number): void {
    const { entities, start, end, driver } = this.matcher;
    if (entities === archetype.entities && archetype.isSettled && end === most) {
      // The usual case, in which one archetype's own rows are the list.
      this.entities = entities;
      this.rows = this.sequence.upTo(most);
      this.count = most;
      return;
    }
    this.entities = this.ownEntities.reserve(driver?.count ?? most);
    this.rows = this.ownRows.reserve(driver?.count ?? most);
    this.count = this.append(entities, start, end, entities === archetype.entities);
  }

  /** Returns the new count. Code after the loop would have Node 20 compile it and drop it again, frame after frame. */
  private append(matches: Int32Array, start: number, end: number, areRows: boolean): number {
    const { slotMask, rowOf } = this.store.rows;
    const { entities, rows } = this;
    let { count } = this;
    let previous = count > 0 ? entities[count - 1] & slotMask : 0;
    for (let index = start; index < end; index++) {
      const entity = matches[index];
      const slot = entity & slotMask;
      // A hole keeps the bare slot of the entity that left it.
      if (entity === slot) continue;
      entities[count] = entity;
      rows[count++] = areRows ? index : rowOf[slot];
      if (slot < previous) this.isAscending = false;
      previous = slot;
    }
    return count;
  }

  private sortBySlot(): Int32Array {
    const { slotMask, used, capacity } = this.store.pool;
    const { entities, count } = this;
    const order = this.ownOrder.reserve(count + 1);
    const placeOfSlot = this.placeOfSlot.reserve(used);
    const isDense = used <= SLOTS_PER_SORTED_ENTITY * count;
    if (isDense) placeOfSlot.fill(-1, 0, used);
    for (let index = 0; index < count; index++) placeOfSlot[entities[index] & slotMask] = index;
    if (isDense) {
      for (let slot = 0, rank = 0; slot < used; slot++) {
        const place = placeOfSlot[slot];
        order[rank] = place;
        rank += ~place >>> 31;
      }
    } else {
      for (let index = 0; index < count; index++) order[index] = entities[index] & slotMask;
      (this.sorter ??= new SlotSorter(capacity)).sort(order, count);
      for (let rank = 0; rank < count; rank++) order[rank] = placeOfSlot[order[rank]];
    }
    return order;
  }
}
