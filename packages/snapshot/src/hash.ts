import type { AnyComponent, Installable } from '@ordo-ecs/archetype';
import { STATE_TOOLS, requireCodecs, requireComponent } from '@ordo-ecs/archetype/internal';
import { Hasher } from '@ordo-ecs/state';
import type { StatePart } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { writeSection } from './format/sections.js';
import { requireReadable } from './readable.js';
import { WorldState } from './world-state.js';

function hashPart(hasher: Hasher, part: StatePart): void {
  if (part.hash !== undefined) part.hash(hasher);
  else part.encode({ section: (kind, name, write) => writeSection(hasher, { kind, name }, write) });
}

function hashDefinition(hasher: Hasher, state: WorldState, definition: AnyComponent | Installable): void {
  const { store } = state;
  const isInstalled = store.installed.has(definition as Installable);
  if (!isInstalled || store.registry.find(definition as AnyComponent) !== undefined) {
    const component = requireComponent(
      definition,
      'hash()',
      'a component, or a resource or event type of this world',
    );
    requireCodecs(component);
    requireReadable(state, 'hash()', component);
    state.components.hashOne(hasher, component);
  }
  for (const source of isInstalled ? store.stateParts : []) {
    if (source.definition?.name !== definition.name) continue;
    requireCodecs(source.definition);
    hashPart(hasher, source.create(STATE_TOOLS));
  }
}

/**
 * A 64-bit hash, as 16 hex digits, that is the same on every engine. It covers the world's state and the order
 * of registration or, given a definition, only the state that is that definition's.
 */
export function hash(world: World, definition?: AnyComponent | Installable): string {
  const state = new WorldState(world);
  const hasher = new Hasher();
  if (definition === undefined) {
    state.requireCodecs();
    requireReadable(state, 'hash()');
    for (const part of state.parts) hashPart(hasher, part);
  } else {
    hashDefinition(hasher, state, definition);
  }
  return hasher.digest();
}
