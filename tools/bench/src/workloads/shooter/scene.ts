import { fraction, pick } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import { defineScene } from '../../libraries/scene.js';
import type { Arena } from '../arena/scene.js';
import { MOTION, TIME_STEP } from '../motion.js';

const SCHEMAS = {
  ...MOTION,
  Enemy: { health: 'i32' },
  Bullet: { ticks: 'i32' },
  Spark: { ticks: 'i32' },
} as const;

export const RULES = { reach: 4, health: 4, flight: 60, sparks: 4, glow: 15, drag: 0.9 };
export const SPEEDS = { enemy: 32, bullet: 320, spark: 128 };

/** A bullet has about 4 chances in 100 to hit in each frame. */
export function arenaOf({ entities }: Size): Arena {
  const side = Math.round(20 * Math.sqrt(entities));
  return { width: side, height: side, dt: TIME_STEP };
}

/** The nth entity's place and velocity, as shares of the arena and of its speed. */
export const placeOf = (serial: number, axis: number) => fraction(serial, 1 + axis);
export const headingOf = (serial: number, axis: number) => 2 * fraction(serial, 3 + axis) - 1;

/** Half are enemies and half are bullets. Those that die are replaced, and the sparks come on top. */
export function scene(size: Size) {
  const { width, height } = arenaOf(size);
  const entity = (i: number) => {
    const speed = i < size.entities / 2 ? SPEEDS.enemy : SPEEDS.bullet;
    return {
      Position: { x: placeOf(i, 0) * width, y: placeOf(i, 1) * height },
      Velocity: { x: headingOf(i, 0) * speed, y: headingOf(i, 1) * speed },
      ...(i < size.entities / 2
        ? { Enemy: { health: 1 + pick(RULES.health, i, 5) } }
        : { Bullet: { ticks: 1 + pick(RULES.flight, i, 5) } }),
    };
  };
  return defineScene(SCHEMAS, size, entity, 3 * size.entities);
}
