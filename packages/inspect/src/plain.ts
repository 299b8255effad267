import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Table } from '@ordo-ecs/archetype/internal';
import { share } from '@ordo-ecs/codegen';
import { describeValue } from '@ordo-ecs/core';

/** A copy of some fields, which `JSON.stringify` takes. */
export type PlainValues = Record<string, unknown>;

/** An object field may reach a whole scene graph, so its copy stops at this depth and this many values. */
const MAX_DEPTH = 8;
const MAX_VALUES = 1000;
const MORE = '…';

/** Copies data as far as JSON can hold it, and names the rest. It calls no getter and no `toJSON`. */
function outline(root: unknown): unknown {
  const path: object[] = [];
  let budget = MAX_VALUES;

  function copyAll(items: Iterable<unknown>): unknown[] {
    const copies: unknown[] = [];
    for (const item of items) {
      if (budget <= 0) return [...copies, MORE];
      copies.push(copy(item));
    }
    return copies;
  }

  function copyRecord(record: object): PlainValues {
    const entries: [string, unknown][] = [];
    for (const key of Object.keys(record)) {
      if (budget <= 0) return Object.fromEntries([...entries, [MORE, MORE]]);
      const { get, value } = Object.getOwnPropertyDescriptor(record, key)!;
      entries.push([key, copy(get === undefined ? value : '[getter]')]);
    }
    return Object.fromEntries(entries);
  }

  function copy(value: unknown): unknown {
    budget--;
    if (typeof value === 'bigint' || typeof value === 'symbol') return describeValue(value);
    if (typeof value === 'function') return '[function]';
    if (typeof value !== 'object' || value === null) return value;
    if (path.includes(value)) return '[circular]';
    if (path.length === MAX_DEPTH) return MORE;
    const prototype = Object.getPrototypeOf(value) ?? Object.prototype;
    const isList =
      Array.isArray(value) ||
      value instanceof Map ||
      value instanceof Set ||
      (ArrayBuffer.isView(value) && 'length' in value);
    if (!isList && prototype !== Object.prototype) return `[${prototype.constructor?.name || 'object'}]`;
    path.push(value);
    const result = isList ? copyAll(value as Iterable<unknown>) : copyRecord(value);
    path.pop();
    return result;
  }

  return copy(root);
}

/** Reads a row straight from its columns, so that no lock refuses it and nothing is logged. */
export function plainRow(table: Table, component: AnyComponent, row: number): PlainValues {
  const columns = table.columnsOf(component)!;
  return Object.fromEntries(
    component.fields.map(({ name, index, kind, object }) => {
      const value = kind.accessor(share).get(columns[index].data, row);
      return [name, object === undefined ? value : outline(value)];
    }),
  );
}
