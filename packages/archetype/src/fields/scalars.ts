import { template } from '@ordo-ecs/codegen';
import { INVALID } from './kind.js';
import type { Accessor, FieldKind, TypedArrayClass } from './kind.js';

/** A template. Each value passes through one load or store, which meets one array type and boxes nothing. */
const bindScalar = /* @__PURE__ */ template(function (type: 'number' | 'boolean' | 'string'): Accessor {
  return {
    get: (data, row) => (type === 'boolean' ? data[row] !== 0 : data[row]),
    set(data, row, value) {
      // V8 folds `typeof` only against a literal.
      const fits =
        type === 'number'
          ? typeof value === 'number'
          : type === 'string'
            ? typeof value === 'string'
            : typeof value === 'boolean';
      if (fits) data[row] = value;
      return fits;
    },
  };
});

function scalar(
  name: string,
  arrayType: TypedArrayClass | undefined,
  initial: number | boolean | string,
  keeps: (value: number) => boolean = () => true,
): FieldKind {
  const type = typeof initial as 'number' | 'boolean' | 'string';
  return {
    name,
    details: [],
    arrayType,
    stride: 1,
    isNumber: type === 'number',
    initial,
    expected: `a ${type}`,
    toCell: (value) => (typeof value === type ? value : INVALID),
    keeps,
    accessor: (copy) => copy(bindScalar)(type),
  };
}

function integer(name: string, arrayType: TypedArrayClass): FieldKind {
  return scalar(name, arrayType, 0, (value) => new arrayType(1).fill(value)[0] === value);
}

function makeScalars() {
  return {
    f32: scalar(
      'f32',
      Float32Array,
      0,
      (value) => Number.isFinite(Math.fround(value)) === Number.isFinite(value),
    ),
    f64: scalar('f64', Float64Array, 0),
    i8: integer('i8', Int8Array),
    u8: integer('u8', Uint8Array),
    i16: integer('i16', Int16Array),
    u16: integer('u16', Uint16Array),
    i32: integer('i32', Int32Array),
    u32: integer('u32', Uint32Array),
    bool: scalar('bool', Uint8Array, false),
    entity: scalar('entity', Int32Array, 0, (value) => (value | 0) === value || value >>> 0 === value),
    string: scalar('string', undefined, ''),
  };
}

/** The kinds that a schema names with a string. */
export const SCALARS = /* @__PURE__ */ makeScalars();
