// A definition's list of fields, as saves and deltas hold it.
import { describeValue } from '@ordo-ecs/core';
import { compareNames } from '@ordo-ecs/state';
import type { Reader, Writer } from '@ordo-ecs/state';
import { enumKind } from '../../fields/enum.js';
import type { FieldKind } from '../../fields/kind.js';
import { SCALARS } from '../../fields/scalars.js';
import { OBJECT } from '../../objects/object.js';
import type { AnyComponent, Field, ScalarType } from '../../schema/types.js';

/** The names of the kinds, by their type codes in a save. */
// prettier-ignore
const CODES = ['f32', 'f64', 'i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'bool', 'entity', 'string', 'object', 'enum', 'array'];
/** The most variants of an enum, and elements of an array. */
const MAX_SIZE = 65_536;

export interface SavedField {
  readonly name: string;
  readonly kind: FieldKind;
}

/** The fields that hashes and saves hold, in the order that they hold them. */
export function savedFields({ fields }: AnyComponent): Field[] {
  return fields.filter(({ object }) => !object?.opaque).sort(compareNames);
}

/** The kind of an array's elements. Any other kind is its own. */
export function elementOf(kind: FieldKind): FieldKind {
  return kind.name === 'array' ? SCALARS[kind.details[0] as ScalarType] : kind;
}

/** A kind as a schema would have it. A save's can be of any size, so by default a long one is cut short. */
export function describeKind({ name, details }: FieldKind, isWhole = false): string {
  const cut = (text: string) => describeValue(text).slice(1, -1);
  const shown = (isWhole ? details : details.slice(0, 12)).map((detail) =>
    typeof detail === 'string' ? `'${isWhole ? detail : cut(detail)}'` : detail,
  );
  if (shown.length < details.length) shown.push('…');
  return details.length === 0 ? name : `${name === 'enum' ? 'enumOf' : name}(${shown.join(', ')})`;
}

export function writeFields(writer: Writer, fields: readonly SavedField[]): void {
  writer.u32(fields.length);
  for (const { name, kind } of fields) {
    writer.text(name);
    writer.u32(CODES.indexOf(kind.name));
    if (kind.name === 'array') {
      writer.u32(CODES.indexOf(elementOf(kind).name));
      writer.u32(kind.stride);
    } else if (kind.name === 'enum') {
      writer.u32(kind.details.length);
      for (const variant of kind.details) writer.text(variant as string);
    }
  }
}

function plainKind(reader: Reader, code: number): FieldKind {
  const kind = [...Object.values(SCALARS), OBJECT].find(({ name }) => name === CODES[code]);
  if (kind === undefined) throw reader.damaged(`a field has the unknown type ${code}`);
  return kind;
}

function readSize(reader: Reader, what: string): number {
  const size = reader.u32();
  if (size < 1 || size > MAX_SIZE) throw reader.damaged(`a field has ${size} ${what}`);
  return size;
}

function readKind(reader: Reader): FieldKind {
  const code = reader.u32();
  if (CODES[code] === 'enum') {
    const variants = reader.repeat(readSize(reader, 'variants'), () => reader.text());
    if (new Set(variants).size < variants.length) throw reader.damaged('a variant is listed twice');
    return enumKind(variants);
  }
  if (CODES[code] !== 'array') return plainKind(reader, code);
  const element = plainKind(reader, reader.u32());
  if (!element.isNumber || element === SCALARS.entity) throw reader.damaged(`an array holds ${element.name}`);
  const stride = readSize(reader, 'elements');
  // Only its layout, because the full kind has a default for which 12 hostile bytes could ask half a megabyte.
  return { ...element, name: 'array', stride, details: [element.name, stride], isNumber: false };
}

export function readFields(reader: Reader): SavedField[] {
  return reader.sorted('fields', () => ({ name: reader.text(), kind: readKind(reader) }), compareNames);
}
