import { compile, despawn, simdMemory, unwrap } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { requireSimd } from '../../libraries/ordo.js';
import { advance, INPUTS, setUp } from './ordo.js';

export const compiled: Builder = (size) => {
  const { world, terms, respawn, digest } = setUp(size, { memory: simdMemory() });
  const cull = requireSimd(compile(world.transform(...terms, despawn()), INPUTS, advance));
  return { step: () => respawn(unwrap(cull.run())), digest };
};
