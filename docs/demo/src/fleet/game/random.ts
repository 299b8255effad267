import type { World } from 'ordo-ecs';
import { Battle } from './components.js';

/** Random numbers from -1 to 1. The seed is in the world, so a loaded battle goes on as the saved one did. */
export function randomOf(world: World): () => number {
  const battle = world.resource(Battle);
  return () => {
    const seed = (Math.imul(battle.seed, 1664525) + 1013904223) | 0;
    battle.seed = seed;
    return seed / 2 ** 31;
  };
}
