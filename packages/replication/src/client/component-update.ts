import type { Field } from '@ordo-ecs/archetype';
import { DEFAULTS, columnOf, makeObject, reserveMembers, rowOf } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import { placeOf } from '@ordo-ecs/state';
import { pick, placesIn } from '../scene/scene.js';
import { targetField, unsentFields } from '../schema/schema.js';
import type { ListedComponent } from '../schema/schema.js';
import { LinkUpdate } from './link-update.js';
import type { News } from './read-news.js';
import type { Forecast, Turnover } from './turnover.js';
import { FrameValues } from './values.js';

/** Values for some entities. */
interface ValueBatch {
  /** Their rows in the frame, and their places in the pairing. */
  readonly rows: Int32Array;
  readonly places: Int32Array;
  readonly values: FrameValues;
}

/** The rows of a frame whose entity is to have the component with all its values, whatever the client has done. */
function wholeRowsOf(
  { pairing, resent, slotMask }: Turnover,
  listed: ListedComponent,
  news: News,
): Int32Array {
  const { frame, added, changes } = news;
  if (added.length === frame.handles.length) return added;
  // A link may be absent because its last target was, so one with a new target is as good as new.
  const relinked = listed.links && changes.find(({ fields }) => fields.includes(targetField(listed)))?.rows;
  if (resent.length === 0 && relinked === undefined) return added;
  const predicted = resent.map((place) => placeOf(frame.handles, pairing.handles[place], slotMask));
  return Int32Array.from(
    new Set([...added, ...(relinked ?? []), ...predicted.filter((row) => row >= 0)]),
  ).sort();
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

  /** The first is of the entities that get all the values. */
  private readonly batches: ValueBatch[];
  /** Working memory for a batch: rows of the frame, and of one of the client's tables. */
  private readonly from: Int32Array;
  private readonly to: Int32Array;
  /** The object fields that do not travel, and their new objects for each entity that lacks the component. */
  private readonly unsent: readonly Field[];
  private readonly made = new Map<number, unknown[]>();

  constructor(store: Store, turnover: Turnover, listed: ListedComponent, news: News) {
    const { fields, links } = listed;
    this.listed = listed;
    this.store = store;
    this.turnover = turnover;
    this.news = news;
    const wholeRows = wholeRowsOf(turnover, listed, news);
    this.links = links && new LinkUpdate(turnover, listed, news, wholeRows);
    this.unsent = unsentFields(listed).filter(({ object }) => object);
    this.batches = [
      this.batchOf(wholeRows, fields.keys()),
      ...news.changes.map((change) => this.batchOf(change.rows, change.fields)),
    ];
    this.from = new Int32Array(Math.max(...this.batches.map(({ rows }) => rows.length)));
    this.to = new Int32Array(this.from.length);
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
    const { turnover, links } = this;
    const { rows, places } = this.batches[0];
    const removed = placesIn(turnover.pairing.handles, this.news.removed, turnover.slotMask);
    const lost = new Set([...turnover.resent, ...removed].filter((place) => this.holds(place)));
    places.forEach((place, at) => {
      if (!turnover.isLive(place)) return;
      const hasIt = this.holds(place);
      if (links?.plan(place, rows[at]) === false) return void (hasIt && lost.add(place));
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

  private batchOf(rows: Int32Array, fields: Iterable<number>): ValueBatch {
    const { frame } = this.news;
    const { pairing, slotMask } = this.turnover;
    // Every member is in the pairing, so two lists of one length are the same.
    const isEveryone = frame.handles.length === pairing.handles.length;
    const places = isEveryone ? rows : placesIn(pairing.handles, pick(frame.handles, rows), slotMask);
    return {
      rows,
      places,
      values: new FrameValues(this.listed, frame.columns, rows, fields, this.turnover.localOf),
    };
  }

  private holds(place: number): boolean {
    const local = this.turnover.localAt(place);
    return local !== NULL_ENTITY && this.store.mutator.holds(local, this.listed.registration);
  }

  /**
   * Writes each run of entities that are in one table a field at a time. It skips one that the client has destroyed, or
   * taken the component from. This is `localAt` written out, which halves its time (`replicate_moving`).
   */
  private writeBatch({ rows, places, values }: ValueBatch): void {
    if (values.isEmpty) return;
    const { from, to } = this;
    const { definition } = this.listed;
    const { sparse } = this.listed.registration;
    const { slotMask, archetypeOf, rowOf, byId } = this.store.rows;
    const { handles: alive } = this.store.pool;
    const { handles, locals } = this.turnover.pairing;
    const { remoteAt } = this.turnover.mirrors;
    const flush = (id: number, count: number) => {
      const columns = count > 0 ? (sparse?.table ?? byId[id]).columnsOf(definition) : undefined;
      if (columns !== undefined) values.write(from, columns, to, count);
    };
    let last = 0;
    let count = 0;
    for (let at = 0; at < places.length; at++) {
      const local = locals[places[at]];
      const slot = local & slotMask;
      if (alive[slot] !== local || remoteAt[slot] !== handles[places[at]]) continue;
      if (sparse !== undefined) {
        if (!sparse.has(slot)) continue;
      } else if (archetypeOf[slot] !== last) {
        flush(last, count);
        last = archetypeOf[slot];
        count = 0;
      }
      from[count] = rows[at];
      to[count++] = sparse === undefined ? rowOf[slot] : sparse.rowOf(slot);
    }
    flush(last, count);
  }
}
