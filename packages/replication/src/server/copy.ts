// The two steps from a world's rows to a frame's columns. Only the second runs user code.
import { encodeObject, isSameCells, looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column, RowList } from '@ordo-ecs/archetype/internal';

import type { Listed, SentField } from '../schema/schema.js';

/** One field's values, rounded to its step. */
export function copyField({ definition }: Listed, field: SentField, rows: RowList): Column {
  if (field.step === undefined) return rows.copy(definition, field);
  const column = looseColumn(field.frameKind, rows.count);
  field.step.round(rows.view(definition, field) as Float64Array, column.data as Float64Array);
  return column;
}

/** Replaces each object with its bytes. Where they equal the known ones they are that array, which a delta compares. */
export function encodeField(
  { definition }: Listed,
  field: SentField,
  { data }: Column,
  knownAt?: (row: number) => Uint8Array | undefined,
): void {
  for (let row = 0; field.object !== undefined && row < data.length; row++) {
    const bytes = encodeObject(definition, field, data[row]);
    const known = knownAt?.(row);
    data[row] = isSameCells(bytes, known) ? known : new Uint8Array(bytes);
  }
}
