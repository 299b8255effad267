import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Accessor, Column, ColumnData, Place, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import { OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { FieldChecks } from './field-checks.js';
import { PAGE_BITS } from './ref-cache.js';
import type { RefCache, RefState } from './ref-cache.js';
import type { FieldAccess } from './types.js';

/** The ref that is kept for an entity, if it has the component and no pass could own it. It reports nothing. */
export type FindRef = (entity: Entity) => RefState | undefined;

interface Locator {
  /** The column of the entity in a slot, if it has the component and that is known without a search. */
  column(slot: number): Column | undefined;
  row(slot: number): number;
}

// A class, because V8 inlines a method into code that fields share, and not a closure (`cliff_no_codegen`).
class TableLocator implements Locator {
  private readonly archetypeOf: Uint16Array;
  private readonly rowOf: Int32Array;
  private readonly columns: FieldChecks['columns'];

  constructor({ rows }: Store, { columns }: FieldChecks) {
    this.archetypeOf = rows.archetypeOf;
    this.rowOf = rows.rowOf;
    this.columns = columns;
  }

  column(slot: number): Column | undefined {
    return this.columns[this.archetypeOf[slot]];
  }

  row(slot: number): number {
    return this.rowOf[slot];
  }
}

const bindSparseLocator = /* @__PURE__ */ template(function (set: SparseSet, column: Column): Locator {
  return { column: (slot) => (set.has(slot) ? column : undefined), row: (slot) => set.rowOf(slot) };
});

// prettier-ignore
const bindField = /* @__PURE__ */ template(function (
  locator: Locator, get: Accessor['get'], set: Accessor['set'],
  handles: Int32Array, slotMask: number, checks: FieldChecks, guard: Guard, store: Store, ok: Status,
): FieldAccess<unknown> {
  return {
    get(entity) {
      const slot = typeof entity === 'number' ? entity & slotMask : 0;
      const isClear = guard.owner === undefined && handles[slot] === entity;
      const column = (isClear ? locator.column(slot) : undefined) ?? checks.forRead(entity);
      return column === undefined ? checks.nothing : get(column.data, locator.row(slot));
    },
    set(entity, value) {
      store.lastReader = undefined;
      const slot = typeof entity === 'number' ? entity & slotMask : 0;
      const isClear = guard.top === undefined && handles[slot] === entity;
      const column = (isClear ? locator.column(slot) : undefined) ?? checks.forWrite(entity);
      return column !== undefined && set(column.data, locator.row(slot), value) ? ok : checks.refuseWrite(entity, value);
    },
  };
});

// prettier-ignore
const bindRefField = /* @__PURE__ */ template(function (
  locator: Locator, get: Accessor['get'], set: FieldAccess<unknown>['set'],
  cache: RefCache, pages: RefCache['pages'], pageBits: number, slotMask: number, checks: FieldChecks, guard: Guard,
): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: RefState) {
      const slot = this.$entity & slotMask;
      const isClear = pages[slot >> pageBits][slot & ((1 << pageBits) - 1)] === this && guard.owner === undefined;
      const column = (isClear ? locator.column(slot) : undefined) ?? checks.forRef(this, cache);
      return column === undefined ? checks.nothing : get(column.data, locator.row(slot));
    },
    set(this: RefState, value: unknown) {
      if (cache.isAlive(this)) set(this.$entity, value);
      else checks.refuseEnded(this.$entity);
    },
  };
});

// prettier-ignore
const bindFindRef = /* @__PURE__ */ template(function (
  locator: Locator, pages: RefCache['pages'], pageBits: number, slotMask: number, checks: FieldChecks, guard: Guard,
): FindRef {
  return (entity) => {
    const slot = entity & slotMask;
    const ref = pages[slot >> pageBits][slot & ((1 << pageBits) - 1)];
    if (ref === undefined || ref.$entity !== entity || guard.owner !== undefined) return undefined;
    return locator.column(slot) !== undefined || checks.forRead(entity) !== undefined ? ref : undefined;
  };
});

/** Where the array view of a ref finds its values. It makes the ref's checks at each use. */
class RefPlace implements Place {
  readonly column = this;
  readonly cursor = this;
  private readonly ref: RefState;
  private readonly cache: RefCache;
  private readonly checks: FieldChecks;
  private readonly rowOf: () => number;

  constructor(ref: RefState, cache: RefCache, checks: FieldChecks, rowOf: () => number) {
    this.ref = ref;
    this.cache = cache;
    this.checks = checks;
    this.rowOf = rowOf;
  }

  get data(): ColumnData {
    return this.checks.requireForRef(this.ref, this.cache).data;
  }

  get at(): number {
    this.checks.requireForRef(this.ref, this.cache);
    return this.rowOf();
  }

  mayWrite(): boolean {
    return this.checks.checkRefWrite(this.ref, this.cache) === undefined;
  }

  refuseValue(value: unknown): void {
    this.checks.refuseValue(value);
  }
}

/** Both ways to one field by handle: for `field()`, and as the property of a ref. */
export class FieldHandles {
  readonly access: FieldAccess<unknown>;
  readonly finder: (cache: RefCache) => FindRef;
  /** Makes the field's property for the refs in a cache. */
  readonly describe: (cache: RefCache) => PropertyDescriptor;

  // prettier-ignore
  constructor(store: Store, guard: Guard, component: AnyComponent, field: Field, refOf: (entity: Entity) => object | undefined) {
    const { copy } = store.specialiser;
    const { handles, slotMask } = store.pool;
    const checks = new FieldChecks(store, guard, component, field);
    const sparse = store.registry.sparseSetOf(component);
    const locator = sparse === undefined
      ? new TableLocator(store, checks)
      : copy(bindSparseLocator)(sparse, sparse.table.columnsOf(component)![field.index]);
    const { get, set, open } = field.kind.accessor(copy);
    const access = (this.access = copy(bindField)(locator, get, set, handles, slotMask, checks, guard, store, OK));
    // An array view belongs to a ref.
    if (open !== undefined) access.get = (entity) => (refOf(entity) as Record<string, unknown> | undefined)?.[field.name];
    this.finder = (cache) => copy(bindFindRef)(locator, cache.pages, PAGE_BITS, slotMask, checks, guard);
    this.describe = (cache) => {
      const property = copy(bindRefField)(locator, get, access.set, cache, cache.pages, PAGE_BITS, slotMask, checks, guard);
      if (open === undefined) return property;
      const opened = new WeakMap<RefState, object>();
      property.get = function (this: RefState) {
        if (!opened.has(this)) {
          const place = new RefPlace(this, cache, checks, () => locator.row(this.$entity & slotMask));
          opened.set(this, open(place, `${component.name}.${field.name}`));
        }
        return checks.forRef(this, cache) && opened.get(this);
      };
      return property;
    };
  }
}
