import { compile, simdMemory } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { requireSimd } from '../../libraries/ordo.js';
import { TIME_STEP } from '../motion.js';
import { setUp } from './ordo.js';

const compileMove = (movers: ReturnType<typeof setUp>['movers']) =>
  requireSimd(
    compile(movers, { dt: TIME_STEP }, (_entity, position, velocity, { dt }) => {
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
    }),
  );

export const compiled: Builder = (size) => {
  const { movers, digest } = setUp(size, { memory: simdMemory() });
  const system = compileMove(movers);
  return { step: () => system.run(), digest };
};

/** Rounding each product lets it all stay in 32-bit lanes. */
export const rounded: Builder = (size) => {
  const { movers, digest } = setUp(size, { memory: simdMemory() });
  const system = requireSimd(
    compile(movers, { dt: TIME_STEP }, (_entity, position, velocity, { dt }) => {
      position.x += Math.fround(velocity.x * Math.fround(dt));
      position.y += Math.fround(velocity.y * Math.fround(dt));
    }),
  );
  return { step: () => system.run(), digest };
};

/** Each step compiles a callback and runs it once, so that work put off until the first run counts too. */
export const build: Builder = (size) => {
  const { movers, digest } = setUp(size, { memory: simdMemory() });
  return { step: () => compileMove(movers).run(), digest };
};
