import type { Archetype } from '@ordo-ecs/archetype/internal';
import type { Guard } from '@ordo-ecs/query/internal';

/** With more holes than one for so many entities, visiting them would soon cost more than packing the rows (game). */
const ENTITIES_PER_HOLE = 8;

/** For a loop that needs no order, and so takes rows as they are. It packs them only once holes have piled up. */
export function limitHoles(guard: Guard, archetype: Archetype): void {
  if ((archetype.end - archetype.count) * ENTITIES_PER_HOLE > archetype.count) guard.observe(archetype);
}
