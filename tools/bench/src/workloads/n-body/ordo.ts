import { read, spatialIndex, write } from 'ordo-ecs';
import { bothWays } from '../../libraries/ways.js';
import { mover, stageRewinding } from '../arena/ordo.js';
import { arenaOf } from '../arena/scene.js';
import { RULES, scene } from './scene.js';

export const { each, compiled } = bothWays((size, way) => {
  const { world, components, prepare, digest } = stageRewinding(scene(size), way);
  const { Position, Velocity, Body } = components;
  const bodies = spatialIndex(world, { position: Position, body: Body });
  const falling = world.query(read(Position), write(Velocity));
  const inputs = { bodies, ...RULES };
  const attract = way.each(
    falling,
    inputs,
    (_entity, position, velocity, { bodies, gravity, softening } = inputs) => {
      let pullX = 0;
      let pullY = 0;
      for (const other of bodies.within(position, Infinity)) {
        const dx = other.position.x - position.x;
        const dy = other.position.y - position.y;
        const squared = dx * dx + dy * dy + softening;
        const pull = other.body.mass / (squared * Math.sqrt(squared));
        pullX += dx * pull;
        pullY += dy * pull;
      }
      velocity.x += pullX * gravity;
      velocity.y += pullY * gravity;
    },
  );
  const move = mover(world, components, arenaOf(size), way);
  const step = () => {
    bodies.update();
    attract();
    move();
  };
  return { prepare, step, digest };
});
