import { IncomingComponents, refuseMemory, remapHandles, touchOwners } from '@ordo-ecs/archetype/internal';
import type { Group, IncomingComponent, RelationLinks, Store } from '@ordo-ecs/archetype/internal';
import type { Failure, Result } from '@ordo-ecs/core';
import { nextHandles } from '@ordo-ecs/entity/internal';
import { placeOf } from '@ordo-ecs/state';
import type { SavedEntities } from '@ordo-ecs/state';
import type { WorldState } from '../world-state.js';
import { linksOf } from './subset.js';

/** Entities that are about to be added to a world under new handles, with all their user code run. */
export interface Newcomers {
  /** The handles that they had, which their values and `orders` still use. */
  readonly entities: SavedEntities;
  readonly components: readonly IncomingComponent[];
  readonly groups: readonly Group[];
  /** For each relation: its sources, in the order that they are to be linked. */
  readonly orders: readonly { readonly links: RelationLinks; readonly sources: Int32Array }[];
  /** Whether a handle of any other entity stays, rather than becoming `NULL_ENTITY`. */
  readonly keepsOutside: boolean;
}

/** Gives the newcomers' values and links the handles that they are about to get, and reserves all that they need. */
function prepare(store: Store, incoming: IncomingComponents, newcomers: Newcomers): Failure | undefined {
  const { pool, rows } = store;
  const { entities, components, groups, orders, keepsOutside } = newcomers;
  const handles = nextHandles(pool, entities.handles.length);
  const slotMask = (1 << entities.slotBits) - 1;
  const renew = (old: number) => {
    const place = placeOf(entities.handles, old, slotMask);
    return place >= 0 ? handles[place] : keepsOutside ? old : 0;
  };
  for (const { columns } of components) for (const column of columns) remapHandles(column, renew);
  const relations = linksOf(store);
  let shortage = incoming.reserveSets(handles);
  for (const { links, sources } of orders) {
    sources.forEach((source, at) => (sources[at] = renew(source)));
    const own = components.find(({ registration }) => relations.get(registration) === links);
    if (own === undefined) continue;
    const ends = new Int32Array(2 * sources.length);
    ends.set(sources);
    ends.set((own.columns[0].data as Int32Array).subarray(0, sources.length), sources.length);
    shortage ??= links.reserve(ends);
  }
  shortage ??= incoming.reserveRows(false);
  if (shortage !== undefined) return shortage;
  if (rows.reserveList(handles.length).length < handles.length)
    throw new RangeError('No room to list the entities');
  // Settling takes memory too, so it comes first. A nearly full archetype fills its holes instead.
  incoming.archetypes.forEach((archetype, index) => {
    if (8 * archetype.count < 7 * archetype.reserved) rows.makeSpare(archetype, groups[index].count);
  });
  return undefined;
}

/** Adds them all or none, and gives their new handles in the order of the old ones. Call it inside `store.change`. */
export function addEntities(
  { store, guard }: WorldState,
  call: string,
  newcomers: Newcomers,
): Result<Int32Array> {
  const { pool, rows, lifecycle, edges } = store;
  const { entities, components, groups, orders } = newcomers;
  const count = entities.handles.length;
  const incoming = new IncomingComponents(store, components, groups);
  const refusal = guard.refuseNested(call) ?? pool.checkRoom(count);
  if (refusal !== undefined) return refusal;
  try {
    const shortage = prepare(store, incoming, newcomers);
    if (shortage !== undefined) return shortage;
  } catch (error) {
    return refuseMemory(store, error);
  }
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
  incoming.write(handles, firstRows);
  touchOwners(store, components, handles);
  for (const { links, sources } of orders) links.link(sources, sources.length);
  return handles;
}
