import { OK, describeValue } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { requireRelation } from './relation.js';
import type { AnyRelation } from './relation.js';

/** Who points at whom by one relation. A dead handle has no sources and no siblings. */
export interface Links {
  /** The entities whose target this is, in link order. */
  sources(target: Entity): Entity[];
  count(target: Entity): number;
  /** With `next`, it walks the sources without allocating. */
  first(target: Entity): Entity | undefined;
  /** The source after this one, of the target that it has now. */
  next(source: Entity): Entity | undefined;
  /** Its sources, their sources and so on: depth first, each once, and without `target` itself. */
  descendants(target: Entity): Entity[];
  /** Gives a source a new place among its target's sources, from 0. */
  move(source: Entity, index: number): Status;
}

/** The links of a relation in a world. They stay current, so make this once. */
export function links(world: World, relation: AnyRelation): Links {
  const { store } = internalsOf(world);
  const set = requireRelation(relation, 'links()').setIn(store);
  const { pool, reporter } = store;
  const { index } = set;
  const { slotMask } = pool;
  store.registry.requireUnambiguous(relation);

  function move(source: Entity, place: number): Status {
    if (!pool.isValid(source)) return pool.refuseStale('stale_entity_access', source);
    const target = index.targetOf(source & slotMask);
    if (target === NULL_ENTITY) return refuseUnlinked(source);
    const count = index.countOf(target & slotMask);
    if (!Number.isInteger(place) || place < 0 || place >= count) return refusePlace(place, count);
    set.move((source | 0) as Entity, place);
    return OK;
  }

  function refuseUnlinked(entity: Entity): Failure {
    const message = () =>
      `The ${pool.describe(entity)} has no ${relation.name} to move. Link it with addComponent() first.`;
    return reporter.misuse('stale_entity_access', message, { entity, component: relation.name });
  }

  function refusePlace(place: unknown, count: number): Failure {
    const message = () =>
      `move() of ${relation.name} takes an index from 0 to ${count - 1}, but got ${describeValue(place)}.`;
    return reporter.misuse('invalid_value', message, { component: relation.name });
  }

  return {
    sources: (target) => (pool.isValid(target) ? index.sourcesOf(target & slotMask) : []),
    count: (target) => (pool.isValid(target) ? index.countOf(target & slotMask) : 0),
    first: (target) => (pool.isValid(target) && index.firstOf(target & slotMask)) || undefined,
    next: (source) => (pool.isValid(source) && index.nextOf(source & slotMask)) || undefined,
    descendants: (target) => (pool.isValid(target) ? index.descendantsOf(target & slotMask) : []),
    move,
  };
}
