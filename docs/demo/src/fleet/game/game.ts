import { World, schedule, simdMemory } from 'ordo-ecs';
import { components } from './components.js';
import { carry } from './systems/carry.js';
import { damage } from './systems/damage.js';
import { fade } from './systems/fade.js';
import { fire } from './systems/fire.js';
import { move } from './systems/move.js';
import { obey } from './systems/obey.js';
import { recover } from './systems/recover.js';
import { reinforce } from './systems/reinforce.js';
import { roam } from './systems/roam.js';
import { steer } from './systems/steer.js';
import { target } from './systems/target.js';
import { think } from './systems/think.js';

/** The whole simulation. It knows nothing of the page, so it also runs in Node or a worker. */
export function createGame(ships = 5000) {
  const world = new World({ components, memory: simdMemory() });
  const game = schedule(world);
  game.add('obey', obey(world), { phase: 'input' });
  game.add('reinforce', reinforce(world, ships / 2));
  game.add('roam', roam(world));
  game.add('target', target(world));
  game.add('think', think(world));
  game.add('steer', steer(world));
  game.add('move', move(world));
  game.add('carry', carry(world));
  game.add('fire', fire(world));
  game.add('damage', damage(world));
  game.add('recover', recover(world));
  game.add('fade', fade(world));
  game.tick(); // The first step brings in the fleets.
  return { world, game };
}
