// The owned fields of entities that are about to join a world, by a load or as copies.
import { ownershipOf } from '../../objects/ownership.js';
import type { StoreLayers } from '../../store/layers.js';
import type { IncomingComponent } from './incoming-component.js';

/** Runs the factories, except where a migration has given an object. */
export function makeOwned(store: StoreLayers, components: readonly IncomingComponent[]): void {
  for (const { registration, columns } of components) {
    for (const field of registration.component.fields.filter(({ kind }) => kind.owned)) {
      const { data } = columns[field.index];
      for (let row = 0; row < data.length; row++) data[row] = ownershipOf(store)!.make(field, data[row]);
    }
  }
}

/** Call it once the entities have these handles. */
export function touchOwners(
  { owners }: StoreLayers,
  components: readonly IncomingComponent[],
  handles: Int32Array,
): void {
  for (const incoming of components) {
    if (incoming.registration.isOwned) for (const entity of incoming.pick(handles)) owners!.touch(entity);
  }
}
