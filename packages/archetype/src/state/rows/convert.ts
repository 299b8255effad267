// How saved values become those of a field whose type may have changed.
import { describeValue } from '@ordo-ecs/core';
import type { FieldKind, TypedColumn } from '../../fields/kind.js';
import type { Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import { looseColumn } from './cells.js';
import { decodeShared } from './codecs.js';
import { describeKind, elementOf } from './saved-fields.js';

/** The types that hold every value of each. */
const WIDER: Readonly<Record<string, readonly string[] | undefined>> = {
  u8: ['u16', 'i16', 'u32', 'i32', 'f32', 'f64'],
  i8: ['i16', 'i32', 'f32', 'f64'],
  u16: ['u32', 'i32', 'f32', 'f64'],
  i16: ['i32', 'f32', 'f64'],
  u32: ['f64'],
  i32: ['f64'],
  f32: ['f64'],
  enum: ['string'],
};

/** Whether `convert` takes a column of one kind to the other. A variant that is gone is a matter of values. */
export function isConvertible(from: FieldKind, to: FieldKind): boolean {
  if ((from.name === 'array') !== (to.name === 'array') || from.stride !== to.stride) return false;
  const [saved, present] = [elementOf(from).name, elementOf(to).name];
  return saved === present || (WIDER[saved]?.includes(present) ?? false);
}

/** For each saved variant, what the field stores for it, or `undefined` if it is gone. */
export function cellsOfVariants(saved: FieldKind, { kind }: Field): unknown[] {
  return saved.details.map((variant) => {
    const cell = kind.toCell(variant);
    return typeof cell === 'symbol' ? undefined : cell;
  });
}

/** Why a field cannot take all the values of a saved column, or `undefined` if it can. */
export function explainMisfit(path: string, { kind, data }: Column, field: Field): string | undefined {
  if (field.object?.opaque) return `The save has values for ${path}, which is opaque here`;
  if (!isConvertible(kind, field.kind)) {
    return `${path} is ${describeKind(kind)} in the save, but ${describeKind(field.kind)} here`;
  }
  if (kind.name !== 'enum') return undefined;
  const cells = cellsOfVariants(kind, field);
  if (!cells.includes(undefined)) return undefined;
  const gone = [...new Set(data as TypedColumn)].filter((index) => cells[index] === undefined);
  const names = gone.slice(0, 12).map((index) => describeValue(kind.details[index]));
  return gone.length === 0
    ? undefined
    : `${path} has no variant ${names.join(', ')} here, but the save holds it`;
}

/** The values of a convertible column as the field stores them. It runs codecs, and may return the same column. */
export function convert(saved: Column, field: Field, count: number, decoded: Map<object, unknown>): Column {
  const { kind, data } = saved;
  if (kind.name !== 'enum' && kind.arrayType === field.kind.arrayType && field.object === undefined)
    return saved;
  const column = looseColumn(field.kind, count);
  if (field.object !== undefined) {
    for (let row = 0; row < count; row++)
      column.data[row] = decodeShared(field, data[row] as Uint8Array, decoded);
  } else if (kind.name === 'enum') {
    const cells = cellsOfVariants(kind, field);
    for (let row = 0; row < count; row++) column.write(row, cells[data[row] as number] ?? field.initialCell);
  } else {
    (column.data as TypedColumn).set(data as TypedColumn);
  }
  return column;
}

/** A column of a field's default. An object's is made by `fillObjects`. */
export function defaultColumn(field: Field, count: number): Column {
  const column = looseColumn(field.kind, count);
  column.fill(field.initialCell, 0, count);
  return column;
}

/** Runs an object field's factory for each row that has no value yet. An owned field's is for `makeOwned`. */
export function fillObjects({ object, kind }: Field, { data }: Column): void {
  if (object?.create === undefined || kind.owned) return;
  for (let row = 0; row < data.length; row++) if (data[row] === undefined) data[row] = object.create();
}
