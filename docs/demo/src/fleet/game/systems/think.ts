import { compile, optional, read, without, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Brain, Hull, Stunned, Targets } from '../components.js';

/** A state machine on an enum. `compile` turns the callback into WebAssembly SIMD, branches and all. */
export function think(world: World): System {
  const thinkers = world.query(write(Brain), read(Hull), optional(read(Targets)), without(Stunned));
  const decide = compile(thinkers, (_entity, brain, hull, targets) => {
    const health = hull.points / hull.max;
    if (health < 0.3) brain.state = 'flee';
    else if (brain.state !== 'flee' || health > 0.7) brain.state = targets ? 'attack' : 'advance';
  });
  return () => decide.run();
}
