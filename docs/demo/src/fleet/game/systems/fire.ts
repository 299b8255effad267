import { events, optional, read, via, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Hit, MountedOn, Targets, Turret } from '../components.js';
import { randomOf } from '../random.js';
import { RELOAD_TICKS } from '../rules.js';

/** A turret that has cooled fires at its ship's target. One shot in fifty stuns. */
export function fire(world: World): System {
  const random = randomOf(world);
  const hits = events(world, Hit);
  const turrets = world.query(write(Turret), optional(via(MountedOn, read(Targets))));
  return () =>
    turrets.each((_entity, turret, targets) => {
      if (turret.heat > 0) {
        turret.heat--;
      } else if (targets) {
        turret.heat = RELOAD_TICKS;
        hits.send({ ship: targets.target, damage: 3 + random(), stunTicks: random() > 0.96 ? 60 : 0 });
      }
    });
}
