// One field's values, as saves and deltas hold them.
import { EcsError, describeValue } from '@ordo-ecs/core';
import { bytesOf } from '@ordo-ecs/state';
import type { Reader, Writer } from '@ordo-ecs/state';
import type { ColumnData, FieldKind, TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import { canonical, findAtLeast } from './canonical.js';
import { looseColumn } from './cells.js';
import { encodeObject } from './codecs.js';
import { savedFields, writeFields } from './saved-fields.js';

/** Values that are about to be written. A `RowList` is one. */
export interface RowSource {
  readonly count: number;
  /** Strings and objects come in an array of their own. */
  view(definition: AnyComponent, field: Field): ColumnData;
}

/** Names whatever has the values at a place of a source, for messages. */
export type DescribeOwner = (place: number) => string;

/** A raw column takes anything, so it can hold what its field cannot. */
function wrongValue(
  { name }: AnyComponent,
  field: Field,
  owner: string,
  value: unknown,
  expected: string,
): EcsError {
  return new EcsError(
    'invalid_value',
    `${name}.${field.name} of ${owner} holds ${describeValue(value)}, but must hold ${expected}. Correct the code that writes its column.`,
  );
}

/** Throws if the field is an enum, and a value is the index of no variant. */
export function requireVariants(
  definition: AnyComponent,
  field: Field,
  values: TypedColumn,
  count: number,
  owner: DescribeOwner,
): void {
  const { name, details } = field.kind;
  const place = name === 'enum' ? findAtLeast(values, details.length, count) : -1;
  if (place >= 0)
    throw wrongValue(definition, field, owner(place), values[place], `an index below ${details.length}`);
}

/** Writes a field's values, and throws for one that the field cannot hold. */
export function writeColumn(
  writer: Writer,
  definition: AnyComponent,
  field: Field,
  source: RowSource,
  owner: DescribeOwner,
): void {
  const { kind } = field;
  const { count } = source;
  if (kind.arrayType !== undefined) {
    return writer.block(count * kind.stride * kind.arrayType.BYTES_PER_ELEMENT, () => {
      const values = source.view(definition, field) as TypedColumn;
      requireVariants(definition, field, values, count, owner);
      return bytesOf(canonical(kind, values));
    });
  }
  const values = source.view(definition, field) as unknown[];
  if (field.object !== undefined) {
    writer.noteObjects?.(definition.name, field.name, values);
    return writer.later(count, (place) => encodeObject(definition, field, values[place]));
  }
  const place = values.findIndex((value) => typeof value !== 'string');
  if (place >= 0) throw wrongValue(definition, field, owner(place), values[place], kind.expected);
  writer.texts(values as string[]);
}

/** Writes a definition's fields, and then their values. */
export function writeRows(
  writer: Writer,
  definition: AnyComponent,
  source: RowSource,
  owner: DescribeOwner,
): void {
  const fields = savedFields(definition);
  writeFields(writer, fields);
  for (const field of fields) writeColumn(writer, definition, field, source, owner);
}

/** Reads `count` values. Objects are still their bytes, and numbers may share the reader's memory. */
export function readColumn(reader: Reader, kind: FieldKind, count: number): Column {
  if (kind.arrayType === undefined) {
    reader.requireRoom(count);
    const column = looseColumn(kind, count);
    for (let row = 0; row < count; row++)
      column.data[row] = kind.name === 'string' ? reader.text() : reader.blob();
    return column;
  }
  const size = kind.arrayType.BYTES_PER_ELEMENT;
  const bytes = reader.bytes(count * kind.stride * size);
  const { buffer, byteOffset } = bytes.byteOffset % size === 0 ? bytes : bytes.slice();
  const column = looseColumn(kind, count, buffer, byteOffset);
  const exceeds = (limit: number) => findAtLeast(column.data as TypedColumn, limit) >= 0;
  if (kind.name === 'bool' && exceeds(2)) throw reader.damaged('a bool is neither 0 nor 1');
  if (kind.name === 'enum' && exceeds(kind.details.length))
    throw reader.damaged('an enum has no such variant');
  return column;
}
