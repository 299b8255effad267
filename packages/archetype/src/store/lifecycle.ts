import type { Entity, EntityPool } from '@ordo-ecs/entity';
import type { Edge } from '../moves/edge.js';
import type { Cascade } from '../sparse/rules.js';
import { SlotMap, SlotMarks } from '../sparse/slot-marks.js';
import type { RowStore } from '../tables/rows.js';

/** The one owner of an entity's life: every route that creates or destroys one ends here. It checks nothing. */
export class Lifecycle {
  readonly marks: SlotMarks;
  cascade: Cascade | undefined = undefined;
  private readonly pool: EntityPool;
  private readonly rows: RowStore;
  /** The entities that a command buffer has created, and has yet to give their components. */
  readonly waiting: SlotMap<true>;
  /** How many commands all the buffers hold. */
  queued = 0;

  constructor(pool: EntityPool, rows: RowStore) {
    this.pool = pool;
    this.rows = rows;
    this.marks = new SlotMarks(pool.capacity);
    this.waiting = new SlotMap(this.marks);
  }

  /** Creates an entity without components, in a pool that has room. */
  create(): Entity {
    this.rows.empty.count++;
    return this.pool.take();
  }

  /** Creates entities without components, and lists them in allocation order at the start of `rows.empty.entities`. */
  createMany(count: number): Int32Array {
    const handles = this.rows.reserveList(count);
    this.pool.takeMany(handles, count);
    this.rows.empty.count += count;
    return handles;
  }

  destroy(entity: Entity): void {
    const { rows, marks } = this;
    const slot = entity & rows.slotMask;
    if (marks.data !== undefined && marks.data[slot] !== 0) marks.release(slot);
    const home = rows.homeOf(entity);
    if (home.id === 0) home.count--;
    else home.vacate(home.entities, rows.rowOf[slot], slot);
    rows.archetypeOf[slot] = 0;
    rows.totalRemoves += home.registrations.length;
    this.pool.release(entity);
  }

  /** Destroys the picked rows of an edge's source, or with `null` its first `count`, last first. The edge leads to the empty set. */
  destroyMany(exit: Edge, picked: Int32Array | null, count: number): void {
    const { rows, marks } = this;
    const { entities } = exit.source;
    if (this.cascade?.destroyMany(entities, picked, count)) return;
    const { data } = marks;
    for (let index = 0; data !== undefined && index < count; index++) {
      const slot = entities[picked === null ? index : picked[index]] & rows.slotMask;
      if (data[slot] !== 0) marks.release(slot);
    }
    this.pool.releaseMany(entities, picked, count);
    exit.moveRows(count, picked, true);
    rows.empty.count -= count;
  }

  /** Destroys every entity, the highest slot first. */
  destroyAll(): void {
    const { rows, marks, pool } = this;
    this.cascade?.clear();
    const { data } = marks;
    for (let slot = 0; data !== undefined && slot < pool.used; slot++)
      if (data[slot] !== 0) marks.release(slot);
    for (const { count, registrations } of rows.archetypes) rows.totalRemoves += count * registrations.length;
    rows.clear();
    pool.clear();
  }
}
