import { compile, defer, events, math, optional, read, via, without, write } from 'ordo-ecs';
import type { Entity, World } from 'ordo-ecs';
import { Battle, Hit, MountedOn, Position, Ship, Stunned, Targets, Turret } from '../components.js';
import type { Radar } from '../components.js';
import * as rules from '../rules.js';

/** A ship aims at the nearest enemy in range. A wide search is costly, so the ships take turns to look. */
export function target(world: World, radar: Radar) {
  // A deferred function may do anything. It is called when the compiled loop has ended.
  const aim = defer((ship: Entity, target: Entity | undefined) =>
    target ? world.addComponent(ship, Targets, { target }) : world.removeComponent(ship, Targets),
  );
  return compile(
    world.query(read(Position), read(Ship), without(Stunned)),
    { battle: world.resource(Battle), radar, aim, rules },
    (entity, position, { team }, { battle, radar, aim, rules }) => {
      if ((entity + battle.tick) % rules.LOOK_TICKS !== 0) return;
      aim(entity, radar.nearest(position, rules.RANGE, ({ ship }) => ship.team !== team)?.entity);
    },
  );
}

/** A turret that has cooled fires at its ship's target. One shot in fifty stuns, and one in twenty ignites. */
export function fire(world: World) {
  const hits = events(world, Hit);
  const shoot = defer((ship: Entity, luck: number) =>
    hits.send({ ship, damage: 2 + 2 * luck, stunTicks: luck < 0.02 ? 60 : 0, ignites: luck > 0.95 }),
  );
  return compile(
    world.query(write(Turret), optional(via(MountedOn, read(Targets)))),
    { battle: world.resource(Battle), shoot, math, rules },
    (entity, turret, targets, { battle, shoot, math, rules }) => {
      if (turret.heat > 0) {
        turret.heat--;
      } else if (targets) {
        turret.heat = rules.RELOAD_TICKS;
        shoot(targets.target, math.random(entity, battle.tick));
      }
    },
  );
}
