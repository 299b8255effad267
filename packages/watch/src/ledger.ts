import { HeapAllocator, IntBuffer, Table } from '@ordo-ecs/archetype/internal';
import { copyCells, forgetCells } from './cells.js';
import { Comparer } from './comparer.js';
import type { Group, Source } from './source.js';

/**
 * What a watcher has reported, and what it is about to. Both tables have a row for each slot, so an entity that
 * moves between archetypes keeps its place. A poll is `survey`, then the reports, then `commit`.
 */
export class Ledger {
  /** The entities as last reported. A slot without one has the handle 0. */
  readonly known: Table;
  /** The entities in `updates`, as they were when the poll began. */
  readonly fresh: Table;
  /** The slots of the known entities that no longer match, ascending. */
  readonly removals = new IntBuffer();
  removalCount = 0;
  /** The slots of the entities that are new or changed, in query order. */
  readonly updates = new IntBuffer();
  updateCount = 0;
  private readonly source: Source;
  private readonly comparers = new Map<Group, Comparer>();
  /** The row that each update came from. */
  private readonly rows = new IntBuffer();
  private knownCount = 0;

  constructor(source: Source) {
    this.source = source;
    this.known = new Table(source.components, new HeapAllocator());
    this.fresh = new Table(source.components, new HeapAllocator());
  }

  /** Lists the differences and copies the new values, so that handlers are free to change the world. */
  survey(): void {
    const groups = this.source.groups();
    let matchCount = 0;
    for (let index = 0; index < groups.length; index++) matchCount += groups[index].count;
    this.removalCount = this.updateCount = 0;
    if (matchCount > 0 && this.source.usedSlots > this.known.reserved) this.grow();
    this.rows.reserve(matchCount);
    this.updates.reserve(matchCount);
    let stayers = matchCount;
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index];
      if (this.comparers.get(group)?.isCurrent === false) this.comparers.delete(group);
      if (group.count > 0) stayers -= this.stage(group);
    }
    const gone = this.knownCount - stayers;
    if (gone > 0)
      this.removalCount = this.source.listGone(this.known.entities, this.removals.reserve(gone), gone);
  }

  /** Records that the first `removed` removals and the first `updated` updates have been reported. */
  commit(removed: number, updated: number): void {
    const { known, fresh } = this;
    const { entities } = known;
    const removals = this.removals.data;
    const slots = this.updates.data;
    for (let index = 0; index < removed; index++) {
      entities[removals[index]] = 0;
      known.dropReferences(removals[index], removals[index] + 1);
    }
    this.knownCount -= removed;
    for (let index = 0; index < updated; index++) if (entities[slots[index]] === 0) this.knownCount++;
    for (let index = 0; index < known.columns.length; index++) {
      copyCells(fresh.columns[index], slots, known.columns[index], slots, 0, updated);
      forgetCells(fresh.columns[index], slots, this.updateCount);
    }
  }

  /** Returns how many of the group's entities are not known. */
  private stage(group: Group): number {
    const { entities, columns } = group;
    const { slotMask } = this.source;
    const known = this.known.entities;
    const { fresh } = this;
    const rows = this.rows.data;
    const slots = this.updates.data;
    const start = this.updateCount;
    let comparer = this.comparers.get(group);
    if (comparer === undefined)
      this.comparers.set(group, (comparer = new Comparer(this.source, group, this.known)));
    const end = (this.updateCount = comparer.compare(rows, start));
    let newcomers = 0;
    for (let index = start; index < end; index++) {
      const entity = entities[rows[index]];
      const slot = (slots[index] = entity & slotMask);
      fresh.entities[slot] = entity;
      if (known[slot] !== entity) newcomers++;
    }
    for (let index = 0; index < columns.length; index++) {
      copyCells(columns[index], rows, fresh.columns[index + 1], slots, start, end);
    }
    return newcomers;
  }

  private grow(): void {
    const { known, fresh, source } = this;
    const rows = Math.min(Math.max(source.usedSlots, 2 * known.reserved, 16), source.capacity);
    if (!fresh.resize(rows, 0) || !known.resize(rows, known.reserved)) {
      throw new RangeError(`Out of memory for ${rows} rows of ${source.label}.`);
    }
  }
}
