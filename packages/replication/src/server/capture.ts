import {
  MemberLists,
  RowList,
  SCALARS,
  isSameCells,
  looseColumn,
  stateVersion,
  structureVersion,
} from '@ordo-ecs/archetype/internal';
import type { Column, Store } from '@ordo-ecs/archetype/internal';
import type { RelationSet } from '@ordo-ecs/relations/internal';
import { placeOf } from '@ordo-ecs/state';
import type { WorldInternals } from '@ordo-ecs/world';
import { NONE, ONE_ROW, emptyScene, isSameList } from '../scene/scene.js';
import type { Frame, Roster, Scene } from '../scene/scene.js';
import { PREVIOUS, targetField } from '../schema/schema.js';
import type { ListedComponent, ListedState } from '../schema/schema.js';
import { copyField, encodeField } from './copy.js';

/** A scene on the server. */
export interface Shot extends Scene {
  /** By frame: a number that changes whenever the world's values do. */
  readonly stamps: readonly number[];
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
  private readonly schema: readonly ListedState[];
  /** By frame: the version of the world's values that it shows. */
  private versions: readonly number[];
  private structure = NaN;

  constructor(world: WorldInternals, schema: readonly ListedState[]) {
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
  private versionOf(listed: ListedState): number {
    if (listed.kind === 'resource' || listed.fields.some(({ object }) => object)) return NaN;
    return stateVersion(this.store, [listed.registration.version]);
  }

  private copyFrames(versions: readonly number[]): Frame[] {
    const lists = new MemberLists(this.store);
    let previous = NONE;
    return this.schema.map((listed, index) => {
      const old = this.latest.frames[index];
      if (versions[index] === this.versions[index]) return old;
      if (listed.kind === 'resource') {
        const columns = listed.fields.map((field) => copyField(listed, field, RowList.of(listed.row, 0, 1)));
        return { handles: ONE_ROW, columns };
      }
      const { handles, rows } = lists.of(listed.registration);
      // Components often come together, and work on their entities is then done once.
      previous = [old.handles, previous].find((known) => isSameList(known, handles)) ?? handles.slice();
      const columns = listed.fields.map((field) =>
        field.index === PREVIOUS ? this.copyOrder(listed, handles) : copyField(listed, field, rows),
      );
      return { handles: previous, columns };
    });
  }

  private copyOrder({ registration }: ListedComponent, sources: Int32Array): Column {
    const { index } = registration.sparse as RelationSet;
    const { slotMask } = this.store.pool;
    const column = looseColumn(SCALARS.entity, sources.length);
    for (let row = 0; row < sources.length; row++) {
      const slot = sources[row] & slotMask;
      if (index.firstOf(index.targetOf(slot) & slotMask) !== sources[row])
        column.data[row] = index.previousOf(slot);
    }
    return column;
  }

  private rosterOf(frames: readonly Frame[]): Roster {
    const { latest, store } = this;
    const members = frames.flatMap(({ handles }, index) =>
      this.schema[index].kind === 'resource' ? [] : [handles],
    );
    const targets = this.schema.flatMap((listed, index) =>
      listed.kind === 'relation' ? [frames[index].columns[targetField(listed)].data as Int32Array] : [],
    );
    const handles = this.unite(members, targets);
    const { pool } = store;
    const births = pool.births === undefined ? NONE : handles.map((handle) => pool.birthOf(handle));
    const isSame = isSameList(handles, latest.roster.handles) && isSameList(births, latest.roster.births);
    return isSame ? latest.roster : { handles, births };
  }

  /** All these entities, by slot. Only the lists of members are in that order. */
  private unite(members: readonly Int32Array[], targets: readonly Int32Array[]): Int32Array {
    const lists = new Set([...members, ...targets].filter(({ length }) => length > 0));
    if (lists.size <= 1) return [...lists][0] ?? NONE;
    const { used, slotMask } = this.store.pool;
    const bySlot = new Int32Array(used);
    for (const handles of lists)
      for (let row = 0; row < handles.length; row++) bySlot[handles[row] & slotMask] = handles[row];
    let count = 0;
    for (let slot = 0; slot < used; slot++) if (bySlot[slot] !== 0) bySlot[count++] = bySlot[slot];
    return members.find(({ length }) => length === count) ?? bySlot.slice(0, count);
  }

  /** Runs the codecs of a fresh copy, and keeps what is the same of the old frame. */
  private finish(listed: ListedState, copy: Frame, old: Frame): Frame {
    if (copy === old) return old;
    const columns = listed.fields.map((field, index) => {
      const [column, known] = [copy.columns[index], old.columns[index]];
      const oldRowOf = (row: number) => placeOf(old.handles, copy.handles[row], this.store.pool.slotMask);
      encodeField(listed, field, column, (row) => known.data[oldRowOf(row)] as Uint8Array | undefined);
      return copy.handles === old.handles && isSameColumn(column, known) ? known : column;
    });
    return copy.handles === old.handles && isSameCells(columns, old.columns) ? old : { ...copy, columns };
  }
}
