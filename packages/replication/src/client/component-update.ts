import type { Field } from '@ordo-ecs/archetype';
import {
  DEFAULTS,
  columnOf,
  copyCells,
  makeObject,
  remapHandles,
  reserveMembers,
  rowOf,
} from '@ordo-ecs/archetype/internal';
import type { Store, Table } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import { pick, placesIn } from '../scene/scene.js';
import { targetField } from '../schema/schema.js';
import type { ListedComponent } from '../schema/schema.js';
import { LinkUpdate } from './link-update.js';
import type { News } from './read-news.js';
import type { Forecast, Turnover } from './turnover.js';
import { valuesOf } from './values.js';
import type { Values } from './values.js';

/** Values for some entities. */
interface Batch {
  /** The entities' places in the pairing. Writing uses this array up. */
  readonly places: Int32Array;
  readonly values: Values;
  /** Room for their rows in the client's tables. */
  readonly rows: Int32Array;
}

/**
 * What one delta does to one component of a client's entities. The constructor and `makeObjects` run user code. Once
 * none is left to run, `plan` looks at the world, and then `detach` and `write` change it and allocate no array.
 */
export class ComponentUpdate {
  readonly listed: ListedComponent;
  readonly gains: number[] = [];
  readonly losses: number[] = [];
  readonly links: LinkUpdate | undefined;
  private readonly store: Store;
  private readonly turnover: Turnover;
  private readonly news: News;
  /** The rows of the frame whose entity is to have the component with all its values. */
  private readonly wholeRows: Int32Array;
  /** The first is of those rows. */
  private readonly batches: Batch[];
  /** The object fields that do not travel, and their new objects for each entity that lacks the component. */
  private readonly unsent: readonly Field[];
  private readonly made = new Map<number, unknown[]>();

  constructor(store: Store, turnover: Turnover, listed: ListedComponent, news: News) {
    const { definition, fields, links } = listed;
    this.listed = listed;
    this.store = store;
    this.turnover = turnover;
    this.news = news;
    // A link may be absent because its last target was, so one with a new target is as good as new.
    const retargeted = links && news.changes.find((change) => change.fields.includes(targetField(listed)));
    this.wholeRows = retargeted
      ? Int32Array.from(new Set([...news.added, ...retargeted.rows])).sort()
      : news.added;
    this.links = links && new LinkUpdate(turnover, listed, news.frame);
    this.unsent = definition.fields.filter((field) => field.object && !fields.includes(field));
    this.batches = [
      this.batchOf(this.wholeRows, fields.keys()),
      ...news.changes.map((change) => this.batchOf(change.rows, change.fields)),
    ];
  }

  /** Runs the factories that are needed, and returns whether there was any. An entity that has an object keeps it. */
  makeObjects(): boolean {
    const { made, unsent, store } = this;
    const { size } = made;
    for (const place of unsent.length > 0 ? this.batches[0].places : []) {
      if (this.holds(place) || made.has(place) || !this.turnover.isLive(place)) continue;
      const objects = unsent.map((field) => makeObject(field, store.owners));
      made.set(place, objects);
    }
    return made.size > size;
  }

  plan(): void {
    const { turnover, wholeRows, links } = this;
    const { places } = this.batches[0];
    const removed = placesIn(turnover.pairing.handles, this.news.removed, turnover.slotMask);
    const lost = new Set([...turnover.resent, ...removed].filter((place) => this.holds(place)));
    places.forEach((place, at) => {
      if (!turnover.isLive(place)) return;
      const hasIt = this.holds(place);
      if (links?.plan(place, wholeRows[at]) === false) return void (hasIt && lost.add(place));
      if (hasIt) lost.delete(place);
      else this.gains.push(place);
    });
    for (const place of lost) this.losses.push(place);
  }

  /** Gets the memory that a sparse component needs. */
  reserve(forecast: Forecast): Failure | undefined {
    const { sparse } = this.listed.registration;
    const { known, unknown } = forecast(this.gains);
    return reserveMembers(this.store, sparse!, known, known.length, unknown) ?? this.links?.reserve(forecast);
  }

  /** The first step, so that no entity dies with a target that it is about to leave. */
  detach(): void {
    const { pool, owners } = this.store;
    for (const place of this.losses) {
      const local = this.turnover.localAt(place);
      this.listed.registration.sparse?.remove(pool.slotOf(local));
      owners?.touch(local);
    }
    this.links?.detach();
  }

  /** The last step, once the entities exist and are in their archetypes. */
  write(): void {
    const { store, turnover, unsent } = this;
    const { registration, definition } = this.listed;
    for (const place of this.gains) {
      const local = turnover.localAt(place);
      if (local === NULL_ENTITY) continue;
      registration.sparse?.add(store.pool.slotOf(local), DEFAULTS);
      this.made.get(place)?.forEach((object, at) => {
        columnOf(store, local, definition, unsent[at]).write(rowOf(store, local, definition), object);
        store.owners?.touch(local);
      });
    }
    for (const batch of this.batches) this.writeBatch(batch);
    this.links?.attach(store);
  }

  private batchOf(rows: Int32Array, fields: Iterable<number>): Batch {
    const { frame } = this.news;
    const { pairing, slotMask } = this.turnover;
    // Every member is in the pairing, so two lists of one length are the same.
    const isEveryone = frame.handles.length === pairing.handles.length;
    const places = isEveryone ? rows.slice() : placesIn(pairing.handles, pick(frame.handles, rows), slotMask);
    return { places, values: valuesOf(this.listed, frame, rows, fields), rows: new Int32Array(rows.length) };
  }

  private holds(place: number): boolean {
    const local = this.turnover.localAt(place);
    return local !== NULL_ENTITY && this.store.mutator.holds(local, this.listed.registration);
  }

  /** It skips an entity that the client has destroyed, or taken the component from. */
  private writeBatch({ places, values, rows }: Batch): void {
    if (values.length === 0) return;
    const { turnover, store } = this;
    const { registration, definition } = this.listed;
    const { sparse } = registration;
    const { slotMask, rowOf } = store.rows;
    values.forEach((column) => remapHandles(column!, (remote) => turnover.localAt(turnover.find(remote))));
    const flush = (table: Table | undefined, end: number) =>
      table
        ?.columnsOf(definition)!
        .forEach((to, index) => values[index] && copyCells(values[index], places, to, rows, 0, end));
    // Each run of entities in one table is copied a field at a time.
    let table: Table | undefined;
    let count = 0;
    for (let at = 0; at < places.length; at++) {
      const local = turnover.localAt(places[at]);
      if (local === NULL_ENTITY || !store.mutator.holds(local, registration)) continue;
      const home = sparse === undefined ? store.rows.homeOf(local) : sparse.table;
      if (home !== table) {
        flush(table, count);
        table = home;
        count = 0;
      }
      places[count] = at;
      rows[count++] = sparse === undefined ? rowOf[local & slotMask] : sparse.rowOf(local & slotMask);
    }
    flush(table, count);
  }
}
