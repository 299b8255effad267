import { pick } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import { defineScene } from '../../libraries/scene.js';
import { drifting } from '../arena/scene.js';
import { MOTION } from '../motion.js';

const SCHEMAS = { ...MOTION, Unit: { team: 'i32' }, Gun: { target: 'entity', x: 'f32', y: 'f32' } } as const;

/** Two teams are mixed evenly. A gun keeps the last enemy that it has seen, and the way to it. */
export const scene = (size: Size) =>
  defineScene(SCHEMAS, size, (i) => ({
    ...drifting(size, i),
    Unit: { team: pick(2, i, 7) },
    // The first has no gun, so that the others have a handle to start with.
    ...(i > 0 && i <= (size.searchers ?? size.entities) && { Gun: { target: 0, x: 0, y: 0 } }),
  }));
