import { World, schedule, spatialIndex } from 'ordo-ecs';
import type { SimdMemory } from 'ordo-ecs';
import { Position, Ship, components } from './components.js';
import { STEP } from './rules.js';
import { damage, wreck } from './systems/damage.js';
import { obey } from './systems/obey.js';
import { move, steer, think } from './systems/pilot.js';
import { reinforce } from './systems/reinforce.js';
import { advance, fade, mend, wake } from './systems/time.js';
import { fire, target } from './systems/weapons.js';

/** The whole simulation. It knows nothing of the page, so it also runs in Node or a worker. */
export function createGame(memory: SimdMemory, ships = 20_000) {
  const world = new World({ components, memory });
  const radar = spatialIndex(world, { position: Position, ship: Ship });
  const game = schedule(world, { step: STEP });
  game.add('obey', obey(world, radar), { phase: 'input' });
  game.add('advance', advance(world));
  game.add('reinforce', reinforce(world, ships / 2));
  game.add('damage', damage(world));
  game.add('radar', () => radar.update());
  // They are returned so that a test can check each one's `backend`.
  const compiled = {
    target: target(world, radar),
    think: think(world),
    steer: steer(world),
    move: move(world, radar),
    fire: fire(world),
    mend: mend(world),
    wake: wake(world),
    wreck: wreck(world),
    fade: fade(world),
  };
  for (const [name, system] of Object.entries(compiled)) game.add(name, () => system.run());
  game.tick(); // The first step brings in the fleets.
  return { world, game, compiled };
}
