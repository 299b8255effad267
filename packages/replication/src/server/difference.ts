import type { Field } from '@ordo-ecs/archetype';
import { IntBuffer, writeColumn } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { pickBirths } from '@ordo-ecs/snapshot/internal';
import { writeSlots } from '@ordo-ecs/state';
import type { Writer } from '@ordo-ecs/state';
import { findChanges, match } from '../scene/match.js';
import type { Match } from '../scene/match.js';
import { NONE, ONE_ROW, birthAt, isSameList, pick, pickCells, placesIn } from '../scene/scene.js';
import type { Frame, Roster, Scene } from '../scene/scene.js';
import type { Listed, Schema } from '../schema/schema.js';

/** One definition's share of a difference. */
interface News {
  readonly number: number;
  readonly rows: Match;
  /** For each field that has any: the places in `rows` of the entities in which it has changed. */
  readonly changes: readonly { readonly field: number; readonly places: Int32Array }[];
}

/** The handles that name one entity in the old roster and another in the new, if there are any. */
function findReplaced(old: Roster, now: Roster, slotMask: number): Set<number> | undefined {
  if (old === now || old.births.length + now.births.length === 0) return undefined;
  const { from, to } = match(old.handles, now.handles, slotMask);
  const replaced = to.filter((place, at) => birthAt(now, place) !== birthAt(old, from[at]));
  return replaced.length > 0 ? new Set(pick(now.handles, replaced)) : undefined;
}

function writePlaces(writer: Writer, places: Int32Array): void {
  writeSlots(writer, places, places.length, -1);
}

/** What a client that has one scene needs in order to have another. */
export class Difference {
  private readonly store: Store;
  private readonly schema: Schema;
  private readonly before: Scene;
  private readonly after: Scene;
  private readonly replaced: Set<number> | undefined;
  /** By new list of handles. Components often share theirs. */
  private readonly matches = new Map<Int32Array, { old: Int32Array; rows: Match }>();
  private readonly news: News[];
  private readonly found: IntBuffer;

  /** `found` is working memory. */
  constructor(store: Store, schema: Schema, before: Scene, after: Scene, found: IntBuffer) {
    this.store = store;
    this.schema = schema;
    this.before = before;
    this.after = after;
    this.found = found;
    this.replaced = findReplaced(before.roster, after.roster, store.pool.slotMask);
    this.news = schema.flatMap((_, number) => this.newsOf(number) ?? []);
  }

  get isEmpty(): boolean {
    const { removed, added } = this.turnover(this.before.roster);
    return this.news.length + removed.length + added.length === 0;
  }

  /** `held` is what the client was last sent, which a delta that holds everything does not start from. */
  write(writer: Writer, held: Roster): void {
    const { roster } = this.after;
    const { added } = this.turnover(this.before.roster);
    this.writeDepartures(writer, held);
    writer.words(pick(roster.handles, added));
    writer.words(pickBirths(roster.births, added));
    writer.u32(this.news.length);
    for (const news of this.news) this.writeNews(writer, news);
  }

  private turnover(old: Roster): Pick<Match, 'removed' | 'added'> {
    const { roster } = this.after;
    return old === roster ? { removed: NONE, added: NONE } : this.match(old.handles, roster.handles);
  }

  private match(old: Int32Array, now: Int32Array): Match {
    const known = this.matches.get(now);
    if (known?.old === old) return known.rows;
    const rows = match(old, now, this.store.pool.slotMask, this.replaced);
    this.matches.set(now, { old, rows });
    return rows;
  }

  private newsOf(number: number): News | undefined {
    const { replaced } = this;
    const [old, now] = [this.before.frames[number], this.after.frames[number]];
    if (old === now && replaced === undefined) return undefined;
    const rows = this.match(old.handles, now.handles);
    const found = this.found.reserve(rows.to.length);
    const changes = now.columns.flatMap((column, field) => {
      const isSame = column === old.columns[field];
      let places = found.slice(0, isSame ? 0 : findChanges(old.columns[field], column, rows, found));
      if (replaced !== undefined && column.kind.name === 'entity') {
        // A handle that names another entity now is another value to the client.
        const changed = new Set(places);
        const isNews = (at: number) => changed.has(at) || replaced.has(column.data[rows.to[at]] as number);
        places = rows.to.map((_, at) => at).filter(isNews);
      }
      return places.length > 0 ? { field, places } : [];
    });
    return rows.removed.length + rows.added.length + changes.length > 0
      ? { number, rows, changes }
      : undefined;
  }

  /** An entity whose slot another takes goes without saying. */
  private writeDepartures(writer: Writer, held: Roster): void {
    const { pool } = this.store;
    const { removed, added } = this.turnover(held);
    const taken = new Set(
      removed.length > 0 ? added.map((at) => this.after.roster.handles[at] & pool.slotMask) : [],
    );
    const gone = pick(held.handles, removed).filter((handle) => !taken.has(handle & pool.slotMask));
    writer.words(gone);
  }

  private writeNews(writer: Writer, { number, rows, changes }: News): void {
    const listed = this.schema[number];
    const frame = this.after.frames[number];
    const everyone = listed.kind === 'resource' ? ONE_ROW : this.after.roster.handles;
    writer.u32(number);
    writePlaces(writer, rows.removed);
    writePlaces(writer, placesIn(everyone, pick(frame.handles, rows.added), this.store.pool.slotMask));
    listed.fields.forEach((_, field) => this.writeCells(writer, listed, frame, field, rows.added));
    writer.u32(changes.length);
    changes.forEach(({ field, places }, index) => {
      const changed = pick(rows.to, places);
      writer.u32(field);
      writePlaces(writer, index > 0 && isSameList(places, changes[index - 1].places) ? NONE : changed);
      this.writeCells(writer, listed, frame, field, changed);
    });
  }

  private writeCells(writer: Writer, listed: Listed, frame: Frame, index: number, rows: Int32Array): void {
    if (rows.length === 0) return;
    const field: Field = listed.fields[index];
    const { data } = pickCells(frame.columns[index], rows);
    if (field.object !== undefined) return writer.later(rows.length, (at) => data[at] as Uint8Array);
    const owner = (at: number) =>
      listed.kind === 'resource'
        ? 'the resource'
        : this.store.pool.describe(frame.handles[rows[at]] as Entity);
    writeColumn(writer, listed.definition, field, { count: rows.length, view: () => data }, owner);
  }
}
