import { compile, optional, read, via, without, write } from 'ordo-ecs';
import type { World } from 'ordo-ecs';
import { Beacons, Brain, Hull, Position, Ship, Stunned, Targets, Velocity } from '../components.js';
import type { Radar } from '../components.js';
import * as rules from '../rules.js';

/** A state machine on an enum. `compile` turns the callback into WebAssembly SIMD, branches and all. */
export function think(world: World) {
  const thinkers = world.query(write(Brain), read(Hull), optional(read(Targets)), without(Stunned));
  return compile(thinkers, (_entity, brain, hull, targets) => {
    const health = hull.points / hull.max;
    if (health < 0.3) brain.state = 'flee';
    else if (brain.state !== 'flee' || health > 0.7) brain.state = targets ? 'attack' : 'advance';
  });
}

/** Turns each ship towards what its state asks for: its post, its target or its home. */
export function steer(world: World) {
  const pilots = world.query(
    write(Velocity),
    read(Position),
    read(Ship),
    read(Brain),
    optional(via(Targets, read(Position))),
    without(Stunned),
  );
  // A compiled callback cannot capture variables. What it needs comes in its last argument.
  const inputs = { beacons: world.resource(Beacons), rules };
  return compile(pilots, inputs, (_entity, velocity, position, ship, brain, enemy, { beacons, rules }) => {
    const isBlue = ship.team === 'blue';
    let x = brain.postX + (isBlue ? beacons.blueX : beacons.redX);
    let y = brain.postY + (isBlue ? beacons.blueY : beacons.redY);
    if (brain.state === 'flee') x = isBlue ? -rules.HOME_X : rules.HOME_X;
    else if (enemy) ({ x, y } = enemy);
    x -= position.x;
    y -= position.y;
    const distance = Math.sqrt(x * x + y * y) + 1;
    // Far from its goal a ship flies straight at it, and near it the ship circles.
    const inward = Math.max(1 - 30 / distance, -1);
    const around = (brain.postY > 0 ? 1 : -1) * (1 - Math.abs(inward));
    const scale = ship.speed / distance;
    velocity.x += ((x * inward - y * around) * scale - velocity.x) * 2 * rules.STEP;
    velocity.y += ((y * inward + x * around) * scale - velocity.y) * 2 * rules.STEP;
  });
}

/** Ships fly on, and keep apart. The radar is a copy, so the loop may write what it searches. */
export function move(world: World, radar: Radar) {
  const movers = world.query(write(Position), read(Velocity), without(Stunned));
  return compile(movers, { radar, rules }, (_entity, position, velocity, { radar, rules }) => {
    let x = velocity.x * rules.STEP;
    let y = velocity.y * rules.STEP;
    for (const other of radar.within(position, rules.SPACING)) {
      const dx = position.x - other.position.x;
      const dy = position.y - other.position.y;
      const distance = Math.sqrt(dx * dx + dy * dy) || 1; // A ship is its own neighbour.
      const push = (rules.SPACING / distance - 1) / 2;
      x += dx * push;
      y += dy * push;
    }
    position.x += x;
    position.y += y;
  });
}
