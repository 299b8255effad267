import { compile, optional, read, via, without, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Beacons, Brain, Position, Ship, Stunned, Targets, Velocity } from '../components.js';
import { HOME_X } from '../rules.js';

/** Turns each ship towards what its state asks for: its post, its target or its home. */
export function steer(world: World): System {
  const beacons = world.resource(Beacons);
  const pilots = world.query(
    write(Velocity),
    read(Position),
    read(Ship),
    read(Brain),
    optional(via(Targets, read(Position))),
    without(Stunned),
  );
  // A compiled callback cannot capture variables. What it needs comes in its last argument.
  const turn = compile(
    pilots,
    { ...beacons, homeX: HOME_X, dt: 0 },
    (_entity, velocity, position, ship, brain, enemy, { blueX, blueY, redX, redY, homeX, dt }) => {
      const isBlue = ship.team === 'blue';
      let x = brain.postX + (isBlue ? blueX : redX);
      let y = brain.postY + (isBlue ? blueY : redY);
      if (brain.state === 'flee') {
        x = isBlue ? -homeX : homeX;
      } else if (enemy) {
        x = enemy.x;
        y = enemy.y;
      }
      x -= position.x;
      y -= position.y;
      const distance = Math.sqrt(x * x + y * y) + 1;
      // Far from its goal a ship flies straight at it, and near it the ship circles.
      const inward = Math.max(1 - (enemy ? 70 : 30) / distance, -1);
      const around = (brain.postY > 0 ? 1 : -1) * (1 - Math.abs(inward));
      const scale = ship.speed / distance;
      velocity.x += ((x * inward - y * around) * scale - velocity.x) * 2 * dt;
      velocity.y += ((y * inward + x * around) * scale - velocity.y) * 2 * dt;
    },
  );
  return ({ dt }) => turn.run({ ...beacons, dt });
}
