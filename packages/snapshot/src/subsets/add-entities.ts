import { IncomingComponents, remapHandles } from '@ordo-ecs/archetype/internal';
import type { Group, IncomingComponent, Links } from '@ordo-ecs/archetype/internal';
import type { Result } from '@ordo-ecs/core';
import { placeOf } from '@ordo-ecs/state';
import type { SavedEntities } from '@ordo-ecs/state';
import type { WorldState } from '../world-state.js';

/** Entities that are about to be added to a world under new handles, with all their user code run. */
export interface Newcomers {
  /** The handles that they had, which their values and `orders` still use. */
  readonly entities: SavedEntities;
  readonly components: readonly IncomingComponent[];
  readonly groups: readonly Group[];
  /** For each relation: its sources, in the order that they are to be linked. */
  readonly orders: readonly { readonly links: Links; readonly sources: Int32Array }[];
  /** Whether a handle of any other entity stays, rather than becoming `NULL_ENTITY`. */
  readonly keepsOutside: boolean;
}

/** Adds them all or none, and gives their new handles in the order of the old ones. The caller then announces. */
export function addEntities(
  { store, guard }: WorldState,
  call: string,
  newcomers: Newcomers,
): Result<Int32Array> {
  const { pool, rows, lifecycle, edges } = store;
  const { entities, components, groups, orders, keepsOutside } = newcomers;
  const count = entities.handles.length;
  const incoming = new IncomingComponents(store, components, groups);
  const refusal = guard.refuseNested(call) ?? pool.checkRoom(count) ?? incoming.reserveRows(false);
  if (refusal !== undefined) return refusal;
  const handles = lifecycle.createMany(count).slice(0, count);
  const firstRows = groups.map((group, index) => {
    const archetype = incoming.archetypes[index];
    if (archetype === rows.empty) return -1;
    if (archetype.count === 0) rows.settle(archetype);
    // An archetype with holes takes them one by one, into whichever rows are free.
    const first = archetype.count === archetype.end ? archetype.end : -1;
    incoming.listGroup(group, handles, rows.empty.entities);
    edges.entry(archetype).moveBatch(group.count, []);
    return first;
  });
  const slotMask = (1 << entities.slotBits) - 1;
  const renew = (old: number) => {
    const place = placeOf(entities.handles, old, slotMask);
    return place >= 0 ? handles[place] : keepsOutside ? old : 0;
  };
  for (const { columns } of components) for (const column of columns) remapHandles(column, renew);
  incoming.write(handles, firstRows);
  for (const { links, sources } of orders) links.link(sources.map(renew), sources.length);
  return handles;
}
