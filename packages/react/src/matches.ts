import { structureVersion } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { QueryTerm } from '@ordo-ecs/query';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import type { Reader } from './subscriptions.js';

/** Keeps a frozen list of a query's matches, and replaces it when they or their order differ. */
export function readMatches(world: World, terms: readonly QueryTerm[]): Reader<readonly Entity[]> {
  const { store } = internalsOf(world);
  const query = world.query(...terms);
  let matches: readonly Entity[] = Object.freeze([]);
  let changesSeen = -1;
  return () => {
    const changes = structureVersion(store);
    if (changes === changesSeen) return matches;
    const found = query.toArray();
    changesSeen = changes;
    if (found.length !== matches.length || found.some((entity, index) => entity !== matches[index])) {
      matches = Object.freeze(found);
    }
    return matches;
  };
}
