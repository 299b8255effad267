import { compile } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { compiledMemory } from '../../libraries/memory.js';
import { requireSimd } from '../../libraries/ordo.js';
import { TIME_STEP } from '../motion.js';
import { setUp } from './ordo.js';

export const compiled: Builder = (size) => {
  const { movers, digest } = setUp(size, { memory: compiledMemory() });
  const system = requireSimd(
    compile(movers, { dt: TIME_STEP }, (_entity, position, velocity, { dt }) => {
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
    }),
  );
  return { step: () => system.run(), digest };
};

/** Rounding each product lets it all stay in 32-bit lanes. */
export const rounded: Builder = (size) => {
  const { movers, digest } = setUp(size, { memory: compiledMemory() });
  const system = requireSimd(
    compile(movers, { dt: TIME_STEP }, (_entity, position, velocity, { dt }) => {
      position.x += Math.fround(velocity.x * Math.fround(dt));
      position.y += Math.fround(velocity.y * Math.fround(dt));
    }),
  );
  return { step: () => system.run(), digest };
};
