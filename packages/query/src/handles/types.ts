import type { AnyComponent, Component, InputOf, Schema, ValueOf, Values } from '@ordo-ecs/archetype';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';

/** Reads and writes one field by handle, with no object per call. */
export interface FieldAccess<T, Input = T> {
  /** The value, or `undefined` if the entity is dead or lacks the component. */
  get(entity: Entity): T | undefined;
  set(entity: Entity, value: Input): Status;
}

/** Access by handle: refs and field accessors, checked against the guard. */
export interface HandleAccess {
  /** A ref whose fields read and write storage, or `undefined` if the entity is dead or lacks the component. */
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined;
  field<S extends Schema, K extends keyof S & string>(
    component: Component<S>,
    name: K,
  ): FieldAccess<ValueOf<S[K]>, InputOf<S[K]>>;
}
