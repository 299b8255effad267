import { template } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import { choiceOption, describeValue, integerOption } from '@ordo-ecs/core';
import type { ArrayType, NumberType } from '../schema/types.js';
import { closedPrototype } from './closed-prototype.js';
import { FieldDefinition, INVALID } from './kind.js';
import type { Accessor, FieldKind, Place, TypedColumn } from './kind.js';
import { SCALARS } from './scalars.js';

const MAX_LENGTH = 65_536;

interface Window {
  readonly $place: Place;
}

type Target = { length: number; [index: number]: unknown };

/** A template for the accessor's `set`. */
const bindAssign = /* @__PURE__ */ template(function (length: number): Accessor['set'] {
  return (data, row, value) => {
    if (typeof value !== 'object' || (value as Target | null)?.length !== length) return false;
    const place = (value as Partial<Window>).$place;
    let source = value as Target;
    let from = 0;
    if (place !== undefined) {
      from = (place.cursor.at as number) * length;
      source = place.column.data;
    } else if (ArrayBuffer.isView(value)) {
      if (typeof source[0] !== 'number') return false;
      // It may be a part of this very column, which `set` copies safely.
      (data as TypedColumn).set(source as TypedColumn, row * length);
      return true;
    } else {
      if (!Array.isArray(value)) return false;
      for (let index = 0; index < length; index++) if (typeof source[index] !== 'number') return false;
    }
    const to = row * length;
    for (let index = 0; index < length; index++) data[to + index] = source[from + index];
    return true;
  };
});

/** A template for the methods of an array view. */
// prettier-ignore
const bindMethods = /* @__PURE__ */ template(function (
  length: number, assign: Accessor['set'], refuseIndex: (index: unknown) => never,
  refuseTarget: (out: unknown, offset: unknown) => never,
) {
  return {
    get(this: Window, index: number) {
      if (index >>> 0 !== index || index >= length) refuseIndex(index);
      const { column, cursor } = this.$place;
      return column.data[(cursor.at as number) * length + index];
    },
    set(this: Window, index: number, value: unknown) {
      if (index >>> 0 !== index || index >= length) refuseIndex(index);
      const place = this.$place;
      if (!place.mayWrite()) return;
      if (typeof value === 'number') place.column.data[(place.cursor.at as number) * length + index] = value;
      else place.refuseValue(value);
    },
    copyTo(this: Window, out: Target, offset = 0) {
      const fits = ArrayBuffer.isView(out) ? offset + length <= (out as Target).length : Array.isArray(out);
      if (offset >>> 0 !== offset || !fits) refuseTarget(out, offset);
      const { column, cursor } = this.$place;
      const from = (cursor.at as number) * length;
      const { data } = column;
      for (let index = 0; index < length; index++) out[offset + index] = data[from + index];
      return out;
    },
    copyFrom(this: Window, values: unknown) {
      const place = this.$place;
      if (place.mayWrite() && !assign(place.column.data, +(place.cursor.at as number), values))
        place.refuseValue(values);
    },
  };
});

function makePrototype(length: number, path: string, assign: Accessor['set'], copy: Copy): object {
  const methods = copy(bindMethods)(
    length,
    assign,
    (index) => {
      throw new RangeError(`${path} has the indices 0 to ${length - 1}, but got ${describeValue(index)}.`);
    },
    (out, offset) => {
      throw new RangeError(
        `copyTo() of ${path} needs an array or typed array with room for ${length} numbers, but got ${describeValue(out)} and the offset ${describeValue(offset)}.`,
      );
    },
  );
  function toArray(this: Window): unknown[] {
    return methods.copyTo.call(this, []) as unknown[];
  }
  const members = {
    ...methods,
    length,
    [Symbol.iterator](this: Window) {
      return toArray.call(this).values();
    },
  };
  return closedPrototype(
    toArray,
    (key) => `${path} has no property ${key}. Use get(i) and set(i, value).`,
    members,
  );
}

/** `structuredClone` sees only own properties, and would otherwise drop the numbers unseen. */
const VALUES: PropertyDescriptor = {
  enumerable: true,
  get(this: Iterable<number>) {
    return Array.from(this);
  },
};

export function arrayKind(element: FieldKind, length: number): FieldKind {
  const arrayType = element.arrayType!;
  const assignCold = bindAssign.shared(length);
  return {
    name: 'array',
    code: 13,
    details: [element.name, length],
    arrayType,
    stride: length,
    isNumber: false,
    initial: Object.freeze(new Array<number>(length).fill(0)),
    expected: `an array of ${length} numbers`,
    toCell(value) {
      const cell = new arrayType(length);
      return assignCold(cell, 0, value) ? cell : INVALID;
    },
    keeps: (values: Iterable<never>) => Array.from(values).every(element.keeps),
    accessor(copy) {
      const set = copy(bindAssign)(length);
      let prototype: object | undefined;
      return {
        get: (data, row) => Array.from((data as TypedColumn).subarray(row * length, (row + 1) * length)),
        set,
        open(place, path) {
          prototype ??= makePrototype(length, path, set, copy);
          return Object.create(prototype, { $place: { value: place }, values: VALUES });
        },
      };
    },
    equal(left, leftRow, right, rightRow) {
      for (let index = 0; index < length; index++) {
        if (!element.equal(left, leftRow * length + index, right, rightRow * length + index)) return false;
      }
      return true;
    },
  };
}

class ArrayField<T extends NumberType> extends FieldDefinition implements ArrayType<T> {
  readonly element: T;
  readonly length: number;
  readonly kind: FieldKind;

  constructor(element: T, length: number) {
    super();
    const numeric = Object.values(SCALARS).filter(({ isNumber, name }) => isNumber && name !== 'entity');
    this.element = choiceOption(
      'The type of array()',
      element,
      numeric.map(({ name }) => name as T),
    );
    this.length = integerOption('The length of array()', length, 1, MAX_LENGTH);
    this.kind = arrayKind(SCALARS[element], length);
    Object.freeze(this);
  }
}

/** A field that holds `length` numbers, zeros by default. Its column holds them row after row. */
export function array<T extends NumberType>(element: T, length: number): ArrayType<T> {
  return new ArrayField(element, length);
}
