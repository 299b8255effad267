import type { AnyComponent, Relation, Resource } from '@ordo-ecs/archetype';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';

// Each list is read anew, because a world can register more at any time.

export const componentsOf = (world: World): AnyComponent[] =>
  internalsOf(world).store.registry.all.map(({ component }) => component);

export const isRelation = (component: AnyComponent): component is Relation =>
  'onTargetDestroyed' in component;

export const relationsOf = (world: World) => componentsOf(world).filter(isRelation);

export const resourcesOf = (world: World) =>
  [...internalsOf(world).store.installed.keys()].filter((each): each is Resource => each.kind === 'resource');
