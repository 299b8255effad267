import { Table, copyCells, resized } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { Places } from './places.js';
import type { Watched } from './source.js';

/** Copies are kept by slot, which is faster, while there are at most this many slots for each match. */
const FLAT_SLOTS = 8;

/** A watcher's copies. All are by place, so an entity that moves between archetypes keeps its row. Row 0 stays empty. */
export class WatchRecords {
  readonly index = new Places();
  /** The values as last reported. A handle here is 0 once it has come to name another entity. */
  readonly known: Table;
  /** The entities that are new or changed, as they were when the poll began. Any other place keeps its last handle. */
  readonly fresh: Table;
  /** The handle that was last reported, or 0, and its birth. */
  reported = new Int32Array(0);
  births = new Int32Array(0);
  freshBirths = new Int32Array(0);
  private readonly source: Watched;
  private epoch = 0;
  /** The most slots that the world has used. */
  private slots = 0;

  constructor(source: Watched) {
    const { components } = source;
    this.source = source;
    this.known = new Table(components);
    this.fresh = new Table(components);
    this.grow(16);
  }

  /**
   * Readies the records for a comparison, which then need look at nothing but handles to tell entities apart. Places
   * may change, unless `keepsPlaces`.
   */
  prepare(keepsPlaces: boolean): void {
    const { index } = this;
    const { pool } = this.source.store;
    const slots = (this.slots = Math.max(this.slots, pool.used));
    index.cover(slots);
    const isDense = !keepsPlaces && slots <= FLAT_SLOTS * index.count;
    if (slots >= this.known.reserved) {
      if (isDense) this.grow(slots + (slots >> 1) + 1);
      else index.isFlat = false;
    }
    if (isDense && !index.isFlat) this.flatten();
    if (this.epoch === pool.epoch) return;
    this.epoch = pool.epoch;
    const { reported, births } = this;
    for (let place = 1; place < reported.length; place++)
      this.known.entities[place] = pool.isSame(reported[place], births[place]) ? reported[place] : 0;
  }

  /** Notes a match that is new or changed, and returns its place. It may replace every array. */
  stage(entity: number): number {
    const { index, known } = this;
    const { pool } = this.source.store;
    let place = index.of(entity & pool.slotMask);
    if (place === 0) {
      if (!index.isFlat && index.end === known.reserved) this.grow(2 * known.reserved);
      place = index.add(entity & pool.slotMask);
    }
    this.fresh.entities[place] = entity;
    this.freshBirths[place] = pool.birthOf(entity);
    return place;
  }

  /** Gives up a place, unless an entity has been reported there. */
  release(place: number): void {
    if (this.reported[place] === 0)
      this.index.remove(this.fresh.entities[place] & this.source.store.pool.slotMask);
  }

  /** Whether a staged entity is not the one that was last reported in its place. */
  isNew(place: number): boolean {
    return this.known.entities[place] !== this.fresh.entities[place];
  }

  /** Lists, by slot, the places of the `count` reported entities that are no longer matches. */
  listGone(out: Int32Array, count: number): void {
    const { store, selection } = this.source;
    const { handles } = store.pool;
    const { archetypeOf } = store.rows;
    const { verdicts, filter } = selection;
    const { pageOf, places } = this.index;
    const { reported } = this;
    const { entities } = this.known;
    for (let word = 0, found = 0; found < count && word < pageOf.length; word++) {
      for (let bit = 0, page = pageOf[word]; page > 0 && bit < 32; bit++) {
        const place = places[page + bit];
        const slot = (word << 5) | bit;
        if (reported[place] === 0) continue;
        const isAlive = entities[place] !== 0 && entities[place] === handles[slot];
        const stays =
          isAlive &&
          (filter ? selection.matches(handles[slot] as Entity) : verdicts[archetypeOf[slot]] === 1);
        if (!stays) out[found++] = place;
      }
    }
  }

  /** Moves each entity's copies to the place that goes with its slot. */
  private flatten(): void {
    const { index, known, fresh } = this;
    const from = index.places.filter(Boolean);
    const slots = from.map((place) => fresh.entities[place] & this.source.store.pool.slotMask);
    const to = slots.map((slot) => slot + 1);
    index.flatten(slots);
    for (const list of [this.reported, this.births, known.entities, fresh.entities]) {
      const values = from.map((place) => list[place]);
      list.fill(0);
      to.forEach((place, at) => (list[place] = values[at]));
    }
    // By way of the fresh table, whose values are not in use between polls.
    known.columns.forEach((column, field) => copyCells(column, from, fresh.columns[field], to, 0, to.length));
    known.dropReferences(0, known.reserved);
    known.columns.forEach((column, field) => copyCells(fresh.columns[field], to, column, to, 0, to.length));
    fresh.dropReferences(0, fresh.reserved);
  }

  private grow(rows: number): void {
    const { known, fresh } = this;
    this.reported = resized(this.reported, rows);
    this.births = resized(this.births, rows);
    this.freshBirths = resized(this.freshBirths, rows);
    fresh.resizeOrThrow(rows, known.reserved);
    known.resizeOrThrow(rows, known.reserved);
  }
}
