import { read, spatialIndex, write } from 'ordo-ecs';
import { bothWays } from '../../libraries/ways.js';
import { mover, stageRewinding } from '../arena/ordo.js';
import { SIGHT, arenaOf } from '../arena/scene.js';
import { scene } from './scene.js';

export const { each, compiled } = bothWays((size, way) => {
  const { world, components, prepare, digest } = stageRewinding(scene(size), way);
  const { Position, Unit, Gun } = components;
  const units = spatialIndex(world, { position: Position, unit: Unit });
  const armed = world.query(read(Position), read(Unit), write(Gun));
  const inputs = { units, range: SIGHT };
  const aim = way.each(armed, inputs, (_entity, position, unit, gun, { units, range } = inputs) => {
    const enemy = units.nearest(position, range, (other) => other.unit.team !== unit.team);
    if (!enemy) return;
    gun.target = enemy.entity;
    gun.x = enemy.position.x - position.x;
    gun.y = enemy.position.y - position.y;
  });
  const move = mover(world, components, arenaOf(size), way);
  const step = () => {
    units.update();
    aim();
    move();
  };
  return { prepare, step, digest };
});
