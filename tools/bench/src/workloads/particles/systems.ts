import type { Readable, Writable } from '../loops.js';
import { TIME_STEP } from '../motion.js';

const dt = TIME_STEP;

/** Moves and ages the rows, and adds the ids of those that die to `dead`. */
export function advanceRows<Id>(
  count: number,
  ids: Readonly<Record<number, Id>>,
  { x, y, z }: Record<'x' | 'y' | 'z', Writable>,
  { x: vx, y: vy, z: vz }: Record<'x' | 'y' | 'z', Readable>,
  ticks: Writable,
  dead: Id[],
): void {
  for (let i = 0; i < count; i++) {
    x[i] += vx[i] * dt;
    y[i] += vy[i] * dt;
    z[i] += vz[i] * dt;
    if (--ticks[i] === 0) dead.push(ids[i]);
  }
}
