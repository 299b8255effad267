import { NULL_ENTITY, events } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Beacons, Blast, Gesture, Player, Position } from '../components.js';
import type { Radar } from '../components.js';
import { PULSE_RADIUS } from '../rules.js';
import { stun } from './damage.js';

/** A drag moves the blue beacon. A tap selects the nearest ship, and if that is red, stuns the red ships around. */
export function obey(world: World, radar: Radar): System {
  const gestures = events(world, Gesture).reader(); // It has no name, so gestures are not saved.
  const beacons = world.resource(Beacons);
  const player = world.resource(Player);

  function tap(point: { x: number; y: number }): void {
    radar.update(); // The ships have moved since the last one, or a save has been loaded.
    const nearest = radar.nearest(point, PULSE_RADIUS);
    player.selected = nearest?.entity ?? NULL_ENTITY;
    if (nearest?.ship.team !== 'red' || player.charge < 1) return;
    player.charge = 0;
    world.spawn(Position.with(point), Blast.with({ kind: 'pulse', radius: PULSE_RADIUS }));
    for (const { entity, ship } of radar.within(point, PULSE_RADIUS))
      if (ship.team === 'red') stun(world, entity, 200);
  }

  return () =>
    gestures.read(({ kind, x, y }) => {
      if (kind === 'tap') return tap({ x, y });
      beacons.blueX = x;
      beacons.blueY = y;
    });
}
