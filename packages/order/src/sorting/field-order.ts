import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { stateVersion } from '@ordo-ecs/archetype/internal';
import type { ColumnData, SparseSet, Store, Version } from '@ordo-ecs/archetype/internal';
import { Tiered, template } from '@ordo-ecs/codegen';
import type { Access, Matcher } from '@ordo-ecs/query/internal';
import type { Marks } from '../listing/marks.js';
import type { Order } from '../listing/ordered-matcher.js';
import { Sorter } from './sorter.js';

/** What the order of a loop is taken from. */
export interface SortKey {
  readonly component: AnyComponent;
  readonly field: Field;
  /** -1 for a descending order. */
  readonly sign: number;
}

/** Copies the keys of the selected matches, by slot. Returns whether any differs from the one that was there. */
type KeyReader = (matcher: Matcher, column: ColumnData, keys: Float64Array) => boolean;

/** A template, so that its one load meets one type of column. */
// prettier-ignore
const bindReader = /* @__PURE__ */ template(function (
  sign: number, slotMask: number, rowOf: Int32Array | null, set: SparseSet | null,
): KeyReader {
  return ({ entities, start, end }, column, keys) => {
    let isChanged = false;
    for (let at = start; at < end; at++) {
      const slot = entities[at] & slotMask;
      const row = set !== null ? set.rowOf(slot) : rowOf !== null ? rowOf[slot] : at;
      const key = sign * (column[row] as number);
      // A handle of generation 0 is a hole.
      if (keys[slot] === key || slot === entities[at]) continue;
      keys[slot] = key;
      isChanged = true;
    }
    return isChanged;
  };
});

/** The order of one field. It keeps a copy of the keys, times the sign, and sorts when one has changed. */
export class FieldOrder implements Order {
  private readonly store: Store;
  private readonly key: SortKey;
  private readonly set: SparseSet | undefined;
  private readonly reader: Tiered<KeyReader>;
  private readonly sorter: Sorter;
  /** Undefined if the loop writes the keys itself, which it does after their version has moved. */
  private readonly versions: readonly Version[] | undefined;
  private version = -1;

  constructor(store: Store, access: Access, key: SortKey) {
    const { rows, registry, specialiser } = store;
    const version = registry.versionOf(key.component);
    const set = (this.set = registry.sparseSetOf(key.component));
    this.store = store;
    this.key = key;
    this.sorter = new Sorter(rows.slotMask);
    this.versions = access.writes.includes(version) ? undefined : [version];
    const rowOf = access.selection.filter ? rows.rowOf : null;
    this.reader = new Tiered(specialiser, [], (copy) =>
      copy(bindReader)(key.sign, rows.slotMask, rowOf, set ?? null),
    );
  }

  arrange(marks: Marks, isNew: boolean, out: Int32Array): boolean {
    const { sorter } = this;
    const { count } = marks;
    if (!this.mayHaveChanged() && !isNew) return false;
    sorter.reserve(this.store.pool.used, count);
    if (!this.readKeys(marks) && !isNew) return false;
    if (!isNew && sorter.repair(out, count)) return true;
    sorter.sort(marks.list(), count, out);
    return true;
  }

  forget(): void {
    this.sorter.release();
  }

  private mayHaveChanged(): boolean {
    const { store, versions, version } = this;
    // Inside a loop the state has no version.
    this.version = versions === undefined || store.guard !== undefined ? -1 : stateVersion(store, versions);
    return this.version < 0 || this.version !== version;
  }

  private readKeys({ matcher, count }: Marks): boolean {
    const { component, field } = this.key;
    const read = this.reader.for(count);
    const archetypes = matcher.open();
    let isChanged = false;
    for (let at = 0; at < archetypes.length; at++) {
      if (!matcher.select(archetypes[at], false)) continue;
      const { data } = (this.set?.table ?? archetypes[at]).columnsOf(component)![field.index];
      if (read(matcher, data, this.sorter.keys)) isChanged = true;
    }
    return isChanged;
  }
}
