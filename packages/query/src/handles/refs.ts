import type {
  AnyComponent,
  ArchetypeStore,
  Component,
  Schema,
  Tag,
  ValueOf,
  Values,
} from '@ordo-ecs/archetype';
import { requireComponent } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import { choiceOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { printablePrototype } from '../views/views.js';
import { accessField } from './field-access.js';
import type { FieldAccess } from './field-access.js';
import type { RefState } from './field-checks.js';

type RefClass = new (entity: Entity, epoch: number) => object;

/** A template, so that each component's refs have a constructor of their own. */
const bindRefClass = /* @__PURE__ */ template(function () {
  return function (this: { $refEntity: Entity; $refEpoch: number }, entity: Entity, epoch: number) {
    this.$refEntity = entity;
    this.$refEpoch = epoch;
  };
});

/** Access by handle: refs and field accessors, checked against the guard. */
export class Refs {
  private readonly store: ArchetypeStore;
  private readonly guard: Guard;
  private readonly fields = new WeakMap<AnyComponent, ReturnType<typeof accessField>[]>();
  /** As in `FieldChecks`: until it is first returned, V8 sees that `get` gives a ref, and need not allocate it. */
  private readonly nothing = undefined;
  /** By component number. */
  private readonly classes: (RefClass | undefined)[] = [];

  constructor(store: ArchetypeStore, guard: Guard) {
    this.store = store;
    this.guard = guard;
  }

  /** A ref whose fields read and write storage, or `undefined` if the entity is dead or lacks the component. */
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> | undefined;
  get(entity: Entity, component: Tag | AnyComponent): object | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined {
    const { store } = this;
    const registration = store.pool.isValid(entity) ? store.registry.find(component) : undefined;
    if (registration === undefined) return this.explainMiss(entity, component);
    const home = store.rows.homeOf(entity);
    if (home.firstColumnOf(registration.id) === 0) return this.nothing;
    if (this.guard.owner !== undefined && this.guard.checkPoison(entity, home, component))
      return this.nothing;
    const Ref = this.classes[registration.id] ?? this.define(registration.id, component);
    return new Ref((entity | 0) as Entity, store.epoch);
  }

  field<S extends Schema, K extends keyof S & string>(
    component: Component<S>,
    name: K,
  ): FieldAccess<ValueOf<S[K]>> {
    const names = requireComponent(component, 'field()').fields.map((field) => field.name);
    const index = names.indexOf(choiceOption(`A field of ${component.name}`, name, names));
    return this.fieldOf(component, index).access as FieldAccess<ValueOf<S[K]>>;
  }

  private explainMiss(entity: Entity, component: AnyComponent): undefined {
    if (this.store.pool.check(entity).ok) this.store.registry.requireUnambiguous(component);
  }

  private fieldOf(component: AnyComponent, index: number): ReturnType<typeof accessField> {
    let fields = this.fields.get(component);
    if (fields === undefined) this.fields.set(component, (fields = []));
    return (fields[index] ??= accessField(this.store, this.guard, component, component.fields[index]));
  }

  private define(id: number, component: AnyComponent): RefClass {
    const Ref = this.store.specialiser.copy(bindRefClass)();
    Ref.prototype = printablePrototype(component);
    for (const { name, index } of component.fields) {
      Object.defineProperty(Ref.prototype, name, {
        ...this.fieldOf(component, index).property,
        enumerable: true,
      });
    }
    const { store, guard } = this;
    Object.defineProperty(Ref.prototype, '$refIsReadable', {
      get(this: RefState) {
        return !guard.poisons(store.rows.homeOf(this.$refEntity), component);
      },
    });
    return (this.classes[id] = Ref as unknown as RefClass);
  }
}
