import { isFailure } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import { Mirror } from './mirror.js';
import { Counters } from './storage.js';
import type { Storage } from './storage.js';
import { TableCopy } from './table-copy.js';

const isReclaimed = ({ archetype }: TableCopy) => archetype.isReclaimed;
const isLost = (table: TableCopy) => table.count > 0 && isReclaimed(table);

/** One captured state, in memory that the next capture uses again. Indexed loops keep it from allocating. */
export class Frame {
  private readonly storage: Storage;
  private isRenumbered = false;
  private readonly counters = new Counters();
  private readonly slotMirrors: readonly Mirror[];
  /** A copy for each archetype that had entities at some capture, and the same by archetype number. */
  private tables: TableCopy[] = [];
  private readonly byNumber: (TableCopy | undefined)[] = [];

  constructor(storage: Storage) {
    this.storage = storage;
    this.slotMirrors = storage.slotTables.map((table) => new Mirror(table));
  }

  /** Copies the world. It runs no user code, and if memory runs out the last capture is still whole. */
  capture(): void {
    const { storage, slotMirrors, tables } = this;
    const { archetypes, slotTables, usedSlots } = storage;
    for (let number = 1; number < archetypes.length; number++) {
      const archetype = archetypes[number];
      if (archetype.count === 0) continue;
      storage.observe(archetype);
      if (this.byNumber[archetype.id]?.archetype !== archetype)
        tables.push((this.byNumber[archetype.id] = new TableCopy(archetype)));
    }
    // Empty ones too, so that they let go of columns that compact() has replaced.
    for (let index = 0; index < tables.length; index++) tables[index].prepare();
    for (let index = 0; index < slotMirrors.length; index++)
      slotMirrors[index].prepare(slotTables[index], usedSlots);
    for (let index = 0; index < slotMirrors.length; index++) slotMirrors[index].capture(usedSlots);
    for (let index = 0; index < tables.length; index++) tables[index].capture();
    storage.readCounters(this.counters);
    if (tables.some(isReclaimed)) this.tables = tables.filter((table) => !isReclaimed(table));
    this.isRenumbered = false;
  }

  /** Runs a step on the copy of every archetype. */
  forEachTable(step: 'encode' | 'decode' | 'discard'): void {
    for (let index = 0; index < this.tables.length; index++) this.tables[index][step]();
  }

  /** Replaces the world's state, or fails without changing it. It runs no user code. */
  restore(): Failure | undefined {
    const { storage, slotMirrors, tables } = this;
    const refusal = tables.some(isLost) ? this.revive() : undefined;
    if (refusal !== undefined) return refusal;
    for (let index = 0; index < tables.length; index++) {
      const shortage = storage.reserve(tables[index].archetype, tables[index].count);
      if (shortage !== undefined) return shortage;
    }
    storage.reset(this.counters);
    for (let index = 0; index < slotMirrors.length; index++)
      slotMirrors[index].restore(storage.slotTables[index]);
    for (let index = 0; index < tables.length; index++) {
      const table = tables[index];
      if (table.count === 0) continue;
      table.restore();
      storage.markFilled(table.archetype, table.count);
      if (this.isRenumbered)
        storage.index(table.archetype.id, table.archetype.entities.subarray(0, table.count));
    }
    return undefined;
  }

  private revive(): Failure | undefined {
    const filled = this.tables.filter(({ count }) => count > 0);
    const archetypes = this.storage.revive(
      filled.map(({ archetype }) => archetype),
      filled.map(({ count }) => count),
    );
    if (isFailure(archetypes)) return archetypes;
    filled.forEach((table, index) => (this.byNumber[archetypes[index].id] = table.moveTo(archetypes[index])));
    this.isRenumbered = true;
    return undefined;
  }
}
