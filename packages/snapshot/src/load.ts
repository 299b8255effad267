import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Archetype, TypedColumn } from '@ordo-ecs/archetype/internal';
import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { World } from '@ordo-ecs/world';
import { fit, mismatch } from './fit.js';
import type { Fit } from './fit.js';
import { bytesOf } from './format.js';
import { decodeObject } from './objects.js';
import { parse } from './parse.js';
import type { SavedState, SavedTable } from './parse.js';
import { Refusal } from './reader.js';
import { Storage } from './storage.js';

/** What one column will hold: bytes, values, or its field's default. */
interface Filling {
  readonly component: AnyComponent;
  readonly field: Field;
  readonly data: Uint8Array | readonly unknown[] | undefined;
}

/** Runs the codecs and factories of a table. */
function prepare({ members, entities, columns }: SavedTable, fits: readonly Fit[]): Filling[] {
  const saved = new Map(columns.map(({ field, data }) => [field, data]));
  return members.flatMap((member) => {
    const { component, sources } = fits[member];
    return component.fields.map((field): Filling => {
      const source = sources[field.index];
      const data = source && saved.get(source);
      if (field.object === undefined) return { component, field, data };
      const { create } = field.object;
      const values =
        data === undefined
          ? Array.from(entities, () => create!())
          : (data as Uint8Array[]).map((bytes) => decodeObject(field, bytes));
      return { component, field, data: values };
    });
  });
}

function fill(archetype: Archetype, { component, field, data }: Filling): void {
  const column = archetype.columnsOf(component)![field.index].data;
  if (data === undefined) (column as unknown[]).fill(field.initial, 0, archetype.count);
  else if (data instanceof Uint8Array) bytesOf(column as TypedColumn).set(data);
  else for (let row = 0; row < data.length; row++) column[row] = data[row];
}

function install(storage: Storage, state: SavedState): Status {
  const { tables } = state;
  const fits = fit(storage, state);
  const fillings = tables.map((table) => prepare(table, fits));
  // Codecs and factories may have changed the world, so all that depends on its contents comes after them.
  const refusal = storage.checkUnlocked('load()');
  if (refusal !== undefined) return refusal;
  const entities = tables.map((table) => table.entities);
  const archetypes = storage.obtain(
    tables.map(({ members }) => members.map((member) => fits[member].component)),
    entities.map(({ length }) => length),
  );
  if (archetypes === undefined) {
    throw mismatch(
      "The save's archetypes do not fit this world. Raise maxArchetypes or maxComponentsPerEntity.",
    );
  }
  if (isFailure(archetypes)) return archetypes;
  storage.rebuild(state, archetypes, entities);
  archetypes.forEach((archetype, index) => fillings[index].forEach((filling) => fill(archetype, filling)));
  storage.finish();
  return OK;
}

/** Replaces the world's state with a saved one. Nothing in the bytes is trusted, and a failure changes nothing. */
export function load(world: World, bytes: ArrayBufferView | ArrayBuffer): Status {
  const storage = new Storage(world);
  const { reporter } = storage;
  storage.requireCodecs();
  // By its tag, because a buffer from another realm is no instance of this realm's class.
  const isBuffer = Object.prototype.toString.call(bytes) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(bytes)) {
    return reporter.misuse(
      'invalid_value',
      () => `load() takes a Uint8Array or an ArrayBuffer, but got ${describeValue(bytes)}.`,
    );
  }
  try {
    return storage.checkUnlocked('load()') ?? install(storage, parse(viewOf(bytes)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return reporter.warn(error.event, () => error.message);
  }
}

function viewOf(bytes: ArrayBufferView | ArrayBuffer): Uint8Array {
  // A buffer that was transferred away is empty, and can have no view.
  if (bytes.byteLength === 0) return new Uint8Array(0);
  return ArrayBuffer.isView(bytes) ? bytesOf(bytes) : new Uint8Array(bytes);
}
