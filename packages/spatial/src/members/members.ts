import type { AnyComponent } from '@ordo-ecs/archetype';
import { Table, columnOf, rowOf } from '@ordo-ecs/archetype/internal';
import type { SparseSet, Store } from '@ordo-ecs/archetype/internal';
import { Tiered } from '@ordo-ecs/codegen';
import { EcsError } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Access, Guard } from '@ordo-ecs/query/internal';
import type { WorldInternals } from '@ordo-ecs/world';
import { CellGrid } from '../grid/grid.js';
import { bindPlacer } from '../grid/sort-loops.js';
import type { SortPass, Placer } from '../grid/sort-loops.js';
import { sampleCount, samplePlace } from '../grid/survey.js';
import { makePasses } from './passes.js';
import type { Passes } from './passes.js';
import { MatchRoster } from './roster.js';
import type { Setup } from './setup.js';

/** The copy that an index searches. A member's number is its row in `table` and its place in the grid's coordinates. */
export class IndexMembers {
  readonly store: Store;
  readonly setup: Setup;
  readonly grid: CellGrid;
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
  private readonly roster: MatchRoster;
  private readonly sparseSets: readonly SparseSet[];
  private readonly placer: Tiered<Placer>;
  private readonly passes = new WeakMap<Table, Passes>();

  constructor({ store, guard, queries }: WorldInternals, setup: Setup) {
    this.store = store;
    this.setup = setup;
    this.guard = guard;
    this.access = queries.access(setup.terms);
    this.roster = new MatchRoster(store, this.access.matcher);
    this.grid = new CellGrid(setup.axes.length, setup.cell);
    this.components = [...new Set(setup.parts.map(({ component }) => component))];
    this.table = new Table(this.components);
    this.sparseSets = this.components.flatMap((component) => store.registry.sparseSetOf(component) ?? []);
    this.placer = new Tiered(store.specialiser, [this.table], (copy) =>
      copy(bindPlacer)(this.grid.cells, this.grid.starts, this.grid.places, this.table.entities),
    );
    this.reserve(16);
  }

  /** It reads as `scan` does: inside any loop, but not what an open pass owns. */
  update(): void {
    const { roster, grid, table, store } = this;
    if (this.guard.owner !== undefined) this.requireUnpoisoned();
    roster.list();
    const { count } = roster;
    // An iterator that has ended still reads one row, which may be the next.
    if (count >= table.reserved) this.reserve(Math.max(count + (count >> 2), 2 * table.reserved));
    this.takeSample();
    grid.plan(count);
    do {
      grid.clear();
      this.run('tally');
      this.placer.for(count)(grid.layout.size, roster.order, roster.entities, count);
      this.run('scatter');
    } while (grid.refine(roster.order));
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

  /** The sample is taken in slot order, so the grid does not depend on where the rows happen to be. */
  private takeSample(): void {
    const { store, grid } = this;
    const { position, axes } = this.setup;
    const { entities, order, count } = this.roster;
    for (let index = 0; index < sampleCount(count); index++) {
      const entity = entities[order[samplePlace(index, count)]] as Entity;
      const row = rowOf(store, entity, position);
      for (let axis = 0; axis < axes.length; axis++) {
        grid.survey.samples[axis][index] = columnOf(store, entity, position, axes[axis]).data[row] as number;
      }
    }
  }

  /** Runs a pass over every table that holds values of the listed entities. */
  private run(pass: 'tally' | 'scatter'): void {
    const { roster, sparseSets } = this;
    const { archetypes, rows, count } = roster;
    const starts = roster.starts.data;
    for (let index = 0; index < archetypes.length; index++) {
      const length = starts[index + 1] - starts[index];
      if (length > 0)
        this.passOver(archetypes[index], pass, length)?.(rows, starts[index], starts[index + 1]);
    }
    for (let index = 0; index < sparseSets.length; index++) {
      this.passOver(sparseSets[index].table, pass, count)?.(roster.rowsIn(sparseSets[index]), 0, count);
    }
  }

  private passOver(source: Table, pass: 'tally' | 'scatter', rows: number): SortPass | undefined {
    let passes = this.passes.get(source);
    if (passes?.version !== source.version + this.table.version) {
      passes = makePasses(this.store.specialiser, this.setup, this.grid, source, this.table);
      this.passes.set(source, passes);
    }
    return passes[pass]?.for(rows);
  }
}
