import { requireFactories } from '@ordo-ecs/archetype/internal';
import type { World } from '@ordo-ecs/world';
import { writeSave } from './format/sections.js';
import { requireFlushed, requireReadable } from './readable.js';
import { WorldState } from './world-state.js';

/** The world's state as bytes for `load`. The same state always gives the same bytes. */
export function save(world: World): Uint8Array<ArrayBuffer> {
  const state = new WorldState(world);
  const { registry, stateParts } = state.store;
  state.requireCodecs();
  for (const { component } of registry.all) requireFactories(component);
  for (const { definition } of stateParts) if (definition !== undefined) requireFactories(definition);
  requireReadable(state, 'save()');
  requireFlushed(state, 'save()');
  return writeSave(state.hasCodecs, (sections) => state.parts.forEach((part) => part.encode(sections)));
}
