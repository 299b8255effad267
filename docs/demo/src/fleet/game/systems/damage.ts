import { compile, defer, despawn, events, read } from 'ordo-ecs';
import type { Entity, System, World } from 'ordo-ecs';
import { Blast, Hit, Hull, Position, Score, Ship, Stunned, Targets } from '../components.js';
import type { Team } from '../components.js';

export function stun(world: World, ship: Entity, ticks: number): void {
  world.addComponent(ship, Stunned, { ticks });
  world.removeComponent(ship, Targets);
}

/** Applies the shots that were fired in the last tick. */
export function damage(world: World): System {
  const hits = events(world, Hit).reader('damage'); // It has a name, so hits that are in flight are saved.
  return () =>
    hits.read(({ ship, damage, stunTicks, ignites }) => {
      if (!world.isValid(ship)) return; // An event can outlive the entity that it names.
      const hull = world.get(ship, Hull)!;
      hull.points -= damage;
      hull.burning ||= ignites;
      if (stunTicks > 0) stun(world, ship, stunTicks);
    });
}

/** Turns each ship that has no hull left into a point for the enemy and an explosion. */
export function wreck(world: World) {
  const score = world.resource(Score);
  const explode = defer((team: Team, x: number, y: number, radius: number) => {
    score[team === 'blue' ? 'red' : 'blue']++;
    world.spawn(Position.with({ x, y }), Blast.with({ radius }));
  });
  const ships = world.transform(read(Hull), read(Ship), read(Position), despawn());
  return compile(ships, { explode }, (_entity, hull, { team, model }, { x, y }, { explode }) => {
    if (hull.points > 0) return false;
    explode(team, x, y, model === 'cruiser' ? 26 : 7);
    return true;
  });
}
