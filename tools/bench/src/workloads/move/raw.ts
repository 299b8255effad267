// No library: the loop that one would write by hand over four constant arrays.
import type { Builder } from '../../harness/types.js';
import { digestScene, populate } from '../../libraries/scene.js';
import { TIME_STEP } from '../motion.js';
import { scene } from './scene.js';

const dt = TIME_STEP;

export const build: Builder = (size) => {
  const start = scene(size);
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float32Array(size.entities));
  let count = 0;
  populate<number>(start, ({ Position, Velocity }) => {
    [x[count], y[count], vx[count], vy[count]] = [Position.x, Position.y, Velocity.x, Velocity.y];
    return count++;
  });
  const { entities } = size;
  const step = () => {
    for (let i = 0; i < entities; i++) {
      x[i] += vx[i] * dt;
      y[i] += vy[i] * dt;
    }
  };
  const columns: Record<string, Record<string, Float32Array>> = {
    Position: { x, y },
    Velocity: { x: vx, y: vy },
  };
  const digest = digestScene(start, (name, field, record) =>
    columns[name]?.[field!].forEach((value, i) => record(i, value)),
  );
  return { step, digest };
};
