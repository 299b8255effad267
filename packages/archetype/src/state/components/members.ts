// Finds the rows of a component's entities, in either storage.
import { ROW_MASK } from '@ordo-ecs/codegen';
import type { StoreLayers } from '../../store/layers.js';
import type { Registration } from '../../store/registry.js';
import type { Archetype } from '../../tables/archetype.js';
import { obtain } from '../../tables/obtain.js';
import type { RowStore } from '../../tables/rows.js';
import { SlotSorter } from '../../tables/slot-sorter.js';
import { RowNumbers } from '../rows/cells.js';
import { RowList, placementOf } from '../rows/row-list.js';

/** Some entities that have a component, and where their values are. */
export interface Members {
  readonly handles: Int32Array;
  readonly rows: RowList;
}

/** The rows of live entities in their archetypes. */
export function locateInTables({ rows: store }: StoreLayers, handles: Int32Array): RowList {
  const { archetypeOf, rowOf, slotMask, byId } = store;
  const ends = new Int32Array(byId.length + 1);
  for (let place = 0; place < handles.length; place++) ends[archetypeOf[handles[place] & slotMask] + 1]++;
  for (let id = 1; id < ends.length; id++) ends[id] += ends[id - 1];
  const rows = new Int32Array(handles.length);
  const places = new Int32Array(handles.length);
  for (let place = 0; place < handles.length; place++) {
    const slot = handles[place] & slotMask;
    const at = ends[archetypeOf[slot]]++;
    rows[at] = rowOf[slot];
    places[at] = place;
  }
  return new RowList(
    byId.flatMap((archetype, id) => {
      const [start, end] = [id === 0 ? 0 : ends[id - 1], ends[id]];
      return start === end
        ? []
        : placementOf(archetype, rows.subarray(start, end), places.subarray(start, end), end - start);
    }),
  );
}

/** The rows of live entities that all have the component. */
export function locate(store: StoreLayers, { sparse }: Registration, handles: Int32Array): RowList {
  if (sparse === undefined) return locateInTables(store, handles);
  const { slotMask } = store.pool;
  const rows = new Int32Array(handles.length);
  for (let place = 0; place < handles.length; place++) rows[place] = sparse.rowOf(handles[place] & slotMask);
  return new RowList([
    placementOf(sparse.table, rows, new RowNumbers().upTo(handles.length), handles.length),
  ]);
}

function membersOf(archetype: Archetype): Members {
  const { entities, count } = archetype;
  return { handles: entities.subarray(0, count), rows: RowList.of(archetype, 0, count) };
}

/** Consecutive rows of an archetype. */
interface RowBlock {
  readonly archetype: Archetype;
  readonly start: number;
  readonly count: number;
}

/** Where each entity's row is once the blocks are joined. `offsets` is by archetype. */
function findOrder(
  { archetypeOf, rowOf, slotMask }: RowStore,
  offsets: Int32Array,
  handles: Int32Array,
): Int32Array {
  const order = new Int32Array(handles.length);
  for (let place = 0, end = order.length & ROW_MASK; place < end; place++) {
    const slot = handles[place] & slotMask;
    order[place] = (offsets[archetypeOf[slot]] + rowOf[slot]) | 0;
  }
  return order;
}

/** The rows of blocks that hold exactly these entities. Each block has its own in the order of the list. */
export function locateInBlocks(
  { rows }: StoreLayers,
  blocks: readonly RowBlock[],
  handles: Int32Array,
): RowList {
  const { slotMask } = rows;
  const offsets = new Int32Array(rows.byId.length);
  const firstSlot = ({ archetype, start }: RowBlock) => archetype.entities[start] & slotMask;
  let end = 0;
  const placements = [...blocks]
    .sort((left, right) => firstSlot(left) - firstSlot(right))
    .map(({ archetype, start, count }) => {
      offsets[archetype.id] = end - start;
      return { table: archetype, count, rows: start, places: (end += count) - count };
    });
  const areInTurn = placements.every(
    ({ table, rows, count, places }) => handles[places + count - 1] === table.entities[rows + count - 1],
  );
  return new RowList(placements, areInTurn ? undefined : () => findOrder(rows, offsets, handles));
}

/** Tests every slot, which is the fastest way while many of them pass. */
function listMany({ pool, rows }: StoreLayers, archetypes: readonly Archetype[], total: number): Int32Array {
  const { archetypeOf } = rows;
  const { handles } = pool;
  if (total === pool.used) return handles.subarray(0, total);
  const isMember = new Uint8Array(rows.byId.length);
  for (const { id } of archetypes) isMember[id] = 1;
  // Each handle is written, and only a member's is kept. Four a turn are twice as fast as one.
  const listed = new Int32Array(total + 1);
  let slot = 0;
  let length = 0;
  for (const end = pool.used & ~3; slot < end; slot = (slot + 4) | 0) {
    listed[length] = handles[slot];
    listed[(length = (length + isMember[archetypeOf[slot]]) | 0)] = handles[slot | 1];
    listed[(length = (length + isMember[archetypeOf[slot | 1]]) | 0)] = handles[slot | 2];
    listed[(length = (length + isMember[archetypeOf[slot | 2]]) | 0)] = handles[slot | 3];
    length = (length + isMember[archetypeOf[slot | 3]]) | 0;
  }
  for (; length < total; length += isMember[archetypeOf[slot++]]) listed[length] = handles[slot];
  return listed.subarray(0, total);
}

function listFew({ pool }: StoreLayers, archetypes: readonly Archetype[], total: number): Int32Array {
  const { handles, slotMask } = pool;
  const listed = new Int32Array(total);
  let length = 0;
  for (const { entities, count } of archetypes)
    for (let row = 0; row < count; row++) listed[length++] = entities[row] & slotMask;
  if (total > 0) new SlotSorter(pool.used).sort(listed, total);
  for (let place = 0; place < total; place++) listed[place] = handles[listed[place]];
  return listed;
}

/** The entities of settled archetypes, in slot order. */
function merge(store: StoreLayers, archetypes: readonly Archetype[]): Members {
  const total = archetypes.reduce((sum, { count }) => sum + count, 0);
  const handles = (4 * total >= store.pool.used ? listMany : listFew)(store, archetypes, total);
  const blocks = archetypes.map((archetype) => ({ archetype, start: 0, count: archetype.count }));
  return { handles, rows: locateInBlocks(store, blocks, handles) };
}

/** Lists all the entities of one component after another, while the world stays as it is. */
export class MemberLists {
  private readonly store: StoreLayers;
  /** By the numbers of the archetypes: components often come together. */
  private readonly known = new Map<string, Members>();

  constructor(store: StoreLayers) {
    this.store = store;
  }

  /** In slot order, so that neither storage nor an entity's other components make a difference. */
  of(registration: Registration): Members {
    const { store, known } = this;
    const { sparse } = registration;
    if (sparse !== undefined) {
      const handles = new Int32Array(sparse.count);
      sparse.list(handles);
      return { handles, rows: locate(store, registration, handles) };
    }
    const archetypes = this.archetypesOf(registration);
    if (archetypes.length === 1) return membersOf(archetypes[0]);
    const key = archetypes.map(({ id }) => id).join();
    return obtain(known, key, () => merge(store, archetypes));
  }

  /** The archetypes in which some entity has a table component, settled. */
  archetypesOf({ id }: Registration): Archetype[] {
    const archetypes = this.store.rows.archetypes.filter(
      (archetype) => archetype.count > 0 && archetype.firstColumnOf(id) >= 0,
    );
    for (const archetype of archetypes) this.store.observe(archetype);
    return archetypes;
  }
}
