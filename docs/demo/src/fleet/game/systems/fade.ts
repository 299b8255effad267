import { despawn, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { Blast } from '../components.js';

/** A blast's age runs from 0 to 1, and then it is gone. */
export function fade(world: World): System {
  const blasts = world.transform(write(Blast), despawn());
  return ({ dt }) => blasts.where((_entity, blast) => (blast.age += dt / 0.7) >= 1);
}
