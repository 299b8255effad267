import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Accessor, Column, ColumnData, Place, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import { OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { FieldChecks } from './field-checks.js';
import type { RefState } from './field-checks.js';
import type { FieldAccess } from './types.js';

interface Locator {
  /** The column of a live entity that has the component, if that is known without a search. */
  column(entity: Entity): Column | undefined;
  row(entity: Entity): number;
}

// prettier-ignore
const bindTableLocator = /* @__PURE__ */ template(function (
  handles: Int32Array, slotMask: number, archetypeOf: Uint16Array, rowOf: Int32Array, columns: FieldChecks['columns'],
): Locator {
  return {
    column: (entity) =>
      typeof entity === 'number' && handles[entity & slotMask] === entity
        ? columns[archetypeOf[entity & slotMask]]
        : undefined,
    row: (entity) => rowOf[entity & slotMask],
  };
});

// prettier-ignore
const bindSparseLocator = /* @__PURE__ */ template(function (
  handles: Int32Array, slotMask: number, set: SparseSet, column: Column,
): Locator {
  return {
    column: (entity) =>
      typeof entity === 'number' && handles[entity & slotMask] === entity && set.has(entity & slotMask)
        ? column
        : undefined,
    row: (entity) => set.rowOf(entity & slotMask),
  };
});

// prettier-ignore
const bindField = /* @__PURE__ */ template(function (
  columnOf: Locator['column'], rowOf: Locator['row'], get: Accessor['get'], set: Accessor['set'],
  checks: FieldChecks, guard: Guard, ok: Status,
): FieldAccess<unknown> {
  return {
    get(entity) {
      const column = (guard.owner === undefined ? columnOf(entity) : undefined) ?? checks.forRead(entity);
      return column === undefined ? checks.nothing : get(column.data, rowOf(entity));
    },
    set(entity, value) {
      const column = (guard.top === undefined ? columnOf(entity) : undefined) ?? checks.forWrite(entity);
      return column !== undefined && set(column.data, rowOf(entity), value) ? ok : checks.refuseWrite(entity, value);
    },
  };
});

// prettier-ignore
const bindRefField = /* @__PURE__ */ template(function (
  columnOf: Locator['column'], rowOf: Locator['row'], get: Accessor['get'], set: FieldAccess<unknown>['set'],
  checks: FieldChecks, guard: Guard, store: Store,
): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: RefState) {
      const entity = this.$entity;
      const column =
        (this.$epoch === store.epoch && guard.owner === undefined ? columnOf(entity) : undefined) ?? checks.forRef(this);
      return column === undefined ? checks.nothing : get(column.data, rowOf(entity));
    },
    set(this: RefState, value: unknown) {
      if (this.$epoch === store.epoch) set(this.$entity, value);
      else checks.refuseRestored(this.$entity);
    },
  };
});

/** Where the array view of a ref finds its values. It makes the ref's checks at each use. */
class RefPlace implements Place {
  readonly column = this;
  readonly cursor = this;
  private readonly ref: RefState;
  private readonly checks: FieldChecks;
  private readonly locator: Locator;

  constructor(ref: RefState, checks: FieldChecks, locator: Locator) {
    this.ref = ref;
    this.checks = checks;
    this.locator = locator;
  }

  get data(): ColumnData {
    return this.checks.requireForRef(this.ref).data;
  }

  get at(): number {
    this.checks.requireForRef(this.ref);
    return this.locator.row(this.ref.$entity);
  }

  mayWrite(): boolean {
    return this.checks.checkRefWrite(this.ref) === undefined;
  }

  refuseValue(value: unknown): void {
    this.checks.refuseValue(value);
  }
}

/** Both ways to one field by handle: for `field()`, and as the property of a ref. */
export class FieldHandles {
  readonly access: FieldAccess<unknown>;
  readonly property: PropertyDescriptor;

  /** `refOf` gives the ref of a live entity, which an array view needs. */
  // prettier-ignore
  constructor(store: Store, guard: Guard, component: AnyComponent, field: Field, refOf: (entity: Entity) => object) {
    const { copy } = store.specialiser;
    const { handles, slotMask } = store.pool;
    const { archetypeOf, rowOf } = store.rows;
    const checks = new FieldChecks(store, guard, component, field);
    const sparse = store.registry.sparseSetOf(component);
    const locator = sparse === undefined
      ? copy(bindTableLocator)(handles, slotMask, archetypeOf, rowOf, checks.columns)
      : copy(bindSparseLocator)(handles, slotMask, sparse, sparse.table.columnsOf(component)![field.index]);
    const { get, set, open } = field.kind.accessor(copy);
    this.access = copy(bindField)(locator.column, locator.row, get, set, checks, guard, OK);
    this.property = copy(bindRefField)(locator.column, locator.row, get, this.access.set, checks, guard, store);
    if (open === undefined) return;
    const opened = new WeakMap<object, object>();
    const viewOf = (ref: object) => {
      if (!opened.has(ref))
        opened.set(ref, open(new RefPlace(ref as RefState, checks, locator), `${component.name}.${field.name}`));
      return opened.get(ref);
    };
    this.access.get = (entity) => checks.forRead(entity) && viewOf(refOf(entity));
    this.property.get = function (this: RefState) {
      return checks.forRef(this) && viewOf(this);
    };
  }
}
