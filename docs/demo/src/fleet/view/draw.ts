import { optional, read, via } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import {
  Beacons,
  Blast,
  Hull,
  MountedOn,
  Player,
  Position,
  Ship,
  Stunned,
  Targets,
  Turret,
  Velocity,
} from '../game/components.js';
import { RELOAD_TICKS } from '../game/rules.js';
import { createPainter } from './painter.js';

const TEAMS = { blue: [0.2, 0.55, 1], red: [1, 0.27, 0.25] } as const;
const FIRE = [1, 0.68, 0.3] as const;
const STUN = [0.7, 1, 0.55] as const;
const WHITE = [1, 1, 1] as const;
const BEAM_TICKS = 7;

/** Draws the world, and changes nothing in it. */
export function draw(world: World, canvas: HTMLCanvasElement): System {
  const paint = createPainter(canvas);
  const beacons = world.resource(Beacons);
  const player = world.resource(Player);
  const xOf = world.field(Position, 'x');
  const yOf = world.field(Position, 'y');
  const ships = world.query(read(Position), read(Velocity), read(Ship), read(Hull), optional(read(Stunned)));
  const turrets = world.query(
    read(Turret),
    via(MountedOn, read(Position)),
    via(MountedOn, read(Ship)),
    via(MountedOn, read(Targets)),
  );
  const blasts = world.query(read(Position), read(Blast));

  return () => {
    ships.each((entity, { x, y }, velocity, { team, model }, { burning }, stunned) => {
      const colour = stunned ? STUN : TEAMS[team];
      if (model === 'cruiser') paint.spot(x, y, 40, colour, 0.1);
      if (burning) paint.spot(x, y, 7, FIRE, 1);
      paint.arrow(x, y, model === 'cruiser' ? 10 : 3.5, velocity.x, velocity.y, colour, 0.8);
      if (entity === player.selected) for (const radius of [18, 19]) paint.ring(x, y, radius, WHITE, 1);
    });
    turrets.each((_entity, { heat }, { x, y }, { team }, { target }) => {
      if (heat <= RELOAD_TICKS - BEAM_TICKS) return;
      paint.line(x, y, xOf.get(target)!, yOf.get(target)!, TEAMS[team], 0.7);
    });
    blasts.each((_entity, { x, y }, { kind, radius, age }) => {
      if (kind === 'wreck') return paint.spot(x, y, radius * (1 + age), FIRE, 2 * (1 - age) ** 2);
      paint.ring(x, y, radius * Math.sqrt(age), STUN, 1 - age * age);
    });
    paint.spot(beacons.blueX, beacons.blueY, 16, WHITE, 1);
    for (const radius of [12, 26]) paint.ring(beacons.blueX, beacons.blueY, radius, TEAMS.blue, 1.6);
    paint.present();
  };
}
