import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { INVALID, refuseValue } from '@ordo-ecs/archetype/internal';
import type { Column, Store } from '@ordo-ecs/archetype/internal';
import { EcsError, FAILURES } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import type { RefCache, RefState } from './ref-cache.js';

const REF_ENDED = 'the entity is gone, or the world was restored since';

/** The full checks of one field, in the order of the contract. The fast paths come here when in any doubt. */
export class FieldChecks {
  /** By archetype number: the column, once an entity there has been asked for. */
  readonly columns: (Column | undefined)[] = [undefined];
  /** A read of this has no feedback until it happens, so V8 leaves it out; a plain `undefined` would box each number. */
  readonly nothing = undefined;
  private readonly store: Store;
  private readonly guard: Guard;
  private readonly component: AnyComponent;
  private readonly field: Field;
  private isSwept = false;

  constructor(store: Store, guard: Guard, component: AnyComponent, field: Field) {
    this.store = store;
    this.guard = guard;
    this.component = component;
    this.field = field;
  }

  forRead(entity: Entity): Column | undefined {
    const { store, component } = this;
    if (!store.pool.checkRead(entity) || !store.has(entity, component)) return undefined;
    return this.guard.checkPoison(entity, component) ? undefined : this.find(entity);
  }

  forRef(ref: RefState, cache: RefCache): Column | undefined {
    const { store, component } = this;
    const entity = ref.$entity;
    if (cache.isAlive(ref) && store.has(entity, component)) return this.forRead(entity);
    const reason = cache.isAlive(ref) ? 'the component is gone' : REF_ENDED;
    throw new EcsError(
      'dead_view',
      `A ref to ${component.name} of ${store.pool.describe(entity)} was read, but ${reason}. Call get() again.`,
    );
  }

  /** `forRef` for a caller that has no way to give `undefined`. */
  requireForRef(ref: RefState, cache: RefCache): Column {
    return this.forRef(ref, cache) ?? this.store.reporter.escalate(FAILURES.archetype_poisoned);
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
    const isWrong = this.field.kind.toCell(value) === INVALID;
    return (
      this.checkHeld(entity) ??
      (isWrong
        ? this.guard.checkPoison(entity, this.component)
        : this.guard.checkWrite(entity, this.component)) ??
      this.refuseValue(value)
    );
  }

  checkRefWrite(ref: RefState, cache: RefCache): Failure | undefined {
    this.store.lastReader = undefined;
    const entity = ref.$entity;
    if (!cache.isAlive(ref)) return this.refuseEnded(entity);
    return this.checkHeld(entity) ?? this.guard.checkWrite(entity, this.component);
  }

  refuseValue(value: unknown): Failure {
    return refuseValue(this.store.reporter, this.component, this.field, value);
  }

  refuseEnded(entity: Entity): Failure {
    return this.refuseGone(entity, REF_ENDED);
  }

  private checkHeld(entity: Entity): Failure | undefined {
    const { store, component } = this;
    if (!store.pool.isValid(entity)) return store.pool.refuseStale('stale_entity_access', entity);
    if (store.registry.find(component) === undefined) return store.registry.refuse(component);
    return store.has(entity, component) ? undefined : this.refuseGone(entity, 'it lacks the component');
  }

  private refuseGone(entity: Entity, reason: string): Failure {
    const { store, component, field } = this;
    const message = () =>
      `${component.name}.${field.name} of ${store.pool.describe(entity)} cannot be written: ${reason}. Use addComponent(), or get() a new ref.`;
    return store.reporter.misuse('stale_entity_access', message, { entity, component: component.name });
  }

  private find(entity: Entity): Column {
    const { store, component, field } = this;
    if (component.storage === 'sparse') return store.mutator.columnOf(entity, component, field);
    if (!this.isSwept) this.sweepWithArchetypes();
    return (this.columns[store.rows.homeOf(entity).id] ??= store.mutator.columnOf(entity, component, field));
  }

  private sweepWithArchetypes(): void {
    this.isSwept = true;
    this.store.rows.sweepers.push(() => this.columns.fill(undefined));
  }
}
