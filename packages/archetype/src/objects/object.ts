import { template } from '@ordo-ecs/codegen';
import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import { COMPLETER } from '../completion/field-completer.js';
import { FieldDefinition } from '../fields/kind.js';
import type { Accessor, FieldKind } from '../fields/kind.js';
import type { ObjectOptions, ObjectType } from '../schema/types.js';
import { ownedKind, reviving } from './owned-kind.js';

const bindObject = /* @__PURE__ */ template(function (): Accessor {
  return {
    get: (data, row) => data[row],
    set(data, row, value) {
      data[row] = value;
      return true;
    },
  };
});

export const OBJECT: FieldKind = {
  name: 'object',
  details: [],
  arrayType: undefined,
  stride: 1,
  isNumber: false,
  initial: undefined,
  expected: 'any value',
  toCell: (value) => value,
  keeps: () => true,
  accessor: (copy) => copy(bindObject)(),
  completer: COMPLETER,
  defaultOf(cell, option) {
    requireOption(cell === undefined, option, cell, 'made by object({ create })');
  },
};

export class ObjectField<T> extends FieldDefinition implements ObjectType<T> {
  readonly kind: FieldKind;
  readonly required: boolean;
  readonly create: ObjectType<T>['create'];
  readonly codec: ObjectType<T>['codec'];
  readonly opaque: boolean;

  constructor(options: ObjectOptions<T>) {
    super();
    requireKnownKeys('The options of object()', options, ['create', 'codec', 'opaque', 'dispose']);
    const { create, codec, dispose, opaque = dispose !== undefined } = options;
    const isCodec = typeof codec?.encode === 'function' && typeof codec.decode === 'function';
    requireOption(create === undefined || typeof create === 'function', 'create', create, 'a function');
    requireOption(codec === undefined || isCodec, 'codec', codec, '{ encode, decode }');
    requireOption(typeof opaque === 'boolean', 'opaque', opaque, 'a boolean');
    if (dispose !== undefined) {
      requireOption(typeof dispose === 'function', 'dispose', dispose, 'a function');
      requireOption(create !== undefined, 'create', create, 'a function when there is a dispose');
      requireOption(
        opaque && !codec,
        'dispose',
        dispose,
        'left out when the field has a codec or is not opaque',
      );
    }
    requireOption(!(opaque && codec), 'opaque', opaque, 'left out when there is a codec');
    this.kind = dispose ? ownedKind(OBJECT, dispose as (object: unknown) => void) : OBJECT;
    this.required = create === undefined;
    this.create = dispose ? reviving(create!, this.kind) : create;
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
