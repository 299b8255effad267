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
import { decodeObject, encodeObject, isSameCells } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import type { ResultReader } from './subscriptions.js';

/** A copy of some values, as a hook returns it. An array field is a plain array. */
export type Frozen<S extends Schema> = {
  readonly [K in keyof S]: S[K] extends ArrayType ? readonly number[] : ValueOf<S[K]>;
};

type FrozenCopy = Readonly<Record<string, unknown>>;

/** Gives what a hook shows of a field's value: the same thing for as long as the value is the same. */
type FieldCopier = (value: never) => unknown;

function arrayCopier(): FieldCopier {
  let copy: readonly number[] = [];
  return (values: ArrayView | number[]) => {
    let same = 0;
    while (
      same < copy.length &&
      Object.is(Array.isArray(values) ? values[same] : values.get(same), copy[same])
    )
      same++;
    return same === values.length ? copy : (copy = Object.freeze([...values]));
  };
}

/** The bytes show an edit inside the object, and a new object shows it to whatever has memoised the old one. */
function codecCopier(owner: AnyComponent, field: Field): FieldCopier {
  let known: Uint8Array | undefined;
  let copy: unknown;
  return (value) => {
    const bytes = encodeObject(owner, field, value);
    if (isSameCells(bytes, known)) return copy;
    const kept = new Uint8Array(bytes);
    copy = decodeObject(field, kept);
    known = kept;
    return copy;
  };
}

/** Keeps a frozen copy of the fields that `valueOf` reads, or of some given values, and replaces it when one differs. */
function readFields(owner: AnyComponent | Resource, valueOf: (index: number) => unknown) {
  const { fields } = owner;
  const copiers = fields.map((field): FieldCopier => {
    if (field.object?.codec) return codecCopier(owner as AnyComponent, field);
    return field.type === 'array' ? arrayCopier() : (value) => value;
  });
  const values: unknown[] = [];
  let copy: FrozenCopy | undefined;
  return (given?: readonly unknown[]): FrozenCopy => {
    for (let index = 0; index < fields.length; index++) {
      const value = copiers[index]((given ? given[index] : valueOf(index)) as never);
      if (!Object.is(value, values[index])) copy = undefined;
      values[index] = value;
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
): ResultReader<FrozenCopy | undefined> {
  const { pool } = internalsOf(world).store;
  const accessors = component.fields.map(({ name }) => world.field(component as Component, name));
  const valueOf = (index: number) => accessors[index].get(entity!);
  let read = readFields(component, valueOf);
  let birth: number | undefined;
  return (picture) => {
    if (entity === undefined) return undefined;
    if (picture) {
      const values = picture.valuesOf(entity, component);
      return values && read(values);
    }
    if (!world.has(entity, component)) return undefined;
    // Another entity with this handle gets a result of its own, even if its values are the same.
    if (birth !== undefined && birth !== pool.birthOf(entity)) read = readFields(component, valueOf);
    birth = pool.birthOf(entity);
    return read();
  };
}

export function readResource(world: World, resource: Resource): ResultReader<FrozenCopy> {
  const ref: FrozenCopy = world.resource(resource);
  const read = readFields(resource, (index) => ref[resource.fields[index].name]);
  return (picture) => read(picture?.resource(resource));
}
