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

// One function for each family of arrays, so that none becomes megamorphic.
const floatsEqual: FieldKind['equal'] = (left, i, right, j) => Object.is(left[i], right[j]);
const integersEqual: FieldKind['equal'] = (left, i, right, j) => left[i] === right[j];
const booleansEqual: FieldKind['equal'] = (left, i, right, j) => (left[i] === 0) === (right[j] === 0);
export const referencesEqual: FieldKind['equal'] = (left, i, right, j) => Object.is(left[i], right[j]);

function scalar(
  name: string,
  code: number,
  arrayType: TypedArrayClass | undefined,
  initial: number | boolean | string,
  equal: FieldKind['equal'],
  keeps: (value: number) => boolean = () => true,
): FieldKind {
  const type = typeof initial as 'number' | 'boolean' | 'string';
  return {
    name,
    code,
    details: [],
    arrayType,
    stride: 1,
    isNumber: type === 'number',
    initial,
    expected: `a ${type}`,
    toCell: (value) => (typeof value === type ? value : INVALID),
    keeps,
    accessor: (copy) => copy(bindScalar)(type),
    equal,
  };
}

function integer(name: string, code: number, arrayType: TypedArrayClass): FieldKind {
  return scalar(
    name,
    code,
    arrayType,
    0,
    integersEqual,
    (value) => new arrayType(1).fill(value)[0] === value,
  );
}

function makeScalars() {
  const staysFinite = (value: number) => Number.isFinite(Math.fround(value)) === Number.isFinite(value);
  const isHandle = (value: number) => (value | 0) === value || value >>> 0 === value;
  return {
    f32: scalar('f32', 0, Float32Array, 0, floatsEqual, staysFinite),
    f64: scalar('f64', 1, Float64Array, 0, floatsEqual),
    i8: integer('i8', 2, Int8Array),
    u8: integer('u8', 3, Uint8Array),
    i16: integer('i16', 4, Int16Array),
    u16: integer('u16', 5, Uint16Array),
    i32: integer('i32', 6, Int32Array),
    u32: integer('u32', 7, Uint32Array),
    bool: scalar('bool', 8, Uint8Array, false, booleansEqual),
    entity: scalar('entity', 9, Int32Array, 0, integersEqual, isHandle),
    string: scalar('string', 10, undefined, '', referencesEqual),
  };
}

/** The kinds that a schema names with a string. */
export const SCALARS = /* @__PURE__ */ makeScalars();
