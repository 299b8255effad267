import { describeValue, setupError } from '@ordo-ecs/core';
import { internBytes } from '@ordo-ecs/state';
import type { ObjectBytes } from '@ordo-ecs/state';
import type { AnyComponent, Field } from '../../schema/types.js';
import { obtain } from '../../tables/obtain.js';

/** Throws unless every object field says how snapshots are to treat it. Returns whether any has a codec. */
export function requireCodecs({ name, fields }: AnyComponent): boolean {
  for (const { name: field, object } of fields) {
    if (object !== undefined && object.codec === undefined && !object.opaque) {
      throw setupError(
        `Snapshots cannot copy ${name}.${field}. Define it with object({ codec }), or with object({ opaque: true, create }) to leave it out.`,
      );
    }
  }
  return fields.some(({ object }) => object?.codec);
}

/** Bytes that nothing could complete would lose the user's data, so they are not written. */
export function requireFactories({ name, fields }: AnyComponent): void {
  const field = fields.find(({ object }) => object?.opaque && object.required);
  if (field === undefined) return;
  throw setupError(
    `${name}.${field.name} is opaque, so the world that reads it must make it anew, but it has no create. Define it with object({ opaque: true, create }).`,
  );
}

/** The result may be memory that the codec uses again. */
export function encodeObject({ name }: AnyComponent, field: Field, value: unknown): Uint8Array {
  const bytes = field.object!.codec!.encode(value);
  if (ArrayBuffer.isView(bytes) && bytes.BYTES_PER_ELEMENT === 1) return bytes;
  throw setupError(
    `The codec of ${name}.${field.name} must encode to a Uint8Array, but returned ${describeValue(bytes)}.`,
  );
}

/** The codec gets bytes of its own, which the value may keep and change. */
export function decodeObject(field: Field, bytes: Uint8Array): unknown {
  return field.object!.codec!.decode(new Uint8Array(bytes));
}

/** Bytes to keep. The holders of one object get the same array, which is how `decodeShared` knows them. */
export function encodeShared(
  definition: AnyComponent,
  field: Field,
  value: unknown,
  encoded: Map<unknown, Uint8Array>,
): Uint8Array {
  const bytes = new Uint8Array(encodeObject(definition, field, value));
  return Object(value) === value ? internBytes(encoded, value, bytes) : bytes;
}

export function decodeShared(field: Field, bytes: ObjectBytes, decoded: Map<object, unknown>): unknown {
  if (bytes.isShared !== true) return decodeObject(field, bytes);
  return obtain(decoded, bytes, () => decodeObject(field, bytes));
}
