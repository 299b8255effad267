import { write, type Component, type World } from 'ordo-ecs';
import { stage } from '../../libraries/ordo.js';
import type { Scene, Schemas } from '../../libraries/scene.js';
import type { Way } from '../../libraries/ways.js';
import type { MOTION } from '../motion.js';
import { rewinder, type Arena } from './scene.js';

type Motion = { [C in keyof typeof MOTION]: Component<(typeof MOTION)[C]> };

export function stageRewinding<S extends Schemas>(scene: Scene<S>, way: Way) {
  const staged = stage(scene, way.options());
  const prepare = rewinder(scene, (name, field) => {
    const accessor = staged.world.field(staged.components[name] as Component<Record<string, 'f32'>>, field);
    return (index, value) => accessor.set(staged.handles[index], value);
  });
  return { ...staged, prepare };
}

/** Moves everything, and turns it round at the walls. */
export function mover(world: World, { Position, Velocity }: Motion, arena: Arena, way: Way) {
  const movers = world.query(write(Position), write(Velocity));
  return way.each(movers, arena, (_entity, position, velocity, { width, height, dt } = arena) => {
    const x = position.x + velocity.x * dt;
    const y = position.y + velocity.y * dt;
    if (x < 0 || x > width) velocity.x = -velocity.x;
    else position.x = x;
    if (y < 0 || y > height) velocity.y = -velocity.y;
    else position.y = y;
  });
}
