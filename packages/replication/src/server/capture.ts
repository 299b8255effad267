import type { Field } from '@ordo-ecs/archetype';
import {
  MemberLists,
  RowList,
  encodeObject,
  stateVersion,
  structureVersion,
} from '@ordo-ecs/archetype/internal';
import type { Column, Store } from '@ordo-ecs/archetype/internal';
import { placeOf } from '@ordo-ecs/state';
import type { WorldInternals } from '@ordo-ecs/world';
import { NONE, ONE_ROW, emptyScene, isSameList } from '../scene/scene.js';
import type { Frame, Roster, Scene } from '../scene/scene.js';
import type { Listed, Schema } from '../schema/schema.js';

/** A scene on the server. */
export interface Shot extends Scene {
  /** By frame: a number that changes whenever the world's values do. */
  readonly stamps: readonly number[];
}

function isSameCells(left: ArrayLike<unknown>, right: ArrayLike<unknown>): boolean {
  let at = 0;
  while (at < left.length && Object.is(left[at], right[at])) at++;
  return at === left.length && at === right.length;
}

function isSameColumn({ lane: left }: Column, { lane: right }: Column): boolean {
  // Most columns take this way, which meets one type of array.
  return left instanceof Int32Array ? isSameList(left, right as Int32Array) : isSameCells(left, right);
}

/** Copies the listed state of a world, once for all its peers. */
export class Capture {
  latest: Shot;
  private readonly world: WorldInternals;
  private readonly store: Store;
  private readonly schema: Schema;
  /** By frame: the version of the world's values that it shows. */
  private versions: readonly number[];
  private structure = NaN;

  constructor(world: WorldInternals, schema: Schema) {
    this.world = world;
    this.store = world.store;
    this.schema = schema;
    this.versions = schema.map(() => NaN);
    this.latest = { ...emptyScene(schema), stamps: schema.map(() => 0) };
  }

  /** Gives the world as it is now, which is `latest` again if nothing has changed. */
  update(): Shot {
    const { schema, latest } = this;
    const versions = schema.map((listed) => this.versionOf(listed));
    if (versions.every((version, index) => version === this.versions[index])) return latest;
    // All is copied before any codec runs, because a codec may change the world.
    const copies = this.copyFrames(versions);
    const structure = structureVersion(this.store);
    const roster = structure === this.structure ? latest.roster : this.rosterOf(copies);
    const frames = copies.map((copy, index) => this.finish(schema[index], copy, latest.frames[index]));
    const isSame = frames.map((frame, index) => frame === latest.frames[index]);
    this.versions = versions;
    this.structure = structure;
    if (roster === latest.roster && isSame.every(Boolean)) return latest;
    const stamps = latest.stamps.map((stamp, index) => (isSame[index] ? stamp : stamp + 1));
    return (this.latest = { roster, frames, stamps });
  }

  /** NaN where only a look can tell: at a resource, or inside an object. */
  private versionOf(listed: Listed): number {
    if (listed.kind === 'resource' || listed.fields.some(({ object }) => object)) return NaN;
    return stateVersion(this.store, [listed.registration.version]);
  }

  private copyFrames(versions: readonly number[]): Frame[] {
    const lists = new MemberLists(this.store, (archetype) => this.world.guard.observe(archetype));
    let previous = NONE;
    return this.schema.map((listed, index) => {
      const old = this.latest.frames[index];
      if (versions[index] === this.versions[index]) return old;
      const copy = (rows: RowList) => listed.fields.map((field) => rows.copy(listed.definition, field));
      if (listed.kind === 'resource')
        return { handles: ONE_ROW, columns: copy(RowList.of(listed.row, 0, 1)) };
      const { handles, rows } = lists.of(listed.registration);
      // Components often come together, and work on their entities is then done once.
      previous = [old.handles, previous].find((known) => isSameList(known, handles)) ?? handles.slice();
      return { handles: previous, columns: copy(rows) };
    });
  }

  private rosterOf(frames: readonly Frame[]): Roster {
    const { latest, store } = this;
    const handles = this.unite(frames.filter((_, index) => this.schema[index].kind !== 'resource'));
    const { pool } = store;
    const births = pool.births === undefined ? NONE : handles.map((handle) => pool.birthOf(handle));
    const isSame = isSameList(handles, latest.roster.handles) && isSameList(births, latest.roster.births);
    return isSame ? latest.roster : { handles, births };
  }

  private unite(frames: readonly Frame[]): Int32Array {
    const lists = new Set(frames.map(({ handles }) => handles).filter(({ length }) => length > 0));
    if (lists.size <= 1) return [...lists][0] ?? NONE;
    const { used, slotMask } = this.store.pool;
    const bySlot = new Int32Array(used);
    for (const handles of lists)
      for (let row = 0; row < handles.length; row++) bySlot[handles[row] & slotMask] = handles[row];
    let count = 0;
    for (let slot = 0; slot < used; slot++) if (bySlot[slot] !== 0) bySlot[count++] = bySlot[slot];
    return [...lists].find(({ length }) => length === count) ?? bySlot.slice(0, count);
  }

  /** Runs the codecs of a fresh copy, and keeps what is the same of the old frame. */
  private finish(listed: Listed, copy: Frame, old: Frame): Frame {
    if (copy === old) return old;
    const columns = listed.fields.map((field, index) => {
      const [column, known] = [copy.columns[index], old.columns[index]];
      if (field.object !== undefined) this.encode(listed, field, copy.handles, column, old.handles, known);
      return copy.handles === old.handles && isSameColumn(column, known) ? known : column;
    });
    return copy.handles === old.handles && isSameCells(columns, old.columns) ? old : { ...copy, columns };
  }

  /** Replaces each object with its bytes. Equal bytes stay the same array, which is how a delta compares them. */
  // prettier-ignore
  private encode({ definition }: Listed, field: Field, handles: Int32Array, { data }: Column, oldHandles: Int32Array, old: Column): void {
    for (let row = 0; row < handles.length; row++) {
      const bytes = encodeObject(definition, field, data[row]);
      const oldRow = placeOf(oldHandles, handles[row], this.store.pool.slotMask);
      const known = oldRow < 0 ? undefined : (old.data[oldRow] as Uint8Array);
      data[row] = known !== undefined && isSameCells(bytes, known) ? known : new Uint8Array(bytes);
    }
  }
}
