// Finds the rows of a component's entities, in either storage.
import type { Registration } from '../../schema/registry.js';
import type { StoreLayers } from '../../store/layers.js';
import type { Archetype } from '../../tables/archetype.js';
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

/** The entities of settled archetypes, in slot order. */
function mergeHandles({ pool }: StoreLayers, archetypes: readonly Archetype[]): Int32Array {
  const { handles, slotMask } = pool;
  const bits = new Int32Array((pool.used + 31) >> 5);
  for (const { entities, count } of archetypes) {
    for (let row = 0; row < count; row++) bits[(entities[row] & slotMask) >> 5] |= 1 << entities[row];
  }
  const merged = new Int32Array(archetypes.reduce((sum, { count }) => sum + count, 0));
  for (let word = 0, place = 0; place < merged.length; word++) {
    for (let rest = bits[word]; rest !== 0; rest &= (rest - 1) | 0) {
      merged[place++] = handles[(word << 5) | (31 - Math.clz32(rest & (-rest | 0)))];
    }
  }
  return merged;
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
    const { store } = this;
    const { sparse, id } = registration;
    if (sparse !== undefined) {
      const handles = new Int32Array(sparse.count);
      sparse.list(handles);
      return { handles, rows: locate(store, registration, handles) };
    }
    const archetypes = store.rows.archetypes.filter(
      (archetype) => archetype.count > 0 && archetype.firstColumnOf(id) > 0,
    );
    const key = archetypes.map((archetype) => archetype.id).join();
    if (!this.known.has(key)) this.known.set(key, this.inTables(archetypes));
    return this.known.get(key)!;
  }

  private inTables(archetypes: readonly Archetype[]): Members {
    for (const archetype of archetypes) this.observe(archetype);
    if (archetypes.length === 1) {
      const [only] = archetypes;
      return { handles: only.entities.subarray(0, only.count), rows: RowList.of(only, 0, only.count) };
    }
    const handles = mergeHandles(this.store, archetypes);
    return { handles, rows: locateInTables(this.store, handles) };
  }
}
