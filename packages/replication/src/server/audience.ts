import { IntBuffer, looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { pickBirths } from '@ordo-ecs/snapshot/internal';
import { placeOf } from '@ordo-ecs/state';
import { isSameList, pick, pickCells } from '../scene/scene.js';
import type { Frame, Roster } from '../scene/scene.js';
import { PREVIOUS, targetField } from '../schema/schema.js';
import type { ListedState } from '../schema/schema.js';
import type { Shot } from './capture.js';
import { requireAnswer } from './rules.js';
import type { Rules } from './rules.js';
import type { Sight } from './sight.js';

/** Some rows of a list, and their entities. Without `rows` it is all of them. */
interface RowSelection {
  readonly handles: Int32Array;
  readonly rows: Int32Array | undefined;
}

const whole = (handles: Int32Array): RowSelection => ({ handles, rows: undefined });

function selectionOf(all: Int32Array, rows: Int32Array): RowSelection {
  return rows.length === all.length ? whole(all) : { handles: pick(all, rows), rows };
}

/** Cuts the world's scene down to what one client may see. */
export class Audience {
  private readonly slotMask: number;
  private readonly schema: readonly ListedState[];
  private readonly sight: Sight;
  private readonly rows = new IntBuffer();
  private readonly slots = new IntBuffer();
  /** The entities that the client is to hold. */
  private holding: readonly Int32Array[] = [];
  /** The same by slot, with 0 for none, once that is needed. */
  private bySlot: Int32Array | undefined = undefined;

  constructor(pool: EntityPool, schema: readonly ListedState[], sight: Sight) {
    this.slotMask = pool.slotMask;
    this.schema = schema;
    this.sight = sight;
  }

  /** The client's scene. It shares what it can with `old`, its last one. */
  show(all: Shot, old: Shot, rules: Rules): Shot {
    const { schema } = this;
    const everyone = all.roster.handles;
    let shown = rules.visible ? selectionOf(everyone, this.sight.select(everyone, rules)) : whole(everyone);
    // The same list as last time spares all later comparisons with it.
    if (shown.rows && isSameList(shown.handles, old.roster.handles))
      shown = { ...shown, handles: old.roster.handles };
    this.hold([shown.handles]);
    const members = this.selectMembers(all, shown, rules);
    const selections = members.map((selection, index) =>
      this.selectLinked(schema[index], all.frames[index], selection),
    );
    if (schema.some(({ kind, ownerOnly }) => ownerOnly || (kind === 'relation' && shown.rows))) {
      // An entity must not show that it has a component, or a source, that is kept from the client.
      this.hold(
        schema.flatMap((listed, index) =>
          reasonsOf(listed, all.frames[index], members[index], selections[index]),
        ),
      );
      shown = this.filter(everyone, shown, (row) => this.holds(everyone[row]));
    }
    const roster = rosterOf(all.roster, shown, old.roster);
    const frames = schema.map((listed, index) => {
      const [frame, known, selection] = [all.frames[index], old.frames[index], selections[index]];
      const isSameSet = isSameList(selection.handles, known.handles);
      const isSameHandles = roster === old.roster || listed.fields.every(({ type }) => type !== 'entity');
      if (isSameSet && isSameHandles && all.stamps[index] === old.stamps[index]) return known;
      const columns = frame.columns.map((column, field) =>
        listed.fields[field].index === PREVIOUS
          ? this.skipHidden(frame, column, selection)
          : this.censor(column, selection),
      );
      return { handles: isSameSet ? known.handles : selection.handles, columns };
    });
    return { roster, frames, stamps: all.stamps };
  }

  private selectMembers(all: Shot, shown: RowSelection, { owns }: Rules): RowSelection[] {
    const known = new Map([[all.roster.handles, shown]]);
    return this.schema.map(({ kind, ownerOnly }, index) => {
      const { handles } = all.frames[index];
      let selection = known.get(handles) ?? whole(handles);
      if (kind !== 'resource' && shown.rows !== undefined && !known.has(handles))
        known.set(handles, (selection = this.filter(handles, selection, (row) => this.holds(handles[row]))));
      const isOwned = (row: number) =>
        owns !== undefined && requireAnswer('owns', owns(handles[row] as Entity));
      return ownerOnly ? this.filter(handles, selection, isOwned) : selection;
    });
  }

  /** A client has no link to a target that it does not hold. */
  private selectLinked(
    listed: ListedState,
    { handles, columns }: Frame,
    members: RowSelection,
  ): RowSelection {
    if (listed.kind !== 'relation') return members;
    const targets = columns[targetField(listed)].data as Int32Array;
    return this.filter(handles, members, (row) => this.holds(targets[row]));
  }

  private filter(all: Int32Array, selection: RowSelection, keeps: (row: number) => boolean): RowSelection {
    const { handles, rows } = selection;
    const kept = this.rows.reserve(handles.length);
    let count = 0;
    for (let at = 0; at < handles.length; at++) {
      const row = rows === undefined ? at : rows[at];
      if (keeps(row)) kept[count++] = row;
    }
    return count === handles.length ? selection : selectionOf(all, kept.slice(0, count));
  }

  private hold(lists: readonly Int32Array[]): void {
    this.holding = lists;
    this.bySlot = undefined;
  }

  private holds(handle: number): boolean {
    const bySlot = (this.bySlot ??= this.index());
    const slot = handle & this.slotMask;
    return slot < bySlot.length && bySlot[slot] === handle;
  }

  private index(): Int32Array {
    const { slotMask } = this;
    let length = 0;
    for (const list of this.holding)
      for (let at = 0; at < list.length; at++) length = Math.max(length, (list[at] & slotMask) + 1);
    const bySlot = this.slots.reserve(length).subarray(0, length).fill(0);
    for (const list of this.holding)
      for (let at = 0; at < list.length; at++) bySlot[list[at] & slotMask] = list[at];
    return bySlot;
  }

  /** The selected values, in which a handle of an entity that the client does not hold is 0. */
  private censor(all: Column, { rows }: RowSelection): Column {
    const column = rows === undefined ? all : pickCells(all, rows);
    if (column.kind.name !== 'entity') return column;
    const handles = column.data as Int32Array;
    const censored = looseColumn(column.kind, handles.length);
    for (let row = 0; row < handles.length; row++)
      if (this.holds(handles[row])) censored.data[row] = handles[row];
    return censored;
  }

  /** For each selected source, the nearest one before it that is selected too. */
  private skipHidden(frame: Frame, all: Column, { handles, rows }: RowSelection): Column {
    if (rows === undefined) return all;
    const column = pickCells(all, rows);
    const previous = column.data as Int32Array;
    for (let row = 0; row < previous.length; row++) {
      while (previous[row] !== 0 && placeOf(handles, previous[row], this.slotMask) < 0)
        previous[row] = all.data[placeOf(frame.handles, previous[row], this.slotMask)] as number;
    }
    return column;
  }
}

/** The entities that a definition gives the client a reason to hold: its members, and the targets of their links. */
function reasonsOf(
  listed: ListedState,
  frame: Frame,
  members: RowSelection,
  { rows }: RowSelection,
): Int32Array[] {
  if (listed.kind !== 'relation') return listed.kind === 'resource' ? [] : [members.handles];
  const targets = frame.columns[targetField(listed)].data as Int32Array;
  return [members.handles, rows === undefined ? targets : pick(targets, rows)];
}

function rosterOf(all: Roster, { handles, rows }: RowSelection, old: Roster): Roster {
  const births = rows === undefined ? all.births : pickBirths(all.births, rows);
  return isSameList(handles, old.handles) && isSameList(births, old.births) ? old : { handles, births };
}
