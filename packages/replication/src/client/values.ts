import { decodeObject } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { pickCells } from '../scene/scene.js';
import type { Frame } from '../scene/scene.js';
import type { Listed } from '../schema/schema.js';

/** Values that are ready for the client's tables, except that handles are the server's. By field of the definition. */
export type Values = (Column | undefined)[];

/** Takes some rows of some of the fields that travel from a frame. It runs the codecs. */
export function valuesOf(listed: Listed, frame: Frame, rows: Int32Array, fields: Iterable<number>): Values {
  const values: Values = [];
  for (const number of rows.length > 0 ? fields : []) {
    const field = listed.fields[number];
    const { data } = (values[field.index] = pickCells(frame.columns[number], rows));
    for (let row = 0; field.object !== undefined && row < rows.length; row++)
      data[row] = decodeObject(field, data[row] as Uint8Array);
  }
  return values;
}
