import { mapOfCells, tree, type Finder } from '../../libraries/finders.js';
import { targetGrid } from '../../libraries/grid.js';
import type { Ids, IndexedBuilder } from '../../libraries/indexed.js';
import { mover, stageRewinding } from '../arena/indexed.js';
import { SIGHT, arenaOf } from '../arena/scene.js';
import { scene } from './scene.js';

export const build: IndexedBuilder = (size, library) => {
  const { columns, query, prepare, digest } = stageRewinding(scene(size), library);
  const { x, y } = columns.Position;
  const { team } = columns.Unit;
  const { target, x: aimX, y: aimY } = columns.Gun;
  const arena = arenaOf(size);
  const range = SIGHT;
  const { ids, xs, ys, sort, nearest } = targetGrid({
    x,
    y,
    team,
    ...arena,
    cell: range / 2,
    capacity: size.entities,
  });
  const units = query(['Position', 'Velocity', 'Unit']);
  const armed = query(['Position', 'Unit', 'Gun']);
  const move = mover(columns, arena);
  const aim = (guns: Ids) => {
    for (let i = 0, count = guns.length; i < count; i++) {
      const e = guns[i];
      // Most have an enemy close by, so a small search comes first.
      let enemy = nearest(x[e], y[e], range / 2, 1 - team[e]);
      if (enemy < 0) enemy = nearest(x[e], y[e], range, 1 - team[e]);
      if (enemy < 0) continue;
      target[e] = ids[enemy];
      aimX[e] = xs[enemy] - x[e];
      aimY[e] = ys[enemy] - y[e];
    }
  };
  const step = () => {
    sort(units);
    armed(aim);
    units(move);
  };
  return { prepare, step, digest };
};

/** For bitecs, which has all the units in one list. */
function finding(index: Finder): IndexedBuilder {
  return (size, library) => {
    const { columns, query, prepare, digest } = stageRewinding(scene(size), library);
    const { x, y } = columns.Position;
    const { team } = columns.Unit;
    const { target, x: aimX, y: aimY } = columns.Gun;
    const units = query(['Position', 'Velocity', 'Unit']);
    const armed = query(['Position', 'Unit', 'Gun']);
    const move = mover(columns, arenaOf(size));
    let around: ReturnType<Finder>;
    const rebuild = (ids: Ids) => (around = index(ids, x, y, SIGHT));
    const aim = (guns: Ids) => {
      for (let i = 0; i < guns.length; i++) {
        const e = guns[i];
        let least = Infinity;
        for (const other of around(x[e], y[e])) {
          const dx = x[other] - x[e];
          const dy = y[other] - y[e];
          if (team[other] === team[e] || dx * dx + dy * dy >= least) continue;
          least = dx * dx + dy * dy;
          target[e] = other;
          aimX[e] = dx;
          aimY[e] = dy;
        }
      }
    };
    const step = () => {
      units(rebuild);
      armed(aim);
      units(move);
    };
    return { prepare, step, digest };
  };
}

export const kdbush = finding(tree);
export const map = finding(mapOfCells);
