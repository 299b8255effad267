import { template } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import { describeValue } from '@ordo-ecs/core';
import { closedPrototype, refuseProperty } from '../fields/closed-prototype.js';
import type { Accessor, TypedColumn } from '../fields/kind.js';
import type { ArrayPlace } from './places.js';

export interface Window {
  $place: ArrayPlace;
}

type NumberList = { length: number; [index: number]: unknown };

/** A template for the accessor's `set`. */
export const bindAssign = /* @__PURE__ */ template(function (length: number): Accessor['set'] {
  return (data, row, given) => {
    if (typeof given !== 'object' || given === null) return false;
    // `structuredClone` makes `{ values }` of an array view.
    const value =
      (given as Partial<NumberList>).length === undefined ? (given as { values?: unknown }).values : given;
    if (typeof value !== 'object' || (value as NumberList | null)?.length !== length) return false;
    const place = (value as Partial<Window>).$place;
    let source = value as NumberList;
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
    copyTo(this: Window, out: NumberList, offset = 0) {
      const fits = ArrayBuffer.isView(out) ? offset + length <= (out as NumberList).length : Array.isArray(out);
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
  const refuse = refuseProperty((key) => `${path} has no property ${key}. Use get(i) and set(i, value).`);
  const isIndex = (key: string | symbol) => typeof key === 'string' && /^\d+$/.test(key);
  const traps: ProxyHandler<object> = {
    get: (target, key, receiver) => (isIndex(key) ? refuse(target, key) : Reflect.get(target, key, receiver)),
    // The methods of arrays skip an index that is not there, and would give holes.
    has: (target, key) => isIndex(key) || key in target,
    set: refuse,
  };
  return closedPrototype(toArray, traps, members);
}

/** `structuredClone` sees only own properties, and would otherwise drop the numbers unseen. */
const VALUES: PropertyDescriptor = {
  enumerable: true,
  get(this: Iterable<number>) {
    return Array.from(this);
  },
};

/** Makes an array view. One that is lent by a ref can be given another place. */
export type MakeArrayView = (place: ArrayPlace, isLent?: boolean) => Window;

/** The array views of one field share a prototype, which is made with the first. */
export function arrayViewMaker(length: number, assign: Accessor['set'], copy: Copy): MakeArrayView {
  let prototype: object | undefined;
  return (place, isLent = false) => {
    prototype ??= makePrototype(length, `${place.component.name}.${place.field.name}`, assign, copy);
    return Object.create(prototype, { $place: { value: place, writable: isLent }, values: VALUES });
  };
}
