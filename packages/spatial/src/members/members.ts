import type { AnyComponent } from '@ordo-ecs/archetype';
import { HeapAllocator, IntBuffer, Table, copyCells } from '@ordo-ecs/archetype/internal';
import type { Column, Store } from '@ordo-ecs/archetype/internal';
import { EcsError } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Access, Guard } from '@ordo-ecs/query/internal';
import type { WorldInternals } from '@ordo-ecs/world';
import { Grid } from '../grid/grid.js';
import { Roster } from './roster.js';
import type { Setup } from './setup.js';

/** Moves a column's values at `rows[start..end)` to `places[start..end)` of the target. */
type Mover<T> = (
  from: Column,
  rows: Int32Array,
  to: T,
  places: Int32Array,
  start: number,
  end: number,
) => void;

const widen: Mover<Float64Array> = ({ data }, rows, target, places, start, end) => {
  for (let index = start; index < end; index++) target[places[index]] = data[rows[index]] as number;
};

/** The copy that an index searches. A member's number is its row in `table` and its place in the grid's coordinates. */
export class Members {
  readonly store: Store;
  readonly setup: Setup;
  readonly grid: Grid;
  /** The handles, and every field of every part. Its `version` moves when any array of the copy is replaced. */
  readonly table: Table;
  count = 0;
  /** How many times the copy has been made. */
  updates = 0;
  /** Goes up whenever the contents of any array change. */
  version = 0;
  /** The world's epoch at the last update. */
  epoch = -1;
  /** How many entities had been destroyed at the last update. */
  deaths = 0;
  private sweptDeaths = 0;
  private readonly components: readonly AnyComponent[];
  private readonly guard: Guard;
  private readonly access: Access;
  private readonly roster: Roster;
  private readonly places = new IntBuffer();

  constructor({ store, guard, queries }: WorldInternals, setup: Setup) {
    this.store = store;
    this.setup = setup;
    this.guard = guard;
    this.access = queries.access(setup.terms);
    this.roster = new Roster(store, this.access.matcher);
    this.grid = new Grid(setup.axes.length, setup.cell);
    this.components = [...new Set(setup.parts.map(({ component }) => component))];
    this.table = new Table(this.components, new HeapAllocator());
    this.reserve(16);
  }

  /** It reads as `scan` does: inside any loop, but not what an open pass owns. */
  update(): void {
    const { roster, grid, table, store } = this;
    const { position, axes } = this.setup;
    if (this.guard.owner !== undefined) this.requireUnpoisoned();
    roster.list();
    const { count } = roster;
    // An iterator that has ended still reads one row, which may be the next.
    if (count >= table.reserved) this.reserve(Math.max(count + (count >> 2), 2 * table.reserved));
    for (let axis = 0; axis < axes.length; axis++) {
      this.move(position, axes[axis].index, widen, grid.staged[axis], roster.ranks);
    }
    grid.sort(count);
    this.copyValues();
    table.dropReferences(count, this.count);
    this.count = count;
    this.epoch = store.pool.epoch;
    this.deaths = this.sweptDeaths = store.pool.totalDestroyed;
    this.updates++;
    this.version++;
  }

  /** Throws `index_stale` unless the copy was made from the world's present state. */
  requireFresh(): void {
    if (this.epoch !== this.store.pool.epoch) this.rejectStale();
  }

  /** For searches that do not look at handles: gives each dead member a first coordinate that passes no test. */
  sweepDead(): void {
    const { pool } = this.store;
    if (pool.totalDestroyed === this.sweptDeaths) return;
    this.sweptDeaths = pool.totalDestroyed;
    const { handles, slotMask } = pool;
    const { entities } = this.table;
    const xs = this.grid.coordinates[0];
    let hasChanged = false;
    for (let member = 0; member < this.count; member++) {
      const entity = entities[member] as Entity;
      if (handles[entity & slotMask] === entity || Number.isNaN(xs[member])) continue;
      xs[member] = NaN;
      hasChanged = true;
    }
    if (hasChanged) this.version++;
  }

  private rejectStale(): never {
    const cause = this.updates === 0 ? 'before its first update' : 'after a restore or load of its world';
    throw new EcsError('index_stale', `${this.setup.label} was searched ${cause}. Call update() first.`);
  }

  private requireUnpoisoned(): void {
    const { selection } = this.access;
    const reads = (component: AnyComponent) => this.components.includes(component);
    this.guard.requireUnpoisoned(this.setup.label, selection.archetypes(), reads, selection);
  }

  private reserve(capacity: number): void {
    this.grid.reserve(capacity);
    this.table.resize(capacity, 0);
  }

  private copyValues(): void {
    const { components, table } = this;
    const { count, ranks } = this.roster;
    const entities = this.roster.entities.data;
    const places = this.places.reserve(count);
    const placeOfRank = this.grid.places;
    const handles = table.entities;
    for (let index = 0; index < count; index++) {
      const place = placeOfRank[ranks[index]];
      places[index] = place;
      handles[place] = entities[index];
    }
    for (let index = 0; index < components.length; index++) {
      const columns = table.columnsOf(components[index])!;
      for (let field = 0; field < columns.length; field++) {
        this.move(components[index], field, copyCells, columns[field], places);
      }
    }
  }

  /** Moves every member's value of one field. */
  private move<T>(component: AnyComponent, field: number, mover: Mover<T>, to: T, places: Int32Array): void {
    const { roster } = this;
    const set = this.store.registry.find(component)?.sparse;
    if (set !== undefined) {
      return mover(set.table.columnsOf(component)![field], roster.rowsIn(set), to, places, 0, roster.count);
    }
    const starts = roster.starts.data;
    for (let index = 0; index < roster.archetypes.length; index++) {
      if (starts[index] === starts[index + 1]) continue;
      const column = roster.archetypes[index].columnsOf(component)![field];
      mover(column, roster.rows.data, to, places, starts[index], starts[index + 1]);
    }
  }
}
