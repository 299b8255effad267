// Arrays of numbers among the inputs, as sequences that follow their input when it is replaced.
import type { TypedColumn } from '@ordo-ecs/archetype/internal';
import type { Input, Sequence } from '../ir/node.js';
import { outdated } from '../ir/unsupported.js';
import { TYPED_ARRAYS } from '../source/globals.js';

/** The name of a typed array's built-in class, even for a subclass or one from another realm. */
export function typedArrayName(value: unknown): string | undefined {
  return Reflect.get(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag, value) as
    string | undefined;
}

/** Undefined if it is no typed array of a kind that programs read. */
export function sequenceOfTyped(input: Input): Sequence | undefined {
  const name = typedArrayName(input.value);
  const storage = name === 'Uint8ClampedArray' ? 'u8' : name && TYPED_ARRAYS.get(name);
  if (!storage) return undefined;
  const Plain = Reflect.get(globalThis, name!) as Int32ArrayConstructor;
  let source: unknown;
  let view = new Plain(0);
  const length = () => (input.value as TypedColumn).length;
  function array(): TypedColumn {
    if (input.value === source && view.length === length()) return view;
    const { buffer, byteOffset } = (source = input.value as TypedColumn);
    return (view = length() === 0 ? new Plain(0) : new Plain(buffer, byteOffset, length()));
  }
  return { name: input.name, storage, array, length };
}

/** Undefined unless it is a plain array that has numbers, and nothing else. */
export function sequenceOfPlain(input: Input): Sequence | undefined {
  const { value } = input;
  if (!Array.isArray(value) || value.length === 0 || value.findIndex((item) => typeof item !== 'number') >= 0)
    return undefined;
  let numbers = new Float64Array(0);
  function array(): TypedColumn {
    const items = input.value as unknown[];
    if (numbers.length < items.length) numbers = new Float64Array(items.length + (items.length >> 2));
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (typeof item !== 'number') throw outdated(input.name);
      numbers[index] = item;
    }
    return numbers;
  }
  const length = () => (input.value as unknown[]).length;
  return { name: input.name, storage: 'f64', array, length, isConverted: true };
}
