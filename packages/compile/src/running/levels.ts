import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer, type Store, structureVersion } from '@ordo-ecs/archetype/internal';
import type { Access, Matcher } from '@ordo-ecs/query/internal';
import { listSlots } from './visit-order.js';
import type { ListSource } from './visits.js';

/** Starting a level costs about as much as compiling saves for so many entities. A few levels cost too little to matter. */
const ENTITIES_PER_LEVEL = 8;
const FREE_LEVELS = 16;

/**
 * The matches of a hierarchy, for a callback that reads what it has written in the parent. Each is one level below
 * its parent, if that matches too. Those of one level do not read each other, and come in slot order.
 */
export class Levels implements ListSource {
  count = 0;
  readonly ends: number[] = [];
  private readonly store: Store;
  private readonly relation: AnyComponent;
  private readonly matcher: Matcher;
  private readonly handles = new IntBuffer();
  /** By slot: 0 for an entity that does not match, and otherwise its level, from 1 on. */
  private readonly levels = new IntBuffer();
  private version = -1;

  constructor(store: Store, access: Access, relation: AnyComponent) {
    this.store = store;
    this.relation = relation;
    this.matcher = access.makeMatcher();
  }

  /** Readies a run, which may pack rows. Returns whether the levels are wide enough to be worth it. */
  open(): boolean {
    const version = structureVersion(this.store);
    if (version !== this.version) this.arrange();
    this.version = version;
    return this.ends.length <= FREE_LEVELS + this.count / ENTITIES_PER_LEVEL;
  }

  list(out: Int32Array): void {
    const { data } = this.handles;
    for (let index = 0; index < this.count; index++) out[index] = data[index];
  }

  private arrange(): void {
    const { ends } = this;
    const { pool, registry } = this.store;
    const { used, slotMask } = pool;
    const set = registry.sparseSetOf(this.relation)!;
    const targets = set.table.columns[0].data as Int32Array;
    const levels = this.levels.reserve(used).fill(0, 0, used);
    const out = this.handles.reserve(pool.inUse);
    const count = (this.count = listSlots(this.matcher, slotMask, out));
    let depth = 0;
    for (let index = 0; index < count; index++) {
      const slot = out[index];
      const above = set.has(slot) ? levels[targets[set.rowOf(slot)] & slotMask] : 0;
      if (above === depth) ends[depth++] = 0;
      ends[above]++;
      levels[slot] = above + 1;
    }
    ends.length = depth;
    for (let level = 0, start = 0; level < depth; level++) {
      const size = ends[level];
      ends[level] = start;
      start += size;
    }
    for (let slot = 0; slot < used; slot++)
      if (levels[slot] > 0) out[ends[levels[slot] - 1]++] = pool.handles[slot];
  }
}
