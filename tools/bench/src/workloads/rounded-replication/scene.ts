import type { Digest } from '../../harness/digest.js';
import type { Size } from '../../harness/types.js';
import { TIME_STEP, moving, type Vector } from '../motion.js';

export { scene } from '../move/scene.js';

export const STEP = 0.01;
/** Every coordinate is within 65,535 steps of this, so a library that needs bounds can use 16 bits. */
export const LOWEST = -64;

/** Entities that all move up to a quarter of a unit in each dimension on each tick, and turn round every 64. */
export function swarm({ entities }: Size) {
  const starts = Array.from({ length: entities }, (_, index) => moving(index));
  let tick = 0;
  function at(index: number): Vector {
    const { Position, Velocity } = starts[index];
    const time = Math.abs(((tick + 64) % 128) - 64) * TIME_STEP;
    return { x: Position.x + Velocity.x * time, y: Position.y + Velocity.y * time };
  }
  return {
    at,
    advance(move: (index: number, position: Vector) => unknown): void {
      tick++;
      for (let index = 0; index < entities; index++) move(index, at(index));
    },
    /** Libraries round ties differently, so a value within half a step of the server's counts as that. */
    digest: (read: (index: number) => Vector | undefined) => (digest: Digest) => {
      for (const axis of ['x', 'y'] as const) {
        const record = digest.field(axis);
        for (let index = 0; index < entities; index++) {
          const [value, right] = [read(index)?.[axis], at(index)[axis]];
          if (value !== undefined) record(index, Math.abs(value - right) <= 0.51 * STEP ? right : value);
        }
      }
    },
  };
}
