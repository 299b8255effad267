import { pairGrid } from '../../libraries/grid.js';
import type { IndexedBuilder } from '../../libraries/indexed.js';
import { mover, stageRewinding } from '../arena/indexed.js';
import { arenaOf } from '../arena/scene.js';
import { RULES, solidScene } from '../boids/scene.js';

/** What is summed for each boid: its count, its pull towards the others, and its push away from them. */
const SUMS = 7;

export const build: IndexedBuilder = (size, library) => {
  const { columns, query, prepare, digest } = stageRewinding(solidScene(size), library);
  const { sight, speed, cohesion, alignment, separation, softening } = RULES;
  const { x: vx, y: vy, z: vz } = columns.Velocity;
  const arena = arenaOf(size);
  const grid = pairGrid({ ...columns.Position, ...arena, cell: sight, capacity: size.entities });
  const { ids, xs, ys, zs, found, sort, listLater } = grid;
  const [vxs, vys, vzs] = Array.from({ length: 3 }, () => new Float64Array(size.entities));
  const sums = new Float64Array(size.entities * SUMS);
  const boids = query(['Position', 'Velocity']);
  const move = mover(columns, arena);

  function pack(members: number): void {
    sums.fill(0);
    for (let i = 0; i < members; i++) {
      vxs[i] = vx[ids[i]] * alignment;
      vys[i] = vy[ids[i]] * alignment;
      vzs[i] = vz[ids[i]] * alignment;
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
      const pz = zs[i];
      const ownX = vxs[i];
      const ownY = vys[i];
      const ownZ = vzs[i];
      let pullX = sums[i * SUMS + 1];
      let pullY = sums[i * SUMS + 2];
      let pullZ = sums[i * SUMS + 3];
      let awayX = sums[i * SUMS + 4];
      let awayY = sums[i * SUMS + 5];
      let awayZ = sums[i * SUMS + 6];
      for (let k = 0; k < later; k++) {
        const j = found[k];
        const dx = xs[j] - px;
        const dy = ys[j] - py;
        const dz = zs[j] - pz;
        const push = 1 / (dx * dx + dy * dy + dz * dz + softening);
        pullX += dx * cohesion + vxs[j];
        pullY += dy * cohesion + vys[j];
        pullZ += dz * cohesion + vzs[j];
        awayX -= dx * push;
        awayY -= dy * push;
        awayZ -= dz * push;
        const at = j * SUMS;
        sums[at]++;
        sums[at + 1] += ownX - dx * cohesion;
        sums[at + 2] += ownY - dy * cohesion;
        sums[at + 3] += ownZ - dz * cohesion;
        sums[at + 4] += dx * push;
        sums[at + 5] += dy * push;
        sums[at + 6] += dz * push;
      }
      const e = ids[i];
      const x = vx[e] + pullX / count + awayX * separation;
      const y = vy[e] + pullY / count + awayY * separation;
      const z = vz[e] + pullZ / count + awayZ * separation;
      const scale = speed / Math.sqrt(x * x + y * y + z * z);
      vx[e] = x * scale;
      vy[e] = y * scale;
      vz[e] = z * scale;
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
