import type { Specialiser } from '@ordo-ecs/codegen';
import type { Failure } from '@ordo-ecs/core';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { HeapAllocator } from '../tables/allocator.js';
import { Archetype, describeShape } from '../tables/archetype.js';
import { Reorderer } from '../tables/reorder.js';

const FIRST_RESERVATION = 16;

interface Reservation {
  readonly archetype: Archetype;
  readonly rows: number;
  readonly bytes: number;
}

/** Where each entity's row is, and how many rows each archetype has room for. Nothing here checks its caller. */
export class RowStore {
  /** By slot: the archetype's number. It is 0, the empty set, for a free slot too. */
  readonly archetypeOf: Uint16Array<ArrayBuffer>;
  /** By slot: the row, or the last one that the slot had. */
  readonly rowOf: Int32Array<ArrayBuffer>;
  /** The entities without components. They are counted here, and `entities` is only a list for a pass or a prefab to fill. */
  readonly empty: Archetype;
  /** By number, in the order that they were made. */
  readonly archetypes: Archetype[];
  readonly slotMask: number;
  totalAdds = 0;
  totalRemoves = 0;
  totalReservations = 0;
  private readonly unannounced: Reservation[] = [];
  private readonly pool: EntityPool;
  private readonly reorderer: Reorderer;

  constructor(pool: EntityPool, specialiser: Specialiser) {
    this.pool = pool;
    this.slotMask = pool.slotMask;
    this.archetypeOf = new Uint16Array(pool.capacity);
    this.rowOf = new Int32Array(pool.capacity);
    this.empty = new Archetype(0, [], pool.slotMask, new HeapAllocator());
    this.archetypes = [this.empty];
    this.reorderer = new Reorderer(pool, this.rowOf, specialiser);
  }

  homeOf(entity: Entity): Archetype {
    return this.archetypes[this.archetypeOf[entity & this.slotMask]];
  }

  /** Makes sure that the archetype can hold `count` entities, in at most one reservation. */
  reserve(archetype: Archetype, count: number): Failure | undefined {
    return count <= archetype.reserved ? undefined : this.grow(archetype, count);
  }

  /** Logs the reservations of a call that has ended. A log sink may change the world, so it cannot run any sooner. */
  announce(): void {
    if (this.unannounced.length > 0) this.log(this.unannounced.splice(0));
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

  destroy(entity: Entity, home: Archetype): void {
    const slot = entity & this.slotMask;
    if (home.id === 0) home.count--;
    else home.vacate(home.entities, this.rowOf[slot], slot);
    this.archetypeOf[slot] = 0;
    this.totalRemoves += home.registrations.length;
    this.pool.release(entity);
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

  private log(reservations: readonly Reservation[]): void {
    for (const { archetype, rows, bytes } of reservations) {
      const message = () => `${describeShape(archetype)} reserved ${rows} rows.`;
      this.pool.reporter.info('archetype_grow', message, { archetype: archetype.id, rows, bytes });
    }
  }

  private rowsFor(count: number): number {
    let rows = FIRST_RESERVATION;
    while (rows < count) rows *= 2;
    return Math.min(rows, this.pool.capacity);
  }

  private grow(archetype: Archetype, count: number): Failure | undefined {
    if (archetype === this.empty) return undefined;
    const { reporter } = this.pool;
    const rows = this.rowsFor(count);
    if (!archetype.resize(rows, archetype.end)) {
      const message = () =>
        `No memory for ${rows} rows of ${describeShape(archetype)}. Call compact(), or give the world more memory.`;
      return reporter.warn('memory_budget', message, { rows });
    }
    this.totalReservations++;
    this.unannounced.push({ archetype, rows, bytes: archetype.byteLength });
    return undefined;
  }
}
