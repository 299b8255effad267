import type { AnyComponent, ArchetypeStore, Field } from '@ordo-ecs/archetype';
import { template } from '@ordo-ecs/codegen';
import { OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { FieldChecks } from './field-checks.js';
import type { RefState } from './field-checks.js';

/** Reads and writes one field by handle, with no object per call. */
export interface FieldAccess<T> {
  /** The value, or `undefined` if the entity is dead or lacks the component. */
  get(entity: Entity): T | undefined;
  set(entity: Entity, value: T): Status;
}

/** A template: the column of a live entity, if it has been found before. */
const bindLookup = /* @__PURE__ */ template(function (
  handles: Int32Array,
  slotMask: number,
  archetypeOf: Uint16Array,
  columns: FieldChecks['columns'],
) {
  return (entity: Entity) =>
    typeof entity === 'number' && handles[entity & slotMask] === entity
      ? columns[archetypeOf[entity & slotMask]]
      : undefined;
});

/** A template. Each value passes through one load or store, which meets one array type and boxes nothing. */
// prettier-ignore
const bindField = /* @__PURE__ */ template(function (
  lookUp: ReturnType<typeof bindLookup.shared>, checks: FieldChecks, guard: Guard,
  rowOf: Int32Array, slotMask: number, jsType: Field['jsType'], ok: Status,
): FieldAccess<unknown> {
  return {
    get(entity) {
      const column = (guard.owner === undefined ? lookUp(entity) : undefined) ?? checks.forRead(entity);
      if (column === undefined) return checks.nothing;
      const value = column.data[rowOf[entity & slotMask]];
      return jsType === 'boolean' ? value !== 0 : value;
    },
    set(entity, value) {
      const fits =
        jsType === 'number' ? typeof value === 'number'
        : jsType === 'string' ? typeof value === 'string'
        : jsType === undefined || typeof value === 'boolean';
      const column = (fits && guard.top === undefined ? lookUp(entity) : undefined) ?? checks.forWrite(entity, fits);
      if (column === undefined) return checks.refusal || checks.refuseValue(value);
      column.data[rowOf[entity & slotMask]] = value;
      return ok;
    },
  };
});

/** A template for the accessors of a ref. */
// prettier-ignore
const bindRefField = /* @__PURE__ */ template(function (
  lookUp: ReturnType<typeof bindLookup.shared>, checks: FieldChecks, store: ArchetypeStore, guard: Guard,
  rowOf: Int32Array, slotMask: number, isBoolean: boolean, set: FieldAccess<unknown>['set'],
): PropertyDescriptor {
  return {
    get(this: RefState) {
      const entity = this.$refEntity;
      const column =
        (this.$refEpoch === store.epoch && guard.owner === undefined ? lookUp(entity) : undefined) ?? checks.forRef(this);
      if (column === undefined) return checks.nothing;
      const value = column.data[rowOf[entity & slotMask]];
      return isBoolean ? value !== 0 : value;
    },
    set(this: RefState, value: unknown) {
      if (this.$refEpoch === store.epoch) set(this.$refEntity, value);
      else checks.refuseGone(this.$refEntity, 'the world was restored since');
    },
  };
});

/** Both ways to one field by handle: for `field()`, and as the property of a ref. */
export function accessField(store: ArchetypeStore, guard: Guard, component: AnyComponent, field: Field) {
  const { specialiser, pool, rows } = store;
  const { slotMask } = pool;
  const checks = new FieldChecks(store, guard, component, field);
  const lookUp = specialiser.copy(bindLookup)(pool.handles, slotMask, rows.archetypeOf, checks.columns);
  const access = specialiser.copy(bindField)(lookUp, checks, guard, rows.rowOf, slotMask, field.jsType, OK);
  const isBoolean = field.type === 'bool';
  return {
    access,
    property: specialiser.copy(bindRefField)(
      lookUp,
      checks,
      store,
      guard,
      rows.rowOf,
      slotMask,
      isBoolean,
      access.set,
    ),
  };
}
