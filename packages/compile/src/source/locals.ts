// The arrays and objects that a callback makes. They take no memory: each member is a variable.
import type { Branches, Cell } from '../graph/branches.js';
import { MAX_CHOICES } from '../graph/choices.js';
import { indexIn, type Thing, type Value } from '../graph/values.js';
import type { Storage } from '../ir/node.js';

/** Variables by key. One that is first assigned in a branch or a loop is as old as its owner all the same. */
class KeyedVariables {
  private readonly branches: Branches;
  private readonly cells = new Map<string | number, Cell>();
  private readonly blank: Cell;

  constructor(branches: Branches, entries: Iterable<readonly [string | number, Value]>) {
    this.branches = branches;
    this.blank = branches.cell(branches.values.undefined);
    for (const [key, value] of entries) this.cells.set(key, branches.cell(value));
  }

  has(key: string): boolean {
    return this.cells.has(key);
  }

  get(key: string | number): Value {
    return this.branches.read(this.cells.get(key) ?? this.blank);
  }

  set(key: string | number, value: Value): Value {
    if (!this.cells.has(key)) this.cells.set(key, { ...this.blank });
    this.branches.write(this.cells.get(key)!, value);
    return [];
  }
}

export function localObject(branches: Branches, entries: Iterable<readonly [string, Value]>): Thing {
  const members = new KeyedVariables(branches, entries);
  const isOwn = (key: string) => members.has(key) || !(key in Object.prototype);
  return {
    kind: 'thing',
    label: 'an object',
    born: branches.time,
    get: (key) => (isOwn(key) ? members.get(key) : undefined),
    set: (key, value) => isOwn(key) && (members.set(key, value), true),
  };
}

/** An array, which grows, or with a storage a typed array. */
export function localArray(branches: Branches, items: readonly Value[], storage?: Storage): Thing {
  const { graph, values, choices } = branches;
  const stored = (value: Value) =>
    storage ? values.number(values.stored(storage, values.toNumber(value))) : value;
  const members = new KeyedVariables(branches, items.map(stored).entries());
  members.set('length', values.number(items.length));
  const length = () => values.toNumber(members.get('length'));
  /** The greatest length that any row has given it. */
  let size = items.length;

  function set(index: number, value: Value): Value {
    if (storage && index >= size) return [];
    size = Math.max(size, index + 1);
    const [before, after] = [length(), graph.number(index + 1)];
    if (index >= items.length)
      members.set('length', values.number(graph.select(graph.apply('lt', before, after), after, before)));
    return members.set(index, stored(value));
  }

  return {
    kind: 'thing',
    label: 'an array',
    born: branches.time,
    get(key) {
      const index = indexIn(key);
      if (index !== undefined || key === 'length') return members.get(index ?? key);
      return key in Array.prototype || (storage && key in Uint8Array.prototype)
        ? undefined
        : values.undefined;
    },
    set(key, value) {
      const index = indexIn(key);
      return index !== undefined && index < MAX_CHOICES && (set(index, value), true);
    },
    at: (index) =>
      choices.within(
        index,
        size,
        (at) => members.get(at),
        () => values.undefined,
      ),
    // An array that grows by a computed index is left to the callback.
    setAt: (index, value) =>
      choices.within(
        index,
        size,
        (at) => set(at, value),
        () => (storage ? [] : branches.fail()),
      ),
    items() {
      const count = length();
      return count.op === 'constant'
        ? Array.from({ length: count.data }, (_, at) => members.get(at))
        : undefined;
    },
  };
}
