import { stage, type Column, type Ids, type IndexedLibrary } from '../../libraries/indexed.js';
import type { Scene, Schemas } from '../../libraries/scene.js';
import { rewinder, type Arena } from './scene.js';

type Motion = Record<'Position' | 'Velocity', { x: Column; y: Column; z?: Column }>;

/** For bitecs and piecs, whose ids are their slots. */
export function stageRewinding<S extends Schemas>(scene: Scene<S>, library: IndexedLibrary) {
  const staged = stage(scene, library);
  const prepare = rewinder(scene, (name, field) => {
    const column: Column = staged.columns[name][field];
    return (index, value) => (column[staged.handles[index]] = value);
  });
  return { ...staged, prepare };
}

export function mover({ Position, Velocity }: Motion, { width, height, dt }: Arena) {
  const { x, y, z } = Position;
  const { x: vx, y: vy, z: vz } = Velocity;
  return (ids: Ids) => {
    for (let i = 0, count = ids.length; i < count; i++) {
      const e = ids[i];
      const nextX = x[e] + vx[e] * dt;
      const nextY = y[e] + vy[e] * dt;
      if (nextX < 0 || nextX > width) vx[e] = -vx[e];
      else x[e] = nextX;
      if (nextY < 0 || nextY > height) vy[e] = -vy[e];
      else y[e] = nextY;
      if (!z || !vz) continue;
      const nextZ = z[e] + vz[e] * dt;
      if (nextZ < 0 || nextZ > height) vz[e] = -vz[e];
      else z[e] = nextZ;
    }
  };
}
