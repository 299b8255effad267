import type { System, World } from 'ordo-ecs';
import { Battle, Beacons } from '../components.js';

/** The red fleet's whole strategy: its beacon flies a figure of eight. */
export function roam(world: World): System {
  const battle = world.resource(Battle);
  const beacons = world.resource(Beacons);
  return ({ dt }) => {
    battle.seconds += dt;
    beacons.redX = Math.sin(battle.seconds / 7) * 120 - 60;
    beacons.redY = Math.sin(battle.seconds / 3.5) * 110;
  };
}
