import { IntBuffer, looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { pickBirths } from '@ordo-ecs/snapshot/internal';
import { isSameList, pick, pickCells } from '../scene/scene.js';
import type { Frame, Roster } from '../scene/scene.js';
import { targetField } from '../schema/schema.js';
import type { Listed, Schema } from '../schema/schema.js';
import type { Shot } from './capture.js';
import { requireAnswer } from './rules.js';
import type { Rules } from './rules.js';

/** Some rows of a frame, and their entities. Without `rows` it is all of them. */
interface Selection {
  readonly handles: Int32Array;
  readonly rows: Int32Array | undefined;
}

/** Cuts the world's scene down to what one client may see. */
export class Audience {
  private readonly store: Store;
  private readonly schema: Schema;
  private readonly rows = new IntBuffer();
  private readonly slots = new IntBuffer();
  /** By slot: the entity that the client is to hold, or 0. */
  private held: Int32Array = this.slots.data;

  constructor(store: Store, schema: Schema) {
    this.store = store;
    this.schema = schema;
  }

  /** The client's scene. It shares what it can with `old`, its last one. */
  show(all: Shot, old: Shot, rules: Rules): Shot {
    const shown = this.ask(all.roster.handles, rules);
    const roster = this.rosterOf(all.roster, shown, old.roster);
    this.hold(roster.handles);
    const selections = new Map([[all.roster.handles, { ...shown, handles: roster.handles }]]);
    const frames = this.schema.map((listed, index) => {
      const frame = all.frames[index];
      const { handles } = frame;
      let selection = selections.get(handles) ?? { handles, rows: undefined };
      if (listed.kind !== 'resource' && shown.rows !== undefined && !selections.has(handles))
        selections.set(handles, (selection = this.selectHeld(handles)));
      if (listed.kind === 'relation') selection = this.selectLinked(listed, frame, selection);
      const known = old.frames[index];
      const isSameSet = isSameList(selection.handles, known.handles);
      const isSameHandles = roster === old.roster || listed.fields.every(({ type }) => type !== 'entity');
      if (isSameSet && isSameHandles && all.stamps[index] === old.stamps[index]) return known;
      const columns = frame.columns.map((column) => this.censor(column, selection.rows));
      return { handles: isSameSet ? known.handles : selection.handles, columns };
    });
    return { roster, frames, stamps: all.stamps };
  }

  private ask(handles: Int32Array, { visible }: Rules): Selection {
    if (visible === undefined) return { handles, rows: undefined };
    const rows = this.rows.reserve(handles.length);
    let count = 0;
    for (let row = 0; row < handles.length; row++)
      if (requireAnswer('visible', visible(handles[row] as Entity))) rows[count++] = row;
    return this.selected(handles, count);
  }

  private rosterOf(all: Roster, { handles, rows }: Selection, old: Roster): Roster {
    const births = rows === undefined ? all.births : pickBirths(all.births, rows);
    return isSameList(handles, old.handles) && isSameList(births, old.births) ? old : { handles, births };
  }

  private hold(handles: Int32Array): void {
    const { slotMask } = this.store.pool;
    const length = handles.length === 0 ? 0 : (handles[handles.length - 1] & slotMask) + 1;
    const held = (this.held = this.slots.reserve(length).subarray(0, length).fill(0));
    for (let place = 0; place < handles.length; place++) held[handles[place] & slotMask] = handles[place];
  }

  private holds(handle: number): boolean {
    const slot = handle & this.store.pool.slotMask;
    return slot < this.held.length && this.held[slot] === handle;
  }

  private selectHeld(handles: Int32Array): Selection {
    const rows = this.rows.reserve(handles.length);
    let count = 0;
    for (let row = 0; row < handles.length; row++) if (this.holds(handles[row])) rows[count++] = row;
    return this.selected(handles, count);
  }

  /** A client has no link to a target that it does not hold. */
  private selectLinked(listed: Listed, { handles, columns }: Frame, sources: Selection): Selection {
    const targets = columns[targetField(listed)].data as Int32Array;
    const rows = this.rows.reserve(handles.length);
    let count = 0;
    for (let at = 0; at < sources.handles.length; at++) {
      const row = sources.rows === undefined ? at : sources.rows[at];
      if (this.holds(targets[row])) rows[count++] = row;
    }
    return this.selected(handles, count);
  }

  private selected(handles: Int32Array, count: number): Selection {
    if (count === handles.length) return { handles, rows: undefined };
    const rows = this.rows.data.slice(0, count);
    return { handles: pick(handles, rows), rows };
  }

  /** The selected values, in which a handle of an entity that the client does not hold is 0. */
  private censor(all: Column, rows: Int32Array | undefined): Column {
    const column = rows === undefined ? all : pickCells(all, rows);
    if (column.kind.name !== 'entity') return column;
    const handles = column.data as Int32Array;
    const censored = looseColumn(column.kind, handles.length);
    for (let row = 0; row < handles.length; row++)
      if (this.holds(handles[row])) censored.data[row] = handles[row];
    return censored;
  }
}
