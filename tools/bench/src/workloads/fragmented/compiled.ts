import type { Builder } from '../../harness/types.js';
import { compiledMemory } from '../../libraries/memory.js';
import { stage } from '../../libraries/ordo.js';
import { doubler } from '../packed/compiled.js';
import { scene } from './scene.js';

export const compiled: Builder = (size) => {
  const { world, components, digest } = stage(scene(size), { memory: compiledMemory() });
  return { step: doubler(world, [components.Data, components.Z]), digest };
};
