import { IntBuffer, Sequence, SlotSorter } from '@ordo-ecs/archetype/internal';
import type { Archetype, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import type { Matcher } from '@ordo-ecs/query/internal';

/** Lists the entities that match, archetype by archetype, and ranks them by slot. It moves no row. */
export class Roster {
  count = 0;
  readonly entities = new IntBuffer();
  /** Each entity's row in its archetype. */
  readonly rows = new IntBuffer();
  /** Each entity's place in slot order. */
  ranks: Int32Array = new Int32Array(0);
  archetypes: readonly Archetype[] = [];
  /** Where each archetype's entities start in the lists, and then where the last one's end. */
  readonly starts = new IntBuffer();
  private readonly store: Store;
  private readonly matcher: Matcher;
  private readonly sequence = new Sequence();
  private readonly slots = new IntBuffer();
  private readonly rankOfSlot = new IntBuffer();
  private readonly sparseRows = new IntBuffer();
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
    most = Math.min(most, matcher.driver?.count ?? most);
    this.entities.reserve(most);
    this.rows.reserve(most);
    this.count = 0;
    for (let index = 0; index < archetypes.length; index++) {
      if (matcher.select(archetypes[index], false)) this.append(matcher.entities, matcher.start, matcher.end);
      starts[index + 1] = this.count;
    }
    this.ranks = this.isAscending() ? this.sequence.upTo(this.count) : this.rank();
  }

  /** Each entity's row in a sparse set. The list is good until the next call. */
  rowsIn(set: SparseSet): Int32Array {
    const { slotMask } = this.store.pool;
    const entities = this.entities.data;
    const rows = this.sparseRows.reserve(this.count);
    for (let index = 0; index < this.count; index++) rows[index] = set.rowOf(entities[index] & slotMask);
    return rows;
  }

  private append(matches: Int32Array, start: number, end: number): void {
    const { slotMask, rowOf } = this.store.rows;
    const entities = this.entities.data;
    const rows = this.rows.data;
    let { count } = this;
    for (let index = start; index < end; index++) {
      const entity = matches[index];
      const slot = entity & slotMask;
      // A hole keeps the bare slot of the entity that left it.
      if (entity === slot) continue;
      entities[count] = entity;
      rows[count++] = rowOf[slot];
    }
    this.count = count;
  }

  private isAscending(): boolean {
    const { slotMask } = this.store.pool;
    const entities = this.entities.data;
    for (let index = 1; index < this.count; index++) {
      if ((entities[index] & slotMask) < (entities[index - 1] & slotMask)) return false;
    }
    return true;
  }

  private rank(): Int32Array {
    const { slotMask, used, capacity } = this.store.pool;
    const { count } = this;
    const entities = this.entities.data;
    const slots = this.slots.reserve(count);
    const rankOfSlot = this.rankOfSlot.reserve(used);
    for (let index = 0; index < count; index++) slots[index] = entities[index] & slotMask;
    (this.sorter ??= new SlotSorter(capacity)).sort(slots, count);
    for (let rank = 0; rank < count; rank++) rankOfSlot[slots[rank]] = rank;
    for (let index = 0; index < count; index++) slots[index] = rankOfSlot[entities[index] & slotMask];
    return slots;
  }
}
