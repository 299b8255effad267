import type { IntBuffer, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { pickBirths } from '@ordo-ecs/snapshot/internal';
import { writeSlots } from '@ordo-ecs/state';
import type { Writer } from '@ordo-ecs/state';
import { CellWriter } from '../scene/cells.js';
import { filterKept, findChanges, match, oldRowsOf } from '../scene/match.js';
import type { Match } from '../scene/match.js';
import { NONE, ONE_ROW, birthAt, isSameList, pick, placesIn } from '../scene/scene.js';
import type { Roster, Scene } from '../scene/scene.js';
import type { ListedState } from '../schema/schema.js';

/** One definition's share of a difference. */
interface FrameDifference {
  readonly number: number;
  readonly rows: Match;
  /** For each field that has changed in some entities that stay: their new rows. */
  readonly changes: readonly { readonly field: number; readonly changed: Int32Array }[];
}

/** The handles that name one entity in the old roster and another in the new, if there are any. */
function findReplaced(old: Roster, now: Roster, slotMask: number): Set<number> | undefined {
  if (old === now || old.births.length + now.births.length === 0) return undefined;
  const rows = match(old.handles, now.handles, slotMask);
  const replaced = filterKept(rows, (place, oldPlace) => birthAt(now, place) !== birthAt(old, oldPlace));
  return replaced.length > 0 ? new Set(pick(now.handles, replaced)) : undefined;
}

function writePlaces(writer: Writer, places: Int32Array): void {
  writeSlots(writer, places, places.length, -1);
}

/** What a client that has one scene needs in order to have another. */
export class Difference {
  private readonly store: Store;
  private readonly schema: readonly ListedState[];
  private readonly before: Scene;
  private readonly after: Scene;
  private readonly replaced: Set<number> | undefined;
  /** By new list of handles. Components often share theirs. */
  private readonly matches = new Map<Int32Array, { old: Int32Array; rows: Match }>();
  private readonly news: FrameDifference[];
  private readonly room: IntBuffer;

  /** `room` is working memory. */
  constructor(store: Store, schema: readonly ListedState[], before: Scene, after: Scene, room: IntBuffer) {
    this.store = store;
    this.schema = schema;
    this.before = before;
    this.after = after;
    this.room = room;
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

  private newsOf(number: number): FrameDifference | undefined {
    const { replaced } = this;
    const [old, now] = [this.before.frames[number], this.after.frames[number]];
    if (old === now && replaced === undefined) return undefined;
    const rows = this.match(old.handles, now.handles);
    const changes = now.columns.flatMap((column, field) => {
      let changed = findChanges(old.columns[field], column, rows, this.room.reserve(now.handles.length));
      if (replaced !== undefined && column.kind.name === 'entity') {
        // A handle that names another entity now is another value to the client.
        const differing = new Set(changed);
        changed = filterKept(rows, (row) => differing.has(row) || replaced.has(column.data[row] as number));
      }
      return changed.length > 0 ? { field, changed } : [];
    });
    return rows.removed.length + rows.added.length + changes.length > 0
      ? { number, rows, changes }
      : undefined;
  }

  /** The destroyed, and then the hidden. An entity whose slot another takes goes without saying. */
  private writeDepartures(writer: Writer, held: Roster): void {
    const { pool } = this.store;
    const { removed, added } = this.turnover(held);
    const slotOf = (handle: number) => handle & pool.slotMask;
    const taken = new Set(removed.length > 0 ? pick(this.after.roster.handles, added).map(slotOf) : []);
    const gone = removed.filter((place) => !taken.has(slotOf(held.handles[place])));
    const isAlive = (place: number) => pool.isSame(held.handles[place], birthAt(held, place));
    writer.words(
      pick(
        held.handles,
        gone.filter((place) => !isAlive(place)),
      ),
    );
    writer.words(pick(held.handles, gone.filter(isAlive)));
  }

  private writeNews(writer: Writer, { number, rows, changes }: FrameDifference): void {
    const { pool } = this.store;
    const listed = this.schema[number];
    const { handles, columns } = this.after.frames[number];
    const isResource = listed.kind === 'resource';
    const owner = (row: number) => (isResource ? 'the resource' : pool.describe(handles[row] as Entity));
    const cells = new CellWriter(writer, listed, this.room, owner);
    writer.u32(number);
    writePlaces(writer, rows.removed);
    writePlaces(
      writer,
      placesIn(isResource ? ONE_ROW : this.after.roster.handles, pick(handles, rows.added), pool.slotMask),
    );
    listed.fields.forEach((field, index) => cells.write(field, { column: columns[index], rows: rows.added }));
    writer.u32(changes.length);
    changes.forEach(({ field, changed }, index) => {
      const base = listed.fields[field].step && {
        column: this.before.frames[number].columns[field],
        rows: oldRowsOf(rows, changed),
      };
      writer.u32(field);
      writePlaces(writer, index > 0 && isSameList(changed, changes[index - 1].changed) ? NONE : changed);
      cells.write(listed.fields[field], { column: columns[field], rows: changed }, base);
    });
  }
}
