import type { Relation } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { without } from '@ordo-ecs/query';
import { links } from '@ordo-ecs/relations';
import type { World } from '@ordo-ecs/world';

/** The lines of a list: an entity on each, and its depth, which may be left out where it is 0. */
export interface Lines {
  readonly entities: readonly Entity[];
  readonly depths: readonly number[];
}

/** The entities without a target, and one from each cycle, which could otherwise not be reached. */
function findRoots(world: World, relation: Relation): Entity[] {
  if (relation.acyclic) return world.query(without(relation)).toArray();
  const target = world.field(relation, 'target');
  const all = world.query().toArray();
  // By slot: the entity whose walk towards the root first came by.
  const walker = new Int32Array(world.capacity);
  const isRoot = new Uint8Array(world.capacity);
  for (const start of all) {
    let entity = start;
    while (walker[world.slotOf(entity)] === 0) {
      walker[world.slotOf(entity)] = start;
      entity = target.get(entity) ?? entity;
    }
    // The walk has met itself: it ended at a root, or went round a cycle.
    if (walker[world.slotOf(entity)] === start) isRoot[world.slotOf(entity)] = 1;
  }
  return all.filter((entity) => isRoot[world.slotOf(entity)] === 1);
}

/** The roots by slot. Each entity that is expanded is followed by its sources. */
export function flattenTree(world: World, relation: Relation, expanded: ReadonlySet<Entity>): Lines {
  const index = links(world, relation);
  const roots = findRoots(world, relation);
  if (expanded.size === 0) return { entities: roots, depths: [] };
  const entities: Entity[] = [];
  const depths: number[] = [];
  const pending: [Entity, number][] = [];
  for (const root of roots) {
    for (let line: [Entity, number] | undefined = [root, 0]; line !== undefined; line = pending.pop()) {
      const [entity, depth] = line;
      entities.push(entity);
      depths.push(depth);
      if (!expanded.has(entity)) continue;
      for (const source of index.sources(entity).reverse())
        if (source !== root) pending.push([source, depth + 1]);
    }
  }
  return { entities, depths };
}
