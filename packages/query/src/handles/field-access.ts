import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Accessor, Column, RefState, SparseSet, Store, Version } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import { OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { FieldChecks } from './field-checks.js';
import type { RefCache } from './ref-cache.js';
import type { FieldAccess, HandleAccess } from './types.js';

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
  handles: Int32Array, slotMask: number, checks: FieldChecks, guard: Guard, version: Version, ok: Status,
): FieldAccess<unknown> {
  return {
    get(entity) {
      const slot = typeof entity === 'number' ? entity & slotMask : 0;
      const isClear = guard.owner === undefined && handles[slot] === entity;
      const column = (isClear ? locator.column(slot) : undefined) ?? checks.forRead(entity);
      return column === undefined ? checks.nothing : get(column.data, locator.row(slot));
    },
    set(entity, value) {
      version.isWritten = true;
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
  cache: RefCache, slotMask: number, checks: FieldChecks, guard: Guard,
): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: RefState) {
      const slot = this.$entity & slotMask;
      const isClear = cache.at(slot) === this && guard.owner === undefined;
      const column = (isClear ? locator.column(slot) : undefined) ?? checks.forRef(this);
      return column === undefined ? checks.nothing : get(column.data, locator.row(slot));
    },
    set(this: RefState, value: unknown) {
      if (checks.checkRef(this) === undefined) set(this.$entity, value);
    },
  };
});

// prettier-ignore
const bindFindRef = /* @__PURE__ */ template(function (
  locator: Locator, cache: RefCache, slotMask: number, checks: FieldChecks, guard: Guard,
): FindRef {
  return (entity) => {
    const slot = entity & slotMask;
    const ref = cache.at(slot);
    if (ref === undefined || ref.$entity !== entity || guard.owner !== undefined) return undefined;
    return locator.column(slot) !== undefined || checks.forRead(entity) !== undefined ? ref : undefined;
  };
});

/** Both ways to one field by handle: for `field()`, and as the property of a ref. */
export interface FieldHandles {
  readonly checks: FieldChecks;
  readonly access: FieldAccess<unknown>;
  finder(): FindRef;
  /** Makes the field's property for refs. */
  describe(): PropertyDescriptor;
}

// prettier-ignore
export function fieldHandles(
  store: Store, guard: Guard, component: AnyComponent, field: Field, cache: RefCache, refs: HandleAccess,
): FieldHandles {
  const { copy } = store.specialiser;
  const { handles, slotMask } = store.pool;
  const checks = new FieldChecks(store, guard, component, field, cache);
  const sparse = store.registry.sparseSetOf(component);
  const locator = sparse === undefined
    ? new TableLocator(store, checks)
    : copy(bindSparseLocator)(sparse, sparse.table.columnsOf(component)![field.index]);
  const { get, set, parts } = field.kind.owned?.accessor(store, field) ?? field.kind.accessor(copy);
  const access = copy(bindField)(locator, get, set, handles, slotMask, checks, guard, store.registry.versionOf(component), OK);
  // An array view belongs to a ref.
  if (parts) access.get = (entity) => (refs.get(entity, component) as Record<string, unknown> | undefined)?.[field.name];
  const getParts = parts?.openRefs(checks, access);
  return {
    checks,
    access,
    finder: () => copy(bindFindRef)(locator, cache, slotMask, checks, guard),
    describe() {
      const property = copy(bindRefField)(locator, get, access.set, cache, slotMask, checks, guard);
      if (getParts) property.get = getParts;
      return property;
    },
  };
}
