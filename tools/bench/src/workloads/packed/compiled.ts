import { compile, write, type Component, type World } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { compiledMemory } from '../../libraries/memory.js';
import { requireSimd, stage } from '../../libraries/ordo.js';
import type { COUNTER } from '../counters.js';
import { NAMES, scene } from './scene.js';

/** Returns a step that doubles each component in turn. */
export function doubler(world: World, components: Component<typeof COUNTER>[]): () => void {
  const systems = components.map((component) =>
    requireSimd(
      compile(world.query(write(component)), (_entity, counter) => {
        counter.value <<= 1;
      }),
    ),
  );
  return () => {
    for (const double of systems) double.run();
  };
}

export const compiled: Builder = (size) => {
  const { world, components, digest } = stage(scene(size), { memory: compiledMemory() });
  return {
    step: doubler(
      world,
      NAMES.map((name) => components[name]),
    ),
    digest,
  };
};
