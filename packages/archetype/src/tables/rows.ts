import type { Specialiser } from '@ordo-ecs/codegen';
import type { Failure } from '@ordo-ecs/core';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { Archetype, describeShape } from './archetype.js';
import { Reorderer } from './reorder.js';

const FIRST_RESERVATION = 16;

/** Where each entity's row is, and how many rows each archetype has room for. Nothing here checks its caller. */
export class RowStore {
  /** By slot: the archetype's number. It is 0, the empty set, for a free slot too. */
  readonly archetypeOf: Uint16Array<ArrayBuffer>;
  /** By slot: the row, or the last one that the slot had. */
  readonly rowOf: Int32Array<ArrayBuffer>;
  /** The entities without components. They are counted here, and `entities` is only a list for a pass or a prefab to fill. */
  readonly empty: Archetype;
  /** In the order that they were made. */
  readonly archetypes: Archetype[];
  /** By number. A number that is free gives the empty set. */
  readonly byId: Archetype[];
  /** Goes up whenever an archetype is made or reclaimed. */
  version = 0;
  /** Goes up whenever archetypes are reclaimed. */
  reclaimCount = 0;
  /** Called then, so that caches which live as long as the world drop what they hold for those archetypes. */
  readonly sweepers: (() => void)[] = [];
  readonly slotMask: number;
  totalAdds = 0;
  totalRemoves = 0;
  totalReservations = 0;
  /** How many calls are running that will end in `announce`. */
  openChanges = 0;
  private readonly unannounced: (() => void)[] = [];
  /** Completes the changes of a call that has ended, before anything is logged. */
  finishCall: (() => void) | undefined = undefined;
  private readonly freeIds: number[] = [];
  private readonly pool: EntityPool;
  private readonly reorderer: Reorderer;

  constructor(pool: EntityPool, specialiser: Specialiser) {
    this.pool = pool;
    this.slotMask = pool.slotMask;
    this.archetypeOf = new Uint16Array(pool.capacity);
    this.rowOf = new Int32Array(pool.capacity);
    this.empty = new Archetype(0, [], pool.slotMask);
    this.archetypes = [this.empty];
    this.byId = [this.empty];
    this.reorderer = new Reorderer(pool, this.rowOf, specialiser);
  }

  homeOf(entity: Entity): Archetype {
    return this.byId[this.archetypeOf[entity & this.slotMask]];
  }

  /** Makes sure that the archetype can hold `count` entities, in at most one reservation. */
  reserve(archetype: Archetype, count: number): Failure | undefined {
    return count <= archetype.reserved ? undefined : this.grow(archetype, count);
  }

  /** The end of `store.change`. It logs what happened: a log sink may change the world, so it cannot run any sooner. */
  announce(): void {
    this.finishCall?.();
    if (this.unannounced.length > 0) for (const log of this.unannounced.splice(0)) log();
    this.pool.announce();
  }

  /** Makes `count` spare rows in an archetype that has reserved enough, by settling it if holes are in the way. */
  makeSpare(archetype: Archetype, count: number): void {
    if (archetype.count === 0 || archetype.end + count > archetype.reserved) this.settle(archetype);
  }

  /** Packs the rows into slot order. */
  settle(archetype: Archetype): void {
    if (archetype === this.empty) return;
    if (archetype.count === 0) archetype.markSettled(0);
    else if (!archetype.isSettled) this.reorderer.settle(archetype);
  }

  /** Gives an entity a row where `admit` found none, or returns -1 if the archetype is full. */
  admitCrowded(target: Archetype, entity: number): number {
    const row = target.admitToVacancy(entity);
    if (row >= 0 || target.count === target.reserved) return row;
    this.settle(target);
    return target.admit(target.entities, entity, target.end);
  }

  /** The number for a new archetype. */
  nextId(): number {
    return this.freeIds.at(-1) ?? this.byId.length;
  }

  /** Adds an archetype that has the number from `nextId`. */
  add(archetype: Archetype): void {
    this.freeIds.pop();
    this.byId[archetype.id] = archetype;
    this.archetypes.push(archetype);
    this.version++;
  }

  /** Drops empty archetypes, and frees their memory. */
  reclaim(dropped: readonly Archetype[]): void {
    if (dropped.length === 0) return;
    for (const archetype of dropped) {
      archetype.isReclaimed = true;
      archetype.markSettled(0);
      archetype.resize(0, 0);
      archetype.releaseScratch();
      this.reorderer.forget(archetype);
      this.byId[archetype.id] = this.empty;
      this.freeIds.push(archetype.id);
    }
    let length = 0;
    for (const archetype of this.archetypes)
      if (!archetype.isReclaimed) this.archetypes[length++] = archetype;
    this.archetypes.length = length;
    this.version++;
    this.reclaimCount++;
    for (const sweep of this.sweepers) sweep();
  }

  /** Makes `empty.entities` long enough to list `count` entities. */
  reserveList(count: number): Int32Array {
    if (count > this.empty.reserved) this.empty.resize(this.rowsFor(count), 0);
    return this.empty.entities;
  }

  /** Writes the entities without components to `out`, in slot order. */
  listEmpty(out: Int32Array): void {
    const { empty, archetypeOf, slotMask } = this;
    const { handles } = this.pool;
    for (let slot = 0, row = 0; row < empty.count; slot++) {
      if (archetypeOf[slot] === 0 && (handles[slot] & slotMask) === slot) out[row++] = handles[slot];
    }
  }

  /** Takes every entity's row away. The pool is left alone. */
  clear(): void {
    for (const archetype of this.archetypes) archetype.removeAll();
    this.archetypeOf.fill(0, 0, this.pool.used);
  }

  compact(): void {
    for (const archetype of this.archetypes) {
      this.settle(archetype);
      const rows = archetype.end > 0 ? this.rowsFor(archetype.count) : 0;
      // If there is no memory for the smaller table, the larger one serves as well.
      if (rows < archetype.reserved) archetype.resize(rows, archetype.end);
      archetype.releaseScratch();
    }
    this.reorderer.releaseMemory();
  }

  private rowsFor(count: number): number {
    let rows = FIRST_RESERVATION;
    while (rows < count) rows *= 2;
    return Math.min(rows, this.pool.capacity);
  }

  private grow(archetype: Archetype, count: number): Failure | undefined {
    if (archetype === this.empty) return undefined;
    // Every route reserves rows at its first use, so one that would never be announced fails its first test.
    if (this.openChanges === 0) throw new Error('Use store.change().');
    const { reporter } = this.pool;
    const rows = this.rowsFor(count);
    if (!archetype.resize(rows, archetype.end)) {
      const message = () =>
        `No memory for ${rows} rows of ${describeShape(archetype)}. Call compact(), or give the world more memory.`;
      return reporter.warn('memory_budget', message, { rows });
    }
    this.totalReservations++;
    const fields = { archetype: archetype.id, rows, bytes: archetype.byteLength };
    const message = () => `${describeShape(archetype)} reserved ${rows} rows.`;
    this.unannounced.push(() => reporter.info('archetype_grow', message, fields));
    return undefined;
  }
}
