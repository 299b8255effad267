import { compile, despawn, math, read, remove, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Battle, Beacons, Blast, Brain, Hull, Player, Stunned } from '../components.js';
import { PULSE_SECONDS, STEP } from '../rules.js';

/** The clock runs, the pulse charges, and the red fleet's beacon flies a figure of eight. */
export function advance(world: World): System {
  const battle = world.resource(Battle);
  const player = world.resource(Player);
  const beacons = world.resource(Beacons);
  return ({ dt }) => {
    battle.tick++;
    player.charge = Math.min(player.charge + dt / PULSE_SECONDS, 1);
    // Unlike `Math.sin`, this gives the same bits in every browser.
    beacons.redX = math.sin(battle.tick / 420) * 120 - 60;
    beacons.redY = math.sin(battle.tick / 210) * 110;
  };
}

/** A fire eats the hull until it goes out by chance, and a ship that flees mends. */
export function mend(world: World) {
  const ships = world.query(write(Hull), read(Brain));
  const battle = world.resource(Battle);
  return compile(ships, { battle, math, STEP }, (entity, hull, brain, { battle, math, STEP }) => {
    if (hull.burning) hull.points -= 3 * STEP;
    else if (brain.state === 'flee') hull.points += (hull.max * STEP) / 10;
    hull.burning &&= math.random(entity, battle.tick) > STEP / 3;
  });
}

export function wake(world: World) {
  const stunned = world.transform(write(Stunned), remove(Stunned));
  return compile(stunned, (_entity, stun) => stun.ticks-- === 0);
}

/** A blast's age runs from 0 to 1, and then it is gone. */
export function fade(world: World) {
  const blasts = world.transform(write(Blast), despawn());
  return compile(blasts, { STEP }, (_entity, blast, { STEP }) => (blast.age += STEP / 0.7) >= 1);
}
