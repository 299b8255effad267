import { obtain, structureVersion } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { QueryTerm } from '@ordo-ecs/query';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import type { WorldPicture } from './picture.js';
import type { ResultReader } from './subscriptions.js';

function isSameList(left: readonly number[], right: readonly number[]): boolean {
  return left.length === right.length && left.every((value, index) => value === right[index]);
}

/** Keeps a frozen list of a query's matches, and replaces it when they or their order differ. */
export function readMatches(world: World, terms: readonly QueryTerm[]): ResultReader<readonly Entity[]> {
  const { store } = internalsOf(world);
  const query = world.query(...terms);
  const served = new WeakMap<WorldPicture, readonly Entity[]>();
  let matches: readonly Entity[] = Object.freeze([]);
  // A handle may have come to name another entity.
  let births: number[] = [];
  let changesSeen = -1;
  const readNow = () => {
    const changes = structureVersion(store);
    if (changes === changesSeen) return matches;
    const found = query.toArray();
    const born = found.map((entity) => store.pool.birthOf(entity));
    changesSeen = changes;
    if (!isSameList(found, matches) || !isSameList(born, births)) matches = Object.freeze(found);
    births = born;
    return matches;
  };
  const readThen = (picture: WorldPicture) => {
    const found = picture.matches(terms);
    return isSameList(found, readNow()) ? matches : Object.freeze(found);
  };
  const serve = (picture: WorldPicture) => obtain(served, picture, () => readThen(picture));
  return (picture) => (picture ? serve(picture) : readNow());
}
