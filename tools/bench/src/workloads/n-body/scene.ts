import { fraction } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import { defineScene } from '../../libraries/scene.js';
import { drifting } from '../arena/scene.js';
import { MOTION } from '../motion.js';

/** The softening keeps close bodies from flying apart, and makes a body's pull on itself zero. */
export const RULES = { gravity: 20, softening: 16 };

export const scene = (size: Size) =>
  defineScene({ ...MOTION, Body: { mass: 'f32' } } as const, size, (i) => ({
    ...drifting(size, i),
    Body: { mass: 1 + fraction(i, 7) },
  }));
