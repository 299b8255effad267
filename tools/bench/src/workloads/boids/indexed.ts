import { mapOfCells, tree, type Finder } from '../../libraries/finders.js';
import { pairGrid } from '../../libraries/grid.js';
import type { Ids, IndexedBuilder } from '../../libraries/indexed.js';
import { mover, stageRewinding } from '../arena/indexed.js';
import { arenaOf } from '../arena/scene.js';
import { RULES, scene } from './scene.js';

/** What is summed for each boid: its count, its pull towards the others, and its push away from them. */
const SUMS = 5;

export const build: IndexedBuilder = (size, library) => {
  const { columns, query, prepare, digest } = stageRewinding(scene(size), library);
  const { sight, speed, cohesion, alignment, separation, softening } = RULES;
  const { x: vx, y: vy } = columns.Velocity;
  const arena = arenaOf(size);
  const grid = pairGrid({ ...columns.Position, ...arena, cell: sight, capacity: size.entities });
  const { ids, xs, ys, found, sort, listLater } = grid;
  const [vxs, vys] = Array.from({ length: 2 }, () => new Float64Array(size.entities));
  const sums = new Float64Array(size.entities * SUMS);
  const boids = query(['Position', 'Velocity']);
  const move = mover(columns, arena);

  function pack(members: number): void {
    sums.fill(0);
    for (let i = 0; i < members; i++) {
      vxs[i] = vx[ids[i]] * alignment;
      vys[i] = vy[ids[i]] * alignment;
    }
  }

  // Each pair adds to both boids, so a boid's sums are complete once it has met the later ones.
  function steer(members: number): void {
    for (let i = 0; i < members; i++) {
      const later = listLater(i);
      const count = sums[i * SUMS] + later;
      if (count === 0) continue;
      const px = xs[i];
      const py = ys[i];
      const ownX = vxs[i];
      const ownY = vys[i];
      let pullX = sums[i * SUMS + 1];
      let pullY = sums[i * SUMS + 2];
      let awayX = sums[i * SUMS + 3];
      let awayY = sums[i * SUMS + 4];
      for (let k = 0; k < later; k++) {
        const j = found[k];
        const dx = xs[j] - px;
        const dy = ys[j] - py;
        const push = 1 / (dx * dx + dy * dy + softening);
        pullX += dx * cohesion + vxs[j];
        pullY += dy * cohesion + vys[j];
        awayX -= dx * push;
        awayY -= dy * push;
        const at = j * SUMS;
        sums[at]++;
        sums[at + 1] += ownX - dx * cohesion;
        sums[at + 2] += ownY - dy * cohesion;
        sums[at + 3] += dx * push;
        sums[at + 4] += dy * push;
      }
      const e = ids[i];
      const x = vx[e] + pullX / count + awayX * separation;
      const y = vy[e] + pullY / count + awayY * separation;
      const scale = speed / Math.sqrt(x * x + y * y);
      vx[e] = x * scale;
      vy[e] = y * scale;
    }
  }

  const step = () => {
    const members = sort(boids);
    pack(members);
    steer(members);
    boids(move);
  };
  return { prepare, step, digest };
};

/** For bitecs, which has all the boids in one list. */
function finding(index: Finder): IndexedBuilder {
  return (size, library) => {
    const { columns, query, prepare, digest } = stageRewinding(scene(size), library);
    const { sight, speed, cohesion, alignment, separation, softening } = RULES;
    const { x, y } = columns.Position;
    const { x: vx, y: vy } = columns.Velocity;
    const boids = query(['Position', 'Velocity']);
    const move = mover(columns, arenaOf(size));
    const steer = (ids: Ids) => {
      const around = index(ids, x, y, sight);
      const [oldX, oldY] = [vx, vy].map((column) => (column as Float32Array).slice());
      for (let i = 0; i < ids.length; i++) {
        const e = ids[i];
        const others = around(x[e], y[e]);
        if (others.length === 1) continue;
        let steerX = vx[e];
        let steerY = vy[e];
        const share = 1 / (others.length - 1);
        for (const other of others) {
          if (other === e) continue;
          const dx = x[other] - x[e];
          const dy = y[other] - y[e];
          const push = separation / (dx * dx + dy * dy + softening);
          steerX += (dx * cohesion + oldX[other] * alignment) * share - dx * push;
          steerY += (dy * cohesion + oldY[other] * alignment) * share - dy * push;
        }
        const scale = speed / Math.sqrt(steerX * steerX + steerY * steerY);
        vx[e] = steerX * scale;
        vy[e] = steerY * scale;
      }
    };
    const step = () => {
      boids(steer);
      boids(move);
    };
    return { prepare, step, digest };
  };
}

export const kdbush = finding(tree);
export const map = finding(mapOfCells);
