import type { Ids, IndexedBuilder } from '../../libraries/indexed.js';
import { mover, stageRewinding } from '../arena/indexed.js';
import { arenaOf } from '../arena/scene.js';
import { RULES, scene } from './scene.js';

export const build: IndexedBuilder = (size, library) => {
  const { columns, query, prepare, digest } = stageRewinding(scene(size), library);
  const { gravity, softening } = RULES;
  const { x, y } = columns.Position;
  const { x: vx, y: vy } = columns.Velocity;
  const { mass } = columns.Body;
  const [xs, ys, masses, pullsX, pullsY] = Array.from({ length: 5 }, () => new Float64Array(size.entities));
  const bodies = query(['Position', 'Velocity', 'Body']);
  const move = mover(columns, arenaOf(size));

  /** Each pair once, over packed copies. The bodies have one archetype, and so come in one list. */
  const attract = (ids: Ids) => {
    const count = ids.length;
    for (let i = 0; i < count; i++) {
      xs[i] = x[ids[i]];
      ys[i] = y[ids[i]];
      masses[i] = mass[ids[i]];
      pullsX[i] = pullsY[i] = 0;
    }
    for (let i = 0; i < count; i++) {
      const px = xs[i];
      const py = ys[i];
      const own = masses[i];
      let pullX = pullsX[i];
      let pullY = pullsY[i];
      for (let j = i + 1; j < count; j++) {
        const dx = xs[j] - px;
        const dy = ys[j] - py;
        const squared = dx * dx + dy * dy + softening;
        const pull = 1 / (squared * Math.sqrt(squared));
        const towards = pull * masses[j];
        const back = pull * own;
        pullX += dx * towards;
        pullY += dy * towards;
        pullsX[j] -= dx * back;
        pullsY[j] -= dy * back;
      }
      vx[ids[i]] += pullX * gravity;
      vy[ids[i]] += pullY * gravity;
    }
  };
  const step = () => {
    bodies(attract);
    bodies(move);
  };
  return { prepare, step, digest };
};
