// Finds the rows of a component's entities, in either storage.
import type { Registration } from '../../schema/registry.js';
import type { StoreLayers } from '../../store/layers.js';
import type { Archetype } from '../../tables/archetype.js';
import { obtain } from '../../tables/obtain.js';
import { Sequence } from '../rows/cells.js';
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
  return new RowList([placementOf(sparse.table, rows, new Sequence().upTo(handles.length), handles.length)]);
}

function membersOf(archetype: Archetype): Members {
  const { entities, count } = archetype;
  return { handles: entities.subarray(0, count), rows: RowList.of(archetype, 0, count) };
}

function countBits(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The entities of settled archetypes, in slot order. An entity's place is the number of slots below it in a bit set. */
function merge({ pool }: StoreLayers, archetypes: readonly Archetype[]): Members {
  const { slotMask } = pool;
  const bits = new Int32Array(archetypes.length > 0 ? (pool.used + 31) >> 5 : 0);
  for (const { entities, count } of archetypes) {
    for (let row = 0; row < count; row++) bits[(entities[row] & slotMask) >> 5] |= 1 << entities[row];
  }
  let total = 0;
  const below = bits.map((word) => (total += countBits(word)) - countBits(word));
  const [handles, allPlaces] = [new Int32Array(total), new Int32Array(total)];
  const rows = new Sequence().upTo(archetypes.reduce((most, { count }) => Math.max(most, count), 0));
  let end = 0;
  const placements = archetypes.map((archetype) => {
    const { entities, count } = archetype;
    const places = allPlaces.subarray(end, (end += count));
    for (let row = 0; row < count; row++) {
      const entity = entities[row];
      const word = (entity & slotMask) >> 5;
      handles[(places[row] = below[word] + countBits(bits[word] & ~(-1 << entity)))] = entity;
    }
    return placementOf(archetype, rows, places, count);
  });
  return { handles, rows: new RowList(placements) };
}

/** Lists all the entities of one component after another, while the world stays as it is. */
export class MemberLists {
  private readonly store: StoreLayers;
  private readonly observe: (archetype: Archetype) => void;
  /** By the numbers of the archetypes: components often come together. */
  private readonly known = new Map<string, Members>();

  /** `observe` packs an archetype's rows into slot order. */
  constructor(store: StoreLayers, observe: (archetype: Archetype) => void) {
    this.store = store;
    this.observe = observe;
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
      (archetype) => archetype.count > 0 && archetype.firstColumnOf(id) > 0,
    );
    for (const archetype of archetypes) this.observe(archetype);
    return archetypes;
  }
}
