import { compile, despawn, unwrap } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { compiledMemory } from '../../libraries/memory.js';
import { requireSimd } from '../../libraries/ordo.js';
import { advance, INPUTS, setUp } from './ordo.js';

export const compiled: Builder = (size) => {
  const { world, terms, respawn, digest } = setUp(size, { memory: compiledMemory() });
  const cull = requireSimd(compile(world.transform(...terms, despawn()), INPUTS, advance));
  return { step: () => respawn(unwrap(cull.run())), digest };
};

export const rounded: Builder = (size) => {
  const { world, terms, respawn, digest } = setUp(size, { memory: compiledMemory() });
  const cull = requireSimd(
    compile(world.transform(...terms, despawn()), INPUTS, (_entity, position, velocity, life, { dt }) => {
      position.x += Math.fround(velocity.x * Math.fround(dt));
      position.y += Math.fround(velocity.y * Math.fround(dt));
      position.z += Math.fround(velocity.z * Math.fround(dt));
      return --life.ticks === 0;
    }),
  );
  return { step: () => respawn(unwrap(cull.run())), digest };
};
