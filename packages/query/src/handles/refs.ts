import type { AnyComponent, Component, Field, InputOf, Schema, ValueOf, Values } from '@ordo-ecs/archetype';
import { obtain, requireComponent } from '@ordo-ecs/archetype/internal';
import type { RefState, Registration, Store } from '@ordo-ecs/archetype/internal';
import { choiceOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { addFields, recordPrototype } from '../views/views.js';
import { fieldHandles } from './field-access.js';
import type { FieldHandles, FindRef } from './field-access.js';
import { RefCache } from './ref-cache.js';
import type { FieldAccess, HandleAccess } from './types.js';

/** Keeps and makes the refs of one component. */
interface RefSource {
  readonly cache: RefCache;
  readonly find: FindRef;
  readonly make: (entity: Entity) => RefState;
}

export class Refs implements HandleAccess {
  private readonly store: Store;
  private readonly guard: Guard;
  private readonly byComponent = new WeakMap<AnyComponent, { cache: RefCache; fields: FieldHandles[] }>();
  /** What each accessor reads, for compiled callbacks. */
  readonly accessed = new WeakMap<object, { readonly component: AnyComponent; readonly field: Field }>();
  /** By component number. */
  private readonly sources: (RefSource | undefined)[] = [];

  constructor(store: Store, guard: Guard) {
    this.store = store;
    this.guard = guard;
    store.rows.sweepers.push(() => {
      for (const { component } of store.registry.all)
        this.byComponent.get(component)?.fields.forEach(({ checks }) => checks.columns.fill(undefined));
    });
  }

  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined {
    const registration = this.store.registry.find(component);
    const source =
      registration !== undefined && typeof entity === 'number' ? this.sources[registration.id] : undefined;
    const ref = source === undefined ? undefined : source.find(entity);
    return ref === undefined ? this.getChecked(entity, component) : ref;
  }

  field<S extends Schema, K extends keyof S & string>(
    component: Component<S>,
    name: K,
  ): FieldAccess<ValueOf<S[K]>, InputOf<S[K]>> {
    const names = requireComponent(component, 'field()').fields.map((field) => field.name);
    const index = names.indexOf(choiceOption(`A field of ${component.name}`, name, names));
    const { access } = this.fieldOf(component, index);
    this.accessed.set(access, { component, field: component.fields[index] });
    return access as FieldAccess<ValueOf<S[K]>, unknown>;
  }

  forget(): void {
    for (const source of this.sources) source?.cache.compact();
  }

  private getChecked(entity: Entity, component: AnyComponent): object | undefined {
    const { store, guard } = this;
    const registration = store.pool.isValid(entity) ? store.registry.find(component) : undefined;
    if (registration === undefined && store.pool.checkRead(entity))
      store.registry.requireUnambiguous(component);
    if (registration === undefined || !store.mutator.holds(entity, registration)) return undefined;
    if (guard.owner !== undefined && guard.checkPoison(entity, component)) return undefined;
    const source = this.sources[registration.id] ?? this.makeSource(registration);
    return source.cache.at(entity & store.pool.slotMask) ?? source.make(entity);
  }

  private handlesOf(component: AnyComponent) {
    return obtain(this.byComponent, component, () => ({ cache: new RefCache(this.store), fields: [] }));
  }

  private fieldOf(component: AnyComponent, index: number): FieldHandles {
    const { cache, fields } = this.handlesOf(component);
    return (fields[index] ??= fieldHandles(
      this.store,
      this.guard,
      component,
      component.fields[index],
      cache,
      this,
    ));
  }

  private makeSource({ id, component }: Registration): RefSource {
    const { guard } = this;
    const { fields } = component;
    const { cache } = this.handlesOf(component);
    const properties = fields.map(({ index }) => this.fieldOf(component, index).describe());
    // V8 fits a constructor's objects to their properties, which it does not do for `Object.create`.
    const Ref = function () {} as unknown as { new (): RefState; prototype: object };
    Ref.prototype = Object.defineProperty(recordPrototype(component), '$isPoisoned', {
      get(this: RefState) {
        return guard.poisons(this.$entity, component);
      },
    });
    const make = (entity: Entity) => {
      const ref = Object.defineProperty(new Ref(), '$entity', { value: entity | 0 });
      // A ref is known by its identity, and Vue wraps only extensible objects in a proxy.
      return cache.keep(Object.preventExtensions(addFields(ref, fields, properties)));
    };
    const find = component.isTag ? () => undefined : this.fieldOf(component, 0).finder();
    return (this.sources[id] = { cache, find, make });
  }
}
