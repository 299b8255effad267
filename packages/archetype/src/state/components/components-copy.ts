import { isFailure } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import { ArrayCopy } from '@ordo-ecs/state';
import type { ReferenceKeeper, StateCopy } from '@ordo-ecs/state';
import type { StoreLayers } from '../../store/layers.js';
import { componentsOf } from '../../tables/archetype.js';
import type { Archetype } from '../../tables/archetype.js';
import { RowsCopy } from '../rows/rows-copy.js';
import { indexRows, removeAllRows } from './replace.js';
import { SparseCopy } from './sparse-copy.js';

interface ArchetypeCopy {
  /** If it is reclaimed, a restore puts a new one with the same components in its place. */
  archetype: Archetype;
  /** The number that it has in the captured table of archetypes by slot. */
  capturedId: number;
  readonly rows: RowsCopy;
}

/** The captured components of every entity. Indexed loops keep it from allocating. */
export class ComponentsCopy implements StateCopy {
  private readonly store: StoreLayers;
  private readonly archetypeOf: ArrayCopy;
  private readonly rowOf: ArrayCopy;
  /** A copy for each archetype that had entities at some capture, and the same by archetype number. */
  private readonly tables: ArchetypeCopy[] = [];
  private readonly byId: (ArchetypeCopy | undefined)[] = [];
  private readonly sets: SparseCopy[] = [];
  private registered = 0;
  private used = 0;
  private emptyCount = 0;

  constructor(store: StoreLayers) {
    this.store = store;
    this.archetypeOf = new ArrayCopy(store.rows.archetypeOf);
    this.rowOf = new ArrayCopy(store.rows.rowOf);
  }

  allocate(): void {
    const { store, tables, sets } = this;
    const { rows, pool, registry } = store;
    for (let index = 1; index < rows.archetypes.length; index++) {
      const archetype = rows.archetypes[index];
      if (archetype.count === 0) continue;
      this.store.observe(archetype);
      if (this.byId[archetype.id]?.archetype !== archetype) this.follow(archetype);
    }
    for (; this.registered < registry.all.length; this.registered++) {
      const { sparse } = registry.all[this.registered];
      if (sparse !== undefined) sets.push(new SparseCopy(store, sparse));
    }
    // Empty ones too, so that they let go of columns that compact() has replaced.
    for (let index = 0; index < tables.length; index++) {
      tables[index].rows.allocate(tables[index].archetype, tables[index].archetype.count);
    }
    for (let index = 0; index < sets.length; index++) sets[index].allocate();
    this.archetypeOf.allocate(rows.archetypeOf, pool.used);
    this.rowOf.allocate(rows.rowOf, pool.used);
  }

  capture(keeper: ReferenceKeeper): void {
    const { tables, sets, byId } = this;
    const { rows, pool } = this.store;
    let kept = 0;
    for (let index = 0; index < tables.length; index++) {
      const copy = tables[index];
      const { archetype } = copy;
      if (archetype.isReclaimed) {
        if (byId[archetype.id] === copy) byId[archetype.id] = undefined;
        continue;
      }
      copy.rows.capture(archetype, archetype.count, keeper);
      copy.capturedId = archetype.id;
      tables[kept++] = copy;
    }
    if (kept < tables.length) tables.length = kept;
    for (let index = 0; index < sets.length; index++) sets[index].capture(keeper);
    this.archetypeOf.capture(rows.archetypeOf, pool.used);
    this.rowOf.capture(rows.rowOf, pool.used);
    this.used = pool.used;
    this.emptyCount = rows.empty.count;
  }

  reserve(): Failure | undefined {
    const { tables, sets } = this;
    let shortage: Failure | undefined;
    for (let index = 0; shortage === undefined && index < sets.length; index++)
      shortage = sets[index].reserve();
    for (let index = 0; shortage === undefined && index < tables.length; index++) {
      const { archetype, rows } = tables[index];
      if (rows.count > 0 && archetype.isReclaimed) return this.remakeArchetypes();
      shortage = this.store.rows.reserve(archetype, rows.count);
    }
    return shortage;
  }

  /** It comes before the pool's, whose count of used slots it needs. */
  commit(): void {
    const { store, tables, sets } = this;
    const { rows, pool } = store;
    const { totalAdds } = rows;
    removeAllRows(store);
    if (this.used < pool.used) rows.archetypeOf.fill(0, this.used, pool.used);
    this.archetypeOf.restore(rows.archetypeOf);
    this.rowOf.restore(rows.rowOf);
    rows.empty.count = this.emptyCount;
    for (let index = 0; index < tables.length; index++) {
      const { archetype, capturedId, rows: copy } = tables[index];
      if (copy.count === 0) continue;
      copy.restore(archetype);
      archetype.markSettled(copy.count);
      if (archetype.id !== capturedId) indexRows(store, archetype);
    }
    for (let index = 0; index < sets.length; index++) sets[index].commit();
    rows.totalAdds = totalAdds;
  }

  private follow(archetype: Archetype): void {
    const rows = new RowsCopy(componentsOf(archetype.registrations));
    this.tables.push((this.byId[archetype.id] = { archetype, capturedId: archetype.id, rows }));
  }

  private remakeArchetypes(): Failure | undefined {
    const filled = this.tables.filter(({ rows }) => rows.count > 0);
    const archetypes = this.store.graph.obtainAll(
      filled.map(({ archetype }) => archetype),
      filled.map(({ rows }) => rows.count),
      true,
    );
    if (isFailure(archetypes)) return archetypes;
    this.byId.length = 0;
    filled.forEach((copy, index) => (copy.archetype = archetypes[index]));
    for (const copy of this.tables) if (!copy.archetype.isReclaimed) this.byId[copy.archetype.id] = copy;
    return undefined;
  }
}
