import { looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { placeOf } from '@ordo-ecs/state';
import type { ListedState } from '../schema/schema.js';

/** Some of the server's entities, by slot. */
export interface Roster {
  readonly handles: Int32Array;
  /** For each, what tells it from other entities with that handle. It is empty if they are all 0. */
  readonly births: Int32Array;
}

/** One definition's values, with a row for each entity that has it, by slot. Objects are their bytes. */
export interface Frame {
  readonly handles: Int32Array;
  /** By field that travels. */
  readonly columns: readonly Column[];
}

/**
 * The listed state, as a server has it or as one client may see it. A delta is the difference between two scenes of
 * one client, so it cannot tell that client anything else. A scene never changes, and shares with the one before it
 * all that is the same, so equal references mean that nothing needs comparing.
 */
export interface Scene {
  readonly roster: Roster;
  /** In the order of the schema. */
  readonly frames: readonly Frame[];
}

export const NONE: Int32Array = /* @__PURE__ */ new Int32Array(0);

/** What a resource has in place of its entities' handles. */
export const ONE_ROW: Int32Array = /* @__PURE__ */ new Int32Array(1);

export function emptyScene(schema: readonly ListedState[]): Scene {
  const frames = schema.map(({ fields }) => ({
    handles: NONE,
    columns: fields.map(({ frameKind }) => looseColumn(frameKind, 0)),
  }));
  return { roster: { handles: NONE, births: NONE }, frames };
}

export function birthAt({ births }: Roster, place: number): number {
  return births.length === 0 ? 0 : births[place];
}

/** The numbers from 0 up to `count`. */
export function allRows(count: number): Int32Array {
  const rows = new Int32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

export function pick(list: Int32Array, rows: Int32Array): Int32Array {
  const picked = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = list[rows[at]];
  return picked;
}

export function pickCells(column: Column, rows: Int32Array): Column {
  const picked = looseColumn(column.kind, rows.length);
  const { lane: source, stride, width } = column;
  const { lane: target } = picked;
  // As in `copyCells`, a loop for each family of arrays.
  if (stride > 1 || width < 4) for (let at = 0; at < rows.length; at++) picked.copyCell(column, rows[at], at);
  else if (width === 4) for (let at = 0; at < rows.length; at++) target[at] = source[rows[at]];
  else for (let at = 0; at < rows.length; at++) target[at] = source[rows[at]];
  return picked;
}

export function isSameList(left: Int32Array, right: Int32Array): boolean {
  if (left.length !== right.length) return false;
  for (let at = left === right ? left.length : 0; at < left.length; at++)
    if (left[at] !== right[at]) return false;
  return true;
}

/** The place of each of some handles in a list of more, or -1. Both are in slot order. */
export function placesIn(all: Int32Array, some: Int32Array, slotMask: number): Int32Array {
  const places = new Int32Array(some.length);
  for (let at = 0, next = 0; at < some.length; at++) {
    places[at] = next < all.length && all[next] === some[at] ? next : placeOf(all, some[at], slotMask);
    next = places[at] + 1;
  }
  return places;
}
