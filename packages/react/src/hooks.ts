import { requireComponent } from '@ordo-ecs/archetype/internal';
import type { AnyComponent, CompletePart, Resource, Schema } from '@ordo-ecs/archetype';
import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import type { QueryTerm } from '@ordo-ecs/query';
import { TermCache } from '@ordo-ecs/query/internal';
import type { AnyRelation } from '@ordo-ecs/relations';
import { requireRelation } from '@ordo-ecs/relations/internal';
import type { World } from '@ordo-ecs/world';
import { internalsOf } from '@ordo-ecs/world';
import { useMemo, useSyncExternalStore } from 'react';
import { Hydration } from './hydration.js';
import { readMatches, readSources } from './lists.js';
import { useMountedEntity } from './mounted-entity.js';
import { Subscriptions } from './subscriptions.js';
import type { HookStore } from './subscriptions.js';
import { readComponent, readResource } from './values.js';
import type { Frozen } from './values.js';

export interface HooksOptions {
  /** Whether `sync` runs by itself on each animation frame while a hook is mounted. Default: true. */
  auto?: boolean;
}

/** The hooks of one world. A result keeps its identity until it differs. */
export interface Hooks {
  /** A frozen copy of the values, or `undefined` if the entity is `undefined`, is dead or lacks the component. */
  readonly useComponent: <C extends AnyComponent>(
    entity: Entity | undefined,
    component: C,
  ) => (C extends { readonly schema: infer S extends Schema } ? Frozen<S> : object) | undefined;
  /** The matching handles, in visit order. The terms may be written inline. */
  readonly useQuery: (...terms: QueryTerm[]) => readonly Entity[];
  /** The entities whose target this is, in link order. A dead or `undefined` target has none. */
  readonly useSources: (relation: AnyRelation, target: Entity | undefined) => readonly Entity[];
  /** An entity that lives while the component is mounted. It is `undefined` until then, and once it has died. */
  readonly useEntity: (...parts: CompletePart[]) => Entity | undefined;
  /** A frozen copy of the resource's values. */
  readonly useResource: <S extends Schema>(resource: Resource<S>) => Frozen<S>;
  /** A React `key` for a live entity. Unlike its handle, it is never that of another after a `restore` or `load`. */
  readonly keyOf: (entity: Entity) => string;
  /** Compares each mounted hook's result with the world, and renders the components whose result differs. */
  readonly sync: () => void;
}

function useStore<T>({ subscribe, read, readServed }: HookStore<T>): T {
  return useSyncExternalStore(subscribe, read, readServed);
}

/** Makes React hooks for a world. Call it once for each world, outside any React component. */
export function createHooks(world: World, options: HooksOptions = {}): Hooks {
  const { pool } = internalsOf(world).store;
  requireKnownKeys('The options of createHooks', options, ['auto']);
  const { auto = true } = options;
  requireOption(typeof auto === 'boolean', 'auto', auto, 'a boolean');
  const subscriptions = new Subscriptions(auto, new Hydration(world));
  // A query can be long, so the hooks that have the same terms share one list.
  const queries = new TermCache<HookStore<readonly Entity[]>>();

  return {
    useComponent(entity, component) {
      requireComponent(component, 'useComponent(entity, C)');
      const store = useMemo(
        () => subscriptions.store(readComponent(world, entity, component)),
        [subscriptions, entity, component],
      );
      return useStore(store) as never;
    },
    useQuery(...terms) {
      world.query(...terms); // It refuses bad terms, which the cache does not.
      return useStore(queries.obtain(terms, () => subscriptions.store(readMatches(world, terms))));
    },
    useSources(relation, target = NULL_ENTITY) {
      requireRelation(relation, 'useSources(R, target)');
      const store = useMemo(
        () => subscriptions.store(readSources(world, relation, target)),
        [subscriptions, relation, target],
      );
      return useStore(store);
    },
    useEntity(...parts) {
      const holder = useMountedEntity(world, parts);
      return useStore(useMemo(() => subscriptions.store(holder), [subscriptions, holder]));
    },
    useResource(resource) {
      const store = useMemo(
        () => subscriptions.store(readResource(world, resource)),
        [subscriptions, resource],
      );
      return useStore(store) as never;
    },
    keyOf: (entity) => `${entity | 0}/${pool.birthOf(entity)}`,
    sync: () => subscriptions.sync(),
  };
}
