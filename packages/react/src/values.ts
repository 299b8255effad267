import type {
  AnyComponent,
  ArrayType,
  ArrayView,
  Component,
  Field,
  Resource,
  Schema,
  ValueOf,
} from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import type { World } from '@ordo-ecs/world';
import type { Reader } from './subscriptions.js';

/** A copy of some values, as a hook returns it. An array field is a plain array. */
export type Frozen<S extends Schema> = {
  readonly [K in keyof S]: S[K] extends ArrayType ? readonly number[] : ValueOf<S[K]>;
};

type Copy = Readonly<Record<string, unknown>>;

function isSameArray(view: ArrayView, copy: readonly number[]): boolean {
  for (let index = 0; index < copy.length; index++)
    if (!Object.is(view.get(index), copy[index])) return false;
  return true;
}

/** Keeps a frozen copy of the fields that `valueOf` reads, and replaces it when one of them differs. */
function readFields(fields: readonly Field[], valueOf: (index: number) => unknown): Reader<Copy> {
  const isArray = fields.map(({ type }) => type === 'array');
  const values: unknown[] = [];
  let copy: Copy | undefined;
  return () => {
    for (let index = 0; index < fields.length; index++) {
      const value = valueOf(index);
      const isSame =
        index < values.length &&
        (isArray[index]
          ? isSameArray(value as ArrayView, values[index] as number[])
          : Object.is(value, values[index]));
      if (isSame) continue;
      values[index] = isArray[index] ? Object.freeze([...(value as ArrayView)]) : value;
      copy = undefined;
    }
    return (copy ??= Object.freeze(
      Object.fromEntries(fields.map(({ name }, index) => [name, values[index]])),
    ));
  };
}

export function readComponent(
  world: World,
  entity: Entity | undefined,
  component: AnyComponent,
): Reader<Copy | undefined> {
  const accessors = component.fields.map(({ name }) => world.field(component as Component, name));
  const read = readFields(component.fields, (index) => accessors[index].get(entity!));
  return () => (entity !== undefined && world.has(entity, component) ? read() : undefined);
}

export function readResource(world: World, resource: Resource): Reader<Copy> {
  const ref: Copy = world.resource(resource);
  const { fields } = resource;
  return readFields(fields, (index) => ref[fields[index].name]);
}
