import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { ObjectOptions, ObjectType } from '../schema/types.js';

/** The typed array that holds each field type. Strings and objects are held in plain arrays. */
export const TYPED_ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  bool: Uint8Array,
  entity: Int32Array,
};

export class ObjectField<T> implements ObjectType<T> {
  readonly required: boolean;
  readonly create: ObjectType<T>['create'];
  readonly codec: ObjectType<T>['codec'];
  readonly opaque: boolean;

  constructor(options: ObjectOptions<T>) {
    requireKnownKeys('The options of object()', options, ['create', 'codec', 'opaque']);
    const { create, codec, opaque = false } = options;
    const isCodec = typeof codec?.encode === 'function' && typeof codec.decode === 'function';
    requireOption(create === undefined || typeof create === 'function', 'create', create, 'a function');
    requireOption(codec === undefined || isCodec, 'codec', codec, '{ encode, decode }');
    requireOption(typeof opaque === 'boolean', 'opaque', opaque, 'a boolean');
    requireOption(!(opaque && codec), 'opaque', opaque, 'left out when there is a codec');
    this.required = create === undefined;
    this.create = create;
    this.codec = codec;
    this.opaque = opaque;
    Object.freeze(this);
  }
}

/** A field that holds any value, and makes its default with `create`. */
export function object<T>(options: ObjectOptions<T> & { create: () => T }): ObjectType<T, false>;
/** A field that holds any value, which each entity must be given. */
export function object<T>(options?: ObjectOptions<T>): ObjectType<T, true>;
export function object<T>(options: ObjectOptions<T> = {}): ObjectType<T> {
  return new ObjectField(options);
}
