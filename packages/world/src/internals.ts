import type { Store } from '@ordo-ecs/archetype/internal';
import { describeValue, setupError } from '@ordo-ecs/core';
import type { Guard, QueryLayer } from '@ordo-ecs/query/internal';
import { World } from './world.js';

/** The layers beneath a world. They do not check their callers as `World` does. */
export interface WorldInternals {
  readonly store: Store;
  readonly guard: Guard;
  readonly queries: QueryLayer;
}

/** The one door from a world to its layers, for packages such as snapshots and `compile`. */
export function internalsOf(world: World): WorldInternals {
  if (!(world instanceof World)) {
    const isForeign = typeof (world as World | undefined)?.archetypeStats === 'function';
    throw setupError(
      isForeign
        ? 'This World comes from another copy of Ordo. Deduplicate ordo-ecs and @ordo-ecs/* so that one copy is loaded.'
        : `Expected a World, but got ${describeValue(world)}.`,
    );
  }
  const queries = world['queries'];
  return { store: queries.store, guard: queries.guard, queries };
}
