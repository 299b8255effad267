import { requireCodecs, requireFactories, writeComponent } from '@ordo-ecs/archetype/internal';
import { requireOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { writeEntities } from '@ordo-ecs/entity/internal';
import type { World } from '@ordo-ecs/world';
import { writeSave } from '../format/sections.js';
import { requireReadable, unflushedError } from '../readable.js';
import { WorldState } from '../world-state.js';
import { Subset } from './subset.js';

const CALL = 'saveEntities()';

/** Some entities, and whatever would die with them, as bytes for `spawnFrom`. If it cannot, it throws in both modes. */
export function saveEntities(world: World, entities: Iterable<Entity>): Uint8Array<ArrayBuffer> {
  const state = new WorldState(world);
  const { store } = state;
  const isList = typeof entities === 'object' && entities !== null && Symbol.iterator in entities;
  requireOption(isList, `The entities of ${CALL}`, entities, 'a list of handles, such as [hero]');
  const roots = [...entities];
  for (const root of roots) {
    if (!store.pool.isValid(root))
      store.reporter.escalate(store.pool.refuseStale('stale_entity_access', root));
  }
  requireReadable(state, CALL);
  const subset = new Subset(store, roots);
  if (subset.isWaiting) throw unflushedError(CALL);
  return writeSave(true, (save) => {
    writeEntities(save, subset);
    for (const registration of store.registry.all) {
      const { component } = registration;
      const members = subset.membersOf(registration, false);
      if (members.rows.count === 0) continue;
      requireCodecs(component);
      requireFactories(component);
      save.section('component', component.name, (writer) =>
        writeComponent(writer, store, component, members),
      );
    }
    for (const links of subset.relations.values())
      links.writeOrder(save, Int32Array.from(subset.innerSources(links)));
  });
}
