import { setupError } from '@ordo-ecs/core';
import type { AnyComponent, Field } from '../schema/types.js';
import type { StoreLayers } from '../store/layers.js';
import type { Payload } from '../values/payload.js';

/** Makes one entity's own value for an object field. */
export interface ObjectMaker {
  readonly component: AnyComponent;
  readonly field: Field;
  readonly make: () => unknown;
}

function makerOf(
  { name }: AnyComponent,
  { name: field, object, kind }: Field,
  given: unknown,
): (() => unknown) | undefined {
  if (object === undefined || given === undefined) return object?.create;
  if (kind.owned) {
    throw setupError(
      `Every entity of a prefab would own the one object given for ${name}.${field}. Leave it to create, or set it in the callback of spawn().`,
    );
  }
  const { codec } = object;
  // A frozen object may hold others that are not, so a codec copies it too. Every primitive counts as frozen.
  if (object.opaque || (codec ? Object(given) !== given : Object.isFrozen(given))) return undefined;
  if (codec === undefined) {
    throw setupError(
      `Every entity of a prefab would share the one object given for ${name}.${field}. Give the field a codec, which copies it; or, to share it, freeze it or make the field opaque; or set it in the callback of spawn().`,
    );
  }
  const bytes = new Uint8Array(codec.encode(given));
  return () => codec.decode(bytes.slice());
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
