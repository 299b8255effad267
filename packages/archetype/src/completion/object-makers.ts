import { setupError } from '@ordo-ecs/core';
import type { Payload } from '../components/payload.js';
import type { AnyComponent, Field } from '../schema/types.js';
import type { StoreLayers } from '../store/layers.js';

/** Makes one entity's own value for an object field. */
export interface ObjectMaker {
  readonly component: AnyComponent;
  readonly field: Field;
  readonly make: () => unknown;
}

/**
 * The rule by which prefabs and clones pass an object on. Returns whether the field's codec copies it, rather than its
 * being shared, and throws if neither will do. A frozen object may hold others that are not, so a codec copies it too.
 */
export function isCopied({ name }: AnyComponent, field: Field, value: unknown, sharers: string): boolean {
  const { codec, opaque } = field.object!;
  if (codec !== undefined) return Object(value) === value;
  // Every primitive counts as frozen.
  if (opaque || Object.isFrozen(value)) return false;
  throw setupError(
    `${sharers} would share the one object in ${name}.${field.name}. Give the field a codec, which copies it; or, to share it, freeze it or make the field opaque; or, for a prefab, set it in the callback of spawn().`,
  );
}

/** In a cell of a payload, it stands for an object of which each entity gets a copy. */
export class Copier {
  readonly make: () => unknown;

  constructor(make: () => unknown) {
    this.make = make;
  }
}

/** The copier of an object that is given once for many entities. Undefined if they can share it. */
export function copierOf(
  component: AnyComponent,
  field: Field,
  given: unknown,
  sharers: string,
): Copier | undefined {
  if (given instanceof Copier) return given;
  if (field.kind.owned) {
    throw setupError(
      `${sharers} would own the one object given for ${component.name}.${field.name}. Leave it to create, or give each entity its own: for a prefab, in the callback of spawn().`,
    );
  }
  if (!isCopied(component, field, given, sharers)) return undefined;
  const codec = field.object!.codec!;
  const bytes = new Uint8Array(codec.encode(given));
  return new Copier(() => codec.decode(bytes.slice()));
}

function makerOf(component: AnyComponent, field: Field, given: unknown): (() => unknown) | undefined {
  if (field.object === undefined || given === undefined) return field.object?.create;
  return copierOf(component, field, given, 'Every entity of a prefab')?.make;
}

/** For each object field that a prefab's entities must not share: its factory, or a copier of the given value. */
export function objectMakers(payloads: readonly Payload[], store: StoreLayers): ObjectMaker[] {
  return payloads
    .filter(({ isSound }) => isSound)
    .flatMap(({ component, cells }) =>
      component.fields.flatMap((field) => {
        const given = cells[field.index];
        const isOwned = field.kind.owned && given === undefined;
        const make = isOwned ? () => store.owners!.make(field) : makerOf(component, field, given);
        return make === undefined ? [] : { component, field, make };
      }),
    );
}
