import type { AnyComponent, ArchetypeStore, Field } from '@ordo-ecs/archetype';
import { refuseValue } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { EcsError } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';

/** What a ref holds. */
export interface RefState {
  readonly $refEntity: Entity;
  readonly $refEpoch: number;
}

/** The full checks of one field, in the order of the contract. The fast paths come here when in any doubt. */
export class FieldChecks {
  /** By archetype number: the column, once an entity there has been asked for. */
  readonly columns: (Column | undefined)[] = [undefined];
  private readonly store: ArchetypeStore;
  private readonly guard: Guard;
  private readonly component: AnyComponent;
  private readonly field: Field;
  /** A read of this has no feedback until it happens, so V8 leaves it out; a plain `undefined` would box each number. */
  readonly nothing = undefined;
  /** Why the last `forWrite` gave no column. */
  refusal: Failure | undefined = undefined;

  constructor(store: ArchetypeStore, guard: Guard, component: AnyComponent, field: Field) {
    this.store = store;
    this.guard = guard;
    this.component = component;
    this.field = field;
  }

  forRead(entity: Entity): Column | undefined {
    const { store, component } = this;
    if (!store.pool.check(entity).ok || !store.has(entity, component)) return undefined;
    return this.guard.checkPoison(entity, store.rows.homeOf(entity), component)
      ? undefined
      : this.find(entity);
  }

  forRef({ $refEntity: entity, $refEpoch: epoch }: RefState): Column | undefined {
    const { store, component } = this;
    if (epoch === store.epoch && store.has(entity, component)) return this.forRead(entity);
    const reason =
      epoch === store.epoch ? 'the entity or the component is gone' : 'the world was restored since';
    throw new EcsError(
      'dead_view',
      `A ref to ${component.name} of ${store.pool.describe(entity)} was read, but ${reason}. Call get() again.`,
    );
  }

  forWrite(entity: Entity, isRightType: boolean): Column | undefined {
    const { store, component, guard } = this;
    const { pool, rows, registry } = store;
    if (!pool.isValid(entity)) this.refusal = pool.refuseStale('stale_entity_access', entity);
    else if (registry.find(component) === undefined) this.refusal = registry.refuse(component);
    else if (!store.has(entity, component)) this.refusal = this.refuseGone(entity, 'it lacks the component');
    else if (isRightType) this.refusal = guard.checkWrite(entity, rows.homeOf(entity), component);
    else this.refusal = guard.checkPoison(entity, rows.homeOf(entity), component);
    return this.refusal === undefined && isRightType ? this.find(entity) : undefined;
  }

  refuseValue(value: unknown): Failure {
    return refuseValue(this.store.reporter, this.component, this.field, value);
  }

  refuseGone(entity: Entity, reason: string): Failure {
    const { store, component, field } = this;
    const message = () =>
      `${component.name}.${field.name} of ${store.pool.describe(entity)} cannot be written: ${reason}. Use addComponent(), or get() a new ref.`;
    return store.reporter.misuse('stale_entity_access', message, { entity, component: component.name });
  }

  private find(entity: Entity): Column {
    const home = this.store.rows.homeOf(entity);
    return (this.columns[home.id] ??= home.columnsOf(this.component)![this.field.index]);
  }
}
