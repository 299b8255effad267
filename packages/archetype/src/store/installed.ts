import { EcsError, setupError } from '@ordo-ecs/core';
import { describeDefinition } from '../components/component.js';
import type { Installable } from '../schema/types.js';
import { describeUnregistered } from './registry.js';
import type { Store } from './store.js';

/** What a definition of this kind has installed in a store. For anything else `user` throws, in both modes. */
export function instanceOf(
  store: Store,
  definition: Installable,
  kind: string,
  user: string,
  maker: string,
): unknown {
  if (definition?.kind !== kind)
    throw setupError(`${user} takes what ${maker} returns, but got ${describeDefinition(definition)}.`);
  const instance = store.installed.get(definition);
  if (instance !== undefined) return instance;
  const { name } = definition;
  throw new EcsError('component_unregistered', describeUnregistered(name, store.registry.byName.has(name)));
}
