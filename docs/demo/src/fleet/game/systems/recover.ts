import { read, remove, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Brain, Hull, Player, Stunned } from '../components.js';
import { PULSE_SECONDS } from '../rules.js';

/** Stuns wear off, ships that flee mend their hulls, and the player's pulse charges. */
export function recover(world: World): System {
  const player = world.resource(Player);
  const wake = world.transform(write(Stunned), remove(Stunned));
  const ships = world.query(write(Hull), read(Brain));
  return ({ dt }) => {
    player.charge = Math.min(player.charge + dt / PULSE_SECONDS, 1);
    wake.where((_entity, stunned) => stunned.ticks-- === 0);
    ships.each((_entity, hull, { state }) => {
      if (state === 'flee') hull.points += (hull.max * dt) / 10;
    });
  };
}
