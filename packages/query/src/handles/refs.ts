import type { AnyComponent, Component, InputOf, Schema, ValueOf, Values } from '@ordo-ecs/archetype';
import { requireComponent } from '@ordo-ecs/archetype/internal';
import type { Registration, Store } from '@ordo-ecs/archetype/internal';
import { choiceOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { FieldHandles } from './field-access.js';
import { RefCache } from './ref-cache.js';
import type { FieldAccess, HandleAccess } from './types.js';

export class Refs implements HandleAccess {
  private readonly store: Store;
  private readonly guard: Guard;
  private readonly fields = new WeakMap<AnyComponent, FieldHandles[]>();
  /** By component number. */
  private readonly caches: (RefCache | undefined)[] = [];

  constructor(store: Store, guard: Guard) {
    this.store = store;
    this.guard = guard;
  }

  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined {
    const { store, guard } = this;
    const registration = store.pool.isValid(entity) ? store.registry.find(component) : undefined;
    if (registration === undefined) return this.explainMiss(entity, component);
    if (!store.mutator.holds(entity, registration)) return undefined;
    if (guard.owner !== undefined && guard.checkPoison(entity, component)) return undefined;
    return (this.caches[registration.id] ?? this.makeCache(registration)).get(entity);
  }

  field<S extends Schema, K extends keyof S & string>(
    component: Component<S>,
    name: K,
  ): FieldAccess<ValueOf<S[K]>, InputOf<S[K]>> {
    const names = requireComponent(component, 'field()').fields.map((field) => field.name);
    const index = names.indexOf(choiceOption(`A field of ${component.name}`, name, names));
    return this.fieldOf(component, index).access as FieldAccess<ValueOf<S[K]>, unknown>;
  }

  /** Lets go of the refs that were kept for the next `get`. Those that users hold go on working. */
  forget(): void {
    for (const cache of this.caches) cache?.forget();
  }

  private explainMiss(entity: Entity, component: AnyComponent): undefined {
    if (this.store.pool.check(entity).ok) this.store.registry.requireUnambiguous(component);
  }

  private fieldOf(component: AnyComponent, index: number): FieldHandles {
    const { store, guard } = this;
    let fields = this.fields.get(component);
    if (fields === undefined) this.fields.set(component, (fields = []));
    const refOf = (entity: Entity) => this.get(entity, component)!;
    return (fields[index] ??= new FieldHandles(store, guard, component, component.fields[index], refOf));
  }

  private makeCache({ id, component }: Registration): RefCache {
    const properties = component.fields.map(({ index }) => this.fieldOf(component, index).property);
    return (this.caches[id] = new RefCache(this.store, this.guard, component, properties));
  }
}
