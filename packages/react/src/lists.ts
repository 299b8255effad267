import { obtain, stateVersion, structureVersion } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { QueryTerm } from '@ordo-ecs/query';
import { links } from '@ordo-ecs/relations';
import type { AnyRelation } from '@ordo-ecs/relations';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import type { WorldPicture } from './picture.js';
import type { ResultReader } from './subscriptions.js';

function isSameList(left: readonly number[], right: readonly number[]): boolean {
  return left.length === right.length && left.every((value, index) => value === right[index]);
}

/** Keeps a frozen list of entities, and replaces it when they or their order differ. It looks when `version` has moved. */
function readList(
  store: Store,
  version: () => number,
  find: (picture?: WorldPicture) => Entity[],
): ResultReader<readonly Entity[]> {
  const served = new WeakMap<WorldPicture, readonly Entity[]>();
  let list: readonly Entity[] = Object.freeze([]);
  // A handle may have come to name another entity.
  let births: number[] = [];
  let changesSeen = -1;
  const readNow = () => {
    const changes = version();
    if (changes === changesSeen) return list;
    const found = find();
    const born = found.map((entity) => store.pool.birthOf(entity));
    changesSeen = changes;
    if (!isSameList(found, list) || !isSameList(born, births)) list = Object.freeze(found);
    births = born;
    return list;
  };
  const readThen = (picture: WorldPicture) => {
    const found = find(picture);
    return isSameList(found, readNow()) ? list : Object.freeze(found);
  };
  const serve = (picture: WorldPicture) => obtain(served, picture, () => readThen(picture));
  return (picture) => (picture ? serve(picture) : readNow());
}

export function readMatches(world: World, terms: readonly QueryTerm[]): ResultReader<readonly Entity[]> {
  const { store } = internalsOf(world);
  const query = world.query(...terms);
  const keys = terms.flatMap(({ kind, component }) =>
    kind === 'orderBy' ? store.registry.versionOf(component) : [],
  );
  const version = () => (keys.length > 0 ? stateVersion(store, keys) : structureVersion(store));
  return readList(store, version, (picture) => picture?.matches(terms) ?? query.toArray());
}

export function readSources(
  world: World,
  relation: AnyRelation,
  target: Entity,
): ResultReader<readonly Entity[]> {
  const { store } = internalsOf(world);
  const { sources } = links(world, relation);
  const version = () => structureVersion(store);
  return readList(store, version, (picture) => picture?.sources(relation, target) ?? sources(target));
}
