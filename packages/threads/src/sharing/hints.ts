import { membershipVersion, type Store } from '@ordo-ecs/archetype/internal';
import type { Directory } from '@ordo-ecs/compile/internal';
import type { SlabAllocator } from '@ordo-ecs/kernel/internal';

/** The part of a world's tables that is copied. The views are kept, as making them allocates. */
interface HintSource {
  homes: Uint16Array;
  rows: Int32Array;
}

/** Rows move without any version when an archetype is settled. Only a change of membership unsettles one. */
function countUnsettled({ rows: { archetypes } }: Store): number {
  let count = 0;
  for (let index = 1; index < archetypes.length; index++) if (!archetypes[index].isSettled) count++;
  return count;
}

/** A worker cannot ask the world where an entity is, so the slab's hints are made exact before a shared run. */
export class Hints {
  private readonly sources = new WeakMap<Store, HintSource>();
  /** What the hints are exact for. It is not the store itself, which would keep the world alive. */
  private source: HintSource | undefined = undefined;
  private membership = -1;
  private unsettled = -1;
  private placement = -1;

  /** Called before any run that may write hints. The worlds of a slab have the same ones. */
  touch(store: Store): void {
    if (this.source !== undefined && this.source !== this.sources.get(store)) this.source = undefined;
  }

  /** Returns how many slots have one. */
  complete(store: Store, directory: Directory): number {
    // This changes whenever the hints may have moved.
    const placement = (store.memory as SlabAllocator).version;
    const membership = membershipVersion(store);
    const unsettled = countUnsettled(store);
    const isExact =
      membership === this.membership && unsettled === this.unsettled && placement === this.placement;
    if (this.source === undefined || !isExact) this.source = this.copy(store, directory);
    this.membership = membership;
    this.unsettled = unsettled;
    this.placement = placement;
    return this.source.rows.length;
  }

  private copy(store: Store, { homes, rows }: Directory): HintSource {
    const { archetypeOf, rowOf, slotMask, empty } = store.rows;
    const { used, handles } = store.pool;
    let source = this.sources.get(store);
    if (source === undefined || source.rows.length < used) {
      const length = used + (used >> 3);
      source = { homes: archetypeOf.subarray(0, length), rows: rowOf.subarray(0, length) };
      this.sources.set(store, source);
    }
    homes.set(source.homes);
    rows.set(source.rows);
    // An entity without a row gets its handle for a hint.
    for (let slot = 0, left = empty.count; left > 0; slot++) {
      if (archetypeOf[slot] !== 0 || (handles[slot] & slotMask) !== slot) continue;
      rows[slot] = handles[slot];
      left--;
    }
    return source;
  }
}
