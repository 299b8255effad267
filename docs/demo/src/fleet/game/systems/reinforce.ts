import { math, parseBlueprints, read } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Battle, Brain, Position, Ship, components } from '../components.js';
import type { Team } from '../components.js';
import { HOME_X } from '../rules.js';
import data from '../ships.json' with { type: 'json' };

const { fighter, scout, cruiser } = parseBlueprints(components, data);

/** Keeps each fleet at its full size. The first ships start in formation, and later ones at the arena's edge. */
export function reinforce(world: World, fleetSize: number): System {
  const battle = world.resource(Battle);
  const ships = world.query(read(Ship));

  function launch(team: Team, count: number): void {
    const side = team === 'blue' ? -1 : 1;
    const homeX = side * HOME_X * (count === fleetSize ? 0.55 : 1);
    for (let index = 1; index <= count; index++) {
      const random = (draw: number) => math.random(battle.tick, side * index, draw);
      const postX = (random(0) - random(1)) * 440;
      const postY = (random(2) - random(3)) * 500;
      const model = random(4) < 0.02 ? cruiser : random(4) < 0.3 ? scout : fighter;
      const position = Position.with({ x: homeX + postX, y: postY });
      world.spawn(model, position, Ship.with({ team }), Brain.with({ postX, postY }));
    }
  }

  return () => {
    const missing = { blue: fleetSize, red: fleetSize };
    ships.each((_entity, { team }) => (team === 'blue' ? missing.blue-- : missing.red--));
    launch('blue', missing.blue);
    launch('red', missing.red);
  };
}
