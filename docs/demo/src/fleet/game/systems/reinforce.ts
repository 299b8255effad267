import { read } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Brain, Hull, MountedOn, Position, Ship, Turret, Velocity } from '../components.js';
import type { Team } from '../components.js';
import { randomOf } from '../random.js';
import { HOME_X, MODELS } from '../rules.js';

/** Keeps each fleet at its full size. The first ships start in formation, and later ones at the arena's edge. */
export function reinforce(world: World, fleetSize: number): System {
  const random = randomOf(world);
  const ships = world.query(read(Ship));

  function launch(team: Team, isFirstWave: boolean): void {
    const model = random() > 0.92 ? 'cruiser' : 'fighter';
    const { speed, hull, turrets } = MODELS[model];
    const side = team === 'blue' ? -1 : 1;
    const postX = (random() + random()) * 190;
    const postY = (random() + random()) * 210;
    const position = Position.with({ x: side * HOME_X * (isFirstWave ? 0.55 : 1) + postX, y: postY });
    const ship = world.spawn(
      position,
      Velocity.with({ x: -side * speed }),
      Ship.with({ team, model, speed: speed * (1 + random() / 5) }),
      Hull.with({ points: hull, max: hull }),
      Brain.with({ postX, postY }),
    );
    for (const offset of turrets)
      world.spawn(position, Turret.with({ offset }), MountedOn.with({ target: ship }));
  }

  return () => {
    let blue = 0;
    ships.each((_entity, { team }) => {
      if (team === 'blue') blue++;
    });
    const red = ships.count() - blue;
    for (let count = blue; count < fleetSize; count++) launch('blue', blue === 0);
    for (let count = red; count < fleetSize; count++) launch('red', red === 0);
  };
}
