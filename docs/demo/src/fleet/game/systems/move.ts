import { compile, read, without, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Position, Stunned, Velocity } from '../components.js';

export function move(world: World): System {
  const movers = world.query(write(Position), read(Velocity), without(Stunned));
  const advance = compile(movers, { dt: 0 }, (_entity, position, velocity, { dt }) => {
    position.x += velocity.x * dt;
    position.y += velocity.y * dt;
  });
  return ({ dt }) => advance.run({ dt });
}
