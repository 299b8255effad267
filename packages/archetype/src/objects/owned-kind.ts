import { EcsError, setupError } from '@ordo-ecs/core';
import type { FieldKind } from '../fields/kind.js';
import type { AnyComponent } from '../schema/types.js';
import { Ownership, ownershipOf } from './ownership.js';

function refuseColumnWrite(): never {
  throw new EcsError(
    'invalid_value',
    'The column of an owned field is read-only, so that no object is lost. Assign the field in each(), or by handle.',
  );
}

/** A factory may recycle an object that has been disposed of, which then starts a new life. */
export function reviving<T>(create: () => T, { owned }: FieldKind): () => T {
  return () => {
    const object = create();
    if (owned!.fates.get(object as object) === 'disposed') owned!.fates.delete(object as object);
    return object;
  };
}

/** Throws for a definition whose values belong to no entity. */
export function requireUnowned({ name, fields }: AnyComponent): void {
  const field = fields.find(({ kind }) => kind.owned);
  if (field === undefined) return;
  throw setupError(
    `${name}.${field.name} has a dispose, but only an entity can own an object. Leave it out, or keep the object in a component.`,
  );
}

/** The kind of one owned field, from that of any object. */
export function ownedKind(plain: FieldKind, dispose: (object: unknown) => void): FieldKind {
  const get = (data: ArrayLike<unknown>, row: number) => data[row];
  return {
    ...plain,
    expected: 'an object that no other entity owns, and that has not been disposed of',
    accessor: () => ({ get, set: () => false }),
    owned: {
      dispose,
      fates: new WeakMap(),
      install(store, registration, field) {
        store.owners ??= new Ownership(store);
        ownershipOf(store)!.follow(registration, field);
      },
      accessor: (store, field) => ({
        get,
        set: (data, row, object) => ownershipOf(store)!.assign(field, data, row, object),
      }),
      protect: (data) =>
        new Proxy(data, { defineProperty: refuseColumnWrite, deleteProperty: refuseColumnWrite }),
    },
  };
}
