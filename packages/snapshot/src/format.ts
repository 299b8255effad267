// The constants of the save format, which docs/snapshots.md specifies. They are never changed, only added to.
import type { Field } from '@ordo-ecs/archetype';

export type FieldKind = Field['type'];

/** The bytes `ORDO`. */
export const MAGIC = 0x4f44524f;
export const VERSION = 1;
export const LENGTH_OFFSET = 8;
export const HEADER_BYTES = 12;
export const CHECKSUM_BYTES = 16;

/** A type's code is its place here. */
// prettier-ignore
export const TYPES: readonly FieldKind[] = [
  'f32', 'f64', 'i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'bool', 'entity', 'string', 'object',
];

/** Bytes a value, for the types that have a fixed size. */
// prettier-ignore
export const WIDTHS: Readonly<Record<FieldKind, number>> = {
  f32: 4, f64: 8, i8: 1, u8: 1, i16: 2, u16: 2, i32: 4, u32: 4, bool: 1, entity: 4, string: 0, object: 0, enum: 0, array: 0,
};

/** Every item starts on a multiple of 4. */
export function padded(byteLength: number): number {
  return Math.ceil(byteLength / 4) * 4;
}

/** By UTF-16 code units, which no locale affects. */
export function compareNames(left: { name: string }, right: { name: string }): number {
  return left.name < right.name ? -1 : left.name > right.name ? 1 : 0;
}

/** As words in a dictionary are. */
export function compareLists(left: readonly number[], right: readonly number[]): number {
  for (let index = 0; index < left.length && index < right.length; index++) {
    if (left[index] !== right[index]) return left[index] - right[index];
  }
  return left.length - right.length;
}

export function bytesOf(view: ArrayBufferView, byteLength = view.byteLength): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, byteLength);
}
