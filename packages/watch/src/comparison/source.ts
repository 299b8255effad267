import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Selection } from '@ordo-ecs/query/internal';

/** What is watched: the entities that a selection matches, and their values of some components. */
export interface Source {
  readonly label: string;
  readonly store: Store;
  readonly selection: Selection;
  /** Whether the terms require no component, so that they match in slot order, whatever the archetype. */
  readonly isLoose: boolean;
  readonly components: readonly AnyComponent[];
}

/** Lists the slots, up to `limit` of them, whose handle in `bySlot` is neither 0 nor that of a match. */
export function listGone(
  { store, selection }: Source,
  bySlot: Int32Array,
  out: Int32Array,
  limit: number,
): number {
  const { handles } = store.pool;
  const { archetypeOf } = store.rows;
  const { verdicts, filter } = selection;
  let count = 0;
  for (let slot = 0; slot < bySlot.length; slot++) {
    const entity = bySlot[slot];
    if (entity === 0) continue;
    const isAlive = entity === handles[slot];
    if (
      isAlive &&
      (filter === undefined ? verdicts[archetypeOf[slot]] === 1 : selection.matches(entity as Entity))
    )
      continue;
    out[count++] = slot;
    if (count === limit) break;
  }
  return count;
}
