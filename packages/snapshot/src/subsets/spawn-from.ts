import { groupSaved, makeOwned, readComponents } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Result } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { readBytes } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { IncomingSave } from '../incoming-save.js';
import { checkOptions } from '../load-options.js';
import type { LoadOptions } from '../load-options.js';
import { WorldState } from '../world-state.js';
import { addEntities } from './add-entities.js';
import { linksOf } from './subset.js';

const CALL = 'spawnFrom()';

/** Adds a save's entities to a world as new ones, all or none, and gives the new handle for each saved one. */
export function spawnFrom(
  world: World,
  bytes: ArrayBufferView | ArrayBuffer,
  options: LoadOptions = {},
): Result<Map<Entity, Entity>> {
  const state = new WorldState(world);
  const { store, guard } = state;
  const { pool } = store;
  const migration = checkOptions(CALL, options, store);
  const add = (file: Uint8Array) => {
    const nested = guard.refuseNested(CALL);
    if (nested !== undefined) return nested;
    const save = new IncomingSave(file, migration);
    const old = save.entities.handles;
    const shortage = pool.checkRoom(old.length);
    if (shortage !== undefined) return shortage;
    const components = readComponents(store, save);
    const groups = groupSaved(store, save, components);
    const pending = [...linksOf(store).values()].map((links) => ({ links, order: links.readOrder(save) }));
    // The rest of a whole world's save, such as its resources, belongs to no entity.
    save.finish((kind) => kind === 'component');
    makeOwned(store, components);
    const orders = pending.map(({ links, order }) => ({ links, sources: order.sources }));
    const handles = addEntities(state, CALL, {
      entities: save.entities,
      components,
      groups,
      orders,
      keepsOutside: false,
    });
    if (isFailure(handles)) return handles;
    const renewed = new Map<Entity, Entity>();
    for (let place = 0; place < old.length; place++)
      renewed.set(old[place] as Entity, handles[place] as Entity);
    return renewed;
  };
  return store.change(() => readBytes(store.reporter, CALL, bytes, add));
}
