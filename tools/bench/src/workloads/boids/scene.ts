import { fraction } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import { defineScene } from '../../libraries/scene.js';
import { SIGHT, SPEED, arenaOf, drifting, speedOf } from '../arena/scene.js';
import { MOTION } from '../motion.js';

const VECTOR = { x: 'f32', y: 'f32', z: 'f32' } as const;

export const RULES = {
  sight: SIGHT,
  speed: SPEED,
  cohesion: 0.5,
  alignment: 0.05,
  separation: 4,
  softening: 0.25,
};

export const scene = (size: Size) => defineScene(MOTION, size, (i) => drifting(size, i));

export const solidScene = (size: Size) =>
  defineScene({ Position: VECTOR, Velocity: VECTOR }, size, (i) => {
    const { Position, Velocity } = drifting(size, i);
    return {
      Position: { ...Position, z: fraction(i, 3) * arenaOf(size).height },
      Velocity: { ...Velocity, z: speedOf(i, 2) },
    };
  });
