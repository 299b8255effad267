import { despawn, events, read } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Blast, Hit, Hull, Position, Score, Ship, Stunned, Targets } from '../components.js';

/** Applies the hits, and turns each ship that has no hull left into a point for the enemy and an explosion. */
export function damage(world: World): System {
  const hits = events(world, Hit).reader('damage'); // It has a name, so hits that are in flight are saved.
  const score = world.resource(Score);
  const points = world.field(Hull, 'points');
  const wreck = world.transform(read(Hull), read(Ship), read(Position), despawn());

  return ({ commands }) => {
    hits.read(({ ship, damage, stunTicks }) => {
      if (!world.isValid(ship)) return; // An event can outlive the entity that it names.
      points.set(ship, points.get(ship)! - damage);
      if (stunTicks === 0) return;
      world.addComponent(ship, Stunned, { ticks: stunTicks });
      world.removeComponent(ship, Targets);
    });
    return wreck.where((_entity, hull, { team, model }, position) => {
      if (hull.points > 0) return false;
      score[team === 'blue' ? 'red' : 'blue']++;
      commands.create(Position.with(position), Blast.with({ radius: model === 'cruiser' ? 34 : 11 }));
      return true;
    });
  };
}
