// The steps that a restore and a load share.
import type { StoreLayers } from '../../store/layers.js';
import type { Archetype } from '../../tables/archetype.js';
import { clearMembers } from './sparse-members.js';

/** Takes every component from every entity. The tables by slot are left for the caller to write. */
export function removeAllRows({ rows, registry }: StoreLayers): void {
  for (let index = 0; index < rows.archetypes.length; index++) rows.archetypes[index].removeAll();
  for (let index = 0; index < registry.all.length; index++) {
    const { sparse } = registry.all[index];
    if (sparse !== undefined) clearMembers(sparse);
  }
}

/** Records where the entities of a settled archetype are. */
export function indexRows({ rows }: StoreLayers, { id, entities, count }: Archetype): void {
  const { archetypeOf, rowOf, slotMask } = rows;
  for (let row = 0; row < count; row++) {
    const slot = entities[row] & slotMask;
    archetypeOf[slot] = id;
    rowOf[slot] = row;
  }
}
