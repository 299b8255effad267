import { IntBuffer } from '@ordo-ecs/archetype/internal';
import type { Archetype, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Selection } from './selection.js';

/** Listing a member of a sparse set costs about as much as testing this many rows. */
const ROWS_PER_MEMBER = 4;

/**
 * Finds the matches of a selection, an archetype at a time. After `open`, each `select` gives them in slot order as
 * `entities[start..end)`. That is the archetype's own column, whose indices are rows, unless the selection has a
 * filter or the archetype is the empty set: then it is a list of handles, which stays good until the next `open`.
 */
export class Matcher {
  entities: Int32Array = new Int32Array(0);
  start = 0;
  end = 0;
  /** The sparse set whose members are listed in place of the rows, because it has far fewer. */
  driver: SparseSet | undefined = undefined;
  readonly store: Store;
  readonly selection: Selection;
  private readonly list = new IntBuffer();
  private length = 0;
  private readonly members = new IntBuffer();
  /** By archetype number: where its part of the driver's members starts and ends in the list. */
  private readonly starts = new IntBuffer();
  private readonly ends = new IntBuffer();

  constructor(store: Store, selection: Selection) {
    this.store = store;
    this.selection = selection;
  }

  /** Starts a walk, and returns the archetypes to select from, in visit order. */
  open(): readonly Archetype[] {
    const archetypes = this.selection.archetypes();
    if (this.selection.filter !== undefined) this.plan(archetypes);
    return archetypes;
  }

  /**
   * Selects the matches in one archetype, and returns whether there are any. A loop that needs no order leaves
   * disturbed rows as they are; an archetype's own column then has holes, which are handles of generation 0.
   */
  select(archetype: Archetype, needsOrder = true): boolean {
    if (archetype.count === 0) return false;
    return archetype.isSettled && archetype.id !== 0 && this.selection.filter === undefined
      ? this.give(archetype.entities, 0, archetype.end)
      : this.search(archetype, needsOrder);
  }

  /** Whether this walk finds an archetype's matches by looking at its rows. */
  usesRows(archetype: Archetype): boolean {
    return this.driver === undefined && archetype.id > 0;
  }

  /** Selects the matches among some rows, if the walk `usesRows`. */
  selectRows(archetype: Archetype, start: number, end: number): boolean {
    const { filter } = this.selection;
    if (filter === undefined) return this.give(archetype.entities, start, end);
    const { data } = this.list;
    const first = this.length;
    this.length = filter.apply(archetype, archetype.entities, start, end, data, first);
    return this.give(data, first, this.length);
  }

  /** Selects every match in slot order, whatever its archetype, for terms that require no component. */
  selectBySlot(keepsAll = false): void {
    const { pool } = this.store;
    const list = this.list.reserve(pool.inUse);
    const live = pool.listLive(list);
    let count = keepsAll ? live : 0;
    for (let index = count; index < live; index++) {
      if (this.selection.matches(list[index] as Entity)) list[count++] = list[index];
    }
    this.give(list, 0, count);
  }

  count(): number {
    const archetypes = this.open();
    const isFiltered = this.selection.filter !== undefined;
    let count = 0;
    for (let index = 0; index < archetypes.length; index++) {
      if (!isFiltered) count += archetypes[index].count;
      else if (this.select(archetypes[index], false)) count += this.end - this.start;
    }
    return count;
  }

  /** Adds the handles that are selected now to `out`. */
  appendTo(out: Entity[]): Entity[] {
    for (let index = this.start; index < this.end; index++) out.push(this.entities[index] as Entity);
    return out;
  }

  /** Lets go of its lists, and of the column that it last gave. */
  forget(): void {
    for (const buffer of [this.list, this.members]) buffer.release();
    this.entities = this.list.data;
  }

  protected give(entities: Int32Array, start: number, end: number): boolean {
    this.entities = entities;
    this.start = start;
    this.end = end;
    return start < end;
  }

  private search(archetype: Archetype, needsOrder: boolean): boolean {
    if (this.driver !== undefined) return this.selectMembers(archetype);
    if (archetype.id === 0) return this.selectBare(archetype);
    if (needsOrder) this.store.observe(archetype);
    return this.selectRows(archetype, 0, archetype.end);
  }

  private plan(archetypes: readonly Archetype[]): void {
    const { selection } = this;
    this.driver = selection.chooseDriver(ROWS_PER_MEMBER);
    this.length = 0;
    if (this.driver === undefined) this.list.reserve(selection.rowCount() + selection.bareCount());
    else this.group(archetypes, this.driver);
  }

  /** A counting sort of the members by archetype, which keeps their slot order and so needs no settled rows. */
  private group(archetypes: readonly Archetype[], driver: SparseSet): void {
    const { archetypeOf, slotMask, byId } = this.store.rows;
    const { verdicts } = this.selection;
    const { count } = driver;
    const members = this.members.reserve(count);
    const list = this.list.reserve(count);
    const starts = this.starts.reserve(byId.length);
    const ends = this.ends.reserve(byId.length);
    driver.list(members);
    for (let index = 0; index < archetypes.length; index++) ends[archetypes[index].id] = 0;
    for (let index = 0; index < count; index++) ends[archetypeOf[members[index] & slotMask]]++;
    for (let index = 0, place = 0; index < archetypes.length; index++) {
      const { id } = archetypes[index];
      starts[id] = place;
      place += ends[id];
      ends[id] = starts[id];
    }
    for (let index = 0; index < count; index++) {
      const id = archetypeOf[members[index] & slotMask];
      if (verdicts[id] === 1) list[ends[id]++] = members[index];
    }
  }

  private selectMembers(archetype: Archetype): boolean {
    const { data } = this.list;
    const start = this.starts.data[archetype.id];
    const end = this.ends.data[archetype.id];
    return (
      start < end &&
      this.give(
        data,
        start,
        this.selection.filter!.apply(archetype, data, start, end, data, start, this.driver),
      )
    );
  }

  /** The empty set has no rows, so its entities are listed. It is first in every walk. */
  private selectBare(empty: Archetype): boolean {
    const list = this.list.reserve(empty.count);
    this.store.rows.listEmpty(list);
    this.length = this.selection.filter?.apply(empty, list, 0, empty.count, list, 0) ?? empty.count;
    return this.give(list, 0, this.length);
  }
}
