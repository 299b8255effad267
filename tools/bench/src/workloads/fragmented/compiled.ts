import { simdMemory } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { doubler } from '../packed/compiled.js';
import { scene } from './scene.js';

export const compiled: Builder = (size) => {
  const { world, components, digest } = stage(scene(size), { memory: simdMemory() });
  return { step: doubler(world, [components.Data, components.Z]), digest };
};
