import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { INVALID, columnOf, refuseValue } from '@ordo-ecs/archetype/internal';
import type { Column, RefChecks, RefState, Store } from '@ordo-ecs/archetype/internal';
import { EcsError } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import type { RefCache } from './ref-cache.js';

const REF_ENDED = 'the entity is gone, or the world was restored since';

/** The full checks of one field, in the order of the contract. The fast paths come here when in any doubt. */
export class FieldChecks implements RefChecks {
  /** By archetype number: the column, once an entity there has been asked for. */
  readonly columns: (Column | undefined)[] = [undefined];
  /** A read of this has no feedback until it happens, so V8 leaves it out; a plain `undefined` would box each number. */
  readonly nothing = undefined;
  readonly store: Store;
  readonly component: AnyComponent;
  readonly field: Field;
  readonly cache: RefCache;
  private readonly guard: Guard;

  constructor(store: Store, guard: Guard, component: AnyComponent, field: Field, cache: RefCache) {
    this.store = store;
    this.guard = guard;
    this.component = component;
    this.field = field;
    this.cache = cache;
  }

  forRead(entity: Entity): Column | undefined {
    const isHeld = this.store.pool.checkRead(entity) && this.store.has(entity, this.component);
    return isHeld && !this.guard.checkPoison(entity, this.component) ? this.find(entity) : undefined;
  }

  forRef(ref: RefState): Column | undefined {
    const { store, component } = this;
    const entity = ref.$entity;
    const isAlive = this.cache.isAlive(ref);
    if (isAlive && store.has(entity, component)) return this.forRead(entity);
    throw new EcsError(
      'dead_view',
      `A ref to ${component.name} of ${store.pool.describe(entity)} was read, but ${isAlive ? 'the component is gone' : REF_ENDED}. Call get() again.`,
    );
  }

  /** The column, if the field can be written. It reports nothing: that is for `refuseWrite`. */
  forWrite(entity: Entity): Column | undefined {
    const { store, component } = this;
    const registration = store.pool.isValid(entity) ? store.registry.find(component) : undefined;
    const isAllowed =
      registration !== undefined &&
      store.mutator.holds(entity, registration) &&
      this.guard.allowsWrite(entity, component);
    return isAllowed ? this.find(entity) : undefined;
  }

  /** Reports why a write did not happen. */
  refuseWrite(entity: Entity, value: unknown): Failure {
    const { store, component, field } = this;
    return (
      this.checkWrite(entity, field.kind.toCell(value) !== INVALID) ??
      refuseValue(store.reporter, component, field, value)
    );
  }

  checkRef(ref: RefState): Failure | undefined {
    return this.cache.isAlive(ref) ? undefined : this.refuseGone(ref.$entity, REF_ENDED);
  }

  /** A value that does not fit is reported before a lock is. Passing counts as a write. */
  checkWrite(entity: Entity, fits: boolean): Failure | undefined {
    const { store, guard, component } = this;
    if (!store.pool.isValid(entity)) return store.pool.refuseStale('stale_entity_access', entity);
    if (store.registry.find(component) === undefined) return store.registry.refuse(component);
    if (!store.has(entity, component)) return this.refuseGone(entity, 'it lacks the component');
    store.registry.versionOf(component).isWritten = true;
    return fits ? guard.checkWrite(entity, component) : guard.checkPoison(entity, component);
  }

  private refuseGone(entity: Entity, reason: string): Failure {
    const { store, component, field } = this;
    const message = () =>
      `${component.name}.${field.name} of ${store.pool.describe(entity)} cannot be written: ${reason}. Use addComponent(), or get() a new ref.`;
    return store.reporter.misuse('stale_entity_access', message, { entity, component: component.name });
  }

  private find(entity: Entity): Column {
    const { store, component, field } = this;
    if (component.storage === 'sparse') return columnOf(store, entity, component, field);
    return (this.columns[store.rows.homeOf(entity).id] ??= columnOf(store, entity, component, field));
  }
}
