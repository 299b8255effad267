import { NULL_ENTITY, events, read } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Beacons, Blast, Gesture, Hit, Player, Position, Ship } from '../components.js';
import { PULSE_RADIUS } from '../rules.js';

/** A drag moves the blue beacon. A tap selects the nearest ship, and if that is red, stuns the red ships around. */
export function obey(world: World): System {
  const gestures = events(world, Gesture).reader(); // It has no name, so gestures are not saved.
  const hits = events(world, Hit);
  const beacons = world.resource(Beacons);
  const player = world.resource(Player);
  const ships = world.query(read(Position), read(Ship));

  function select(x: number, y: number): void {
    let nearest = PULSE_RADIUS;
    player.selected = NULL_ENTITY;
    ships.each((entity, position) => {
      const distance = Math.hypot(position.x - x, position.y - y);
      if (distance >= nearest) return;
      nearest = distance;
      player.selected = entity;
    });
  }

  function pulse(x: number, y: number): void {
    player.charge = 0;
    world.spawn(Position.with({ x, y }), Blast.with({ kind: 'pulse', radius: PULSE_RADIUS }));
    ships.each((entity, position, { team }) => {
      const isCaught = team === 'red' && Math.hypot(position.x - x, position.y - y) < PULSE_RADIUS;
      if (isCaught) hits.send({ ship: entity, stunTicks: 200 });
    });
  }

  return () =>
    gestures.read(({ kind, x, y }) => {
      if (kind === 'drag') {
        beacons.blueX = x;
        beacons.blueY = y;
        return;
      }
      select(x, y);
      const isRed = world.get(player.selected, Ship)?.team === 'red';
      if (isRed && player.charge >= 1) pulse(x, y);
    });
}
