// The one file of this package that knows how a world keeps its handles and rows.
import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype, Column, TypedColumn } from '@ordo-ecs/archetype/internal';
import { EcsError, isFailure } from '@ordo-ecs/core';
import type { Failure, Reporter, Result } from '@ordo-ecs/core';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { requireCodecs } from './objects.js';

/** What, with the slot tables, makes up the state of the handles. */
export class Counters {
  used = 0;
  inUse = 0;
  freeHead = 0;
  freeCount = 0;
  wornHead = 0;
  wornTail = 0;
  wornCount = 0;
  /** Entities without components. */
  bare = 0;
}

/** Every slot that was ever used and has no row. */
export interface Rowless {
  /** The handles that come next, in order. */
  readonly free: Int32Array<ArrayBuffer>;
  /** The handles of wrapped slots, which come after the slots that were never used. */
  readonly worn: Int32Array<ArrayBuffer>;
  /** The entities without components, in slot order. */
  readonly bare: Int32Array<ArrayBuffer>;
}

/** Where the entities of one archetype go in a list of those of several, in slot order. */
export interface Placement {
  readonly archetype: Archetype;
  readonly places: Int32Array;
}

function copyCounters(to: Omit<Counters, 'bare'>, from: Omit<Counters, 'bare'>): void {
  to.used = from.used;
  to.inUse = from.inUse;
  to.freeHead = from.freeHead;
  to.freeCount = from.freeCount;
  to.wornHead = from.wornHead;
  to.wornTail = from.wornTail;
  to.wornCount = from.wornCount;
}

export function componentsOf({ registrations }: Archetype): AnyComponent[] {
  return registrations.map(({ component }) => component);
}

export class Storage {
  readonly reporter: Reporter;
  readonly capacity: number;
  readonly slotBits: number;
  /** By number. The first is the empty set, which has no rows. */
  readonly archetypes: readonly Archetype[];
  /** The arrays that are indexed by slot. */
  readonly slotTables: readonly TypedColumn[];
  /** Whether a component that `requireCodecs` has seen has a codec. */
  hasCodecs = false;
  private readonly store: WorldInternals['store'];
  private readonly guard: WorldInternals['guard'];
  private checked = 0;

  constructor(world: World) {
    const { store, guard } = internalsOf(world);
    const { pool, rows } = store;
    this.store = store;
    this.guard = guard;
    this.reporter = store.reporter;
    this.capacity = pool.capacity;
    this.slotBits = pool.slotBits;
    this.archetypes = rows.archetypes;
    this.slotTables = [pool.handles, rows.archetypeOf, rows.rowOf];
  }

  /** How many slots have ever been handed out. */
  get usedSlots(): number {
    return this.store.pool.used;
  }

  /** In the order of registration. */
  components(): AnyComponent[] {
    return this.store.registry.all.map(({ component }) => component);
  }

  named(name: string): AnyComponent | undefined {
    return this.store.registry.named(name)?.component;
  }

  requireCodecs(): void {
    const { all } = this.store.registry;
    for (; this.checked < all.length; this.checked++) {
      if (requireCodecs(all[this.checked].component)) this.hasCodecs = true;
    }
  }

  /** Throws if a running loop has values, of `only` or of any component, that are not yet fit to be seen. */
  requireReadable(call: string, only?: AnyComponent): void {
    if (only !== undefined) this.store.registry.requireUnambiguous(only);
    if (this.guard.top !== undefined) this.inspectLoops(call, only);
  }

  /** Packs an archetype's rows into slot order. */
  observe(archetype: Archetype): void {
    this.guard.observe(archetype);
  }

  /** The archetypes that have entities, packed. */
  populated(only?: AnyComponent): Archetype[] {
    const found = this.archetypes.filter(
      (archetype) => archetype.id > 0 && archetype.count > 0 && (!only || archetype.columnsOf(only)),
    );
    for (const archetype of found) this.observe(archetype);
    return found;
  }

  rowless(): Rowless {
    const { pool, rows } = this.store;
    const bare = new Int32Array(rows.empty.count);
    rows.listEmpty(bare);
    return {
      free: this.walkList(pool.freeHead, pool.freeCount),
      worn: this.walkList(pool.wornHead, pool.wornCount),
      bare,
    };
  }

  /** Merges the entities of packed archetypes into slot order. */
  interleave(archetypes: readonly Archetype[]): Placement[] {
    const { archetypeOf, rowOf } = this.store.rows;
    const byNumber = new Array<Int32Array | undefined>(this.store.rows.byId.length).fill(undefined);
    for (const { id, count } of archetypes) byNumber[id] = new Int32Array(count);
    for (let slot = 0, place = 0; slot < this.store.pool.used; slot++) {
      const places = byNumber[archetypeOf[slot]];
      if (places !== undefined) places[rowOf[slot]] = place++;
    }
    return archetypes.map((archetype) => ({ archetype, places: byNumber[archetype.id]! }));
  }

  readCounters(counters: Counters): void {
    copyCounters(counters, this.store.pool);
    counters.bare = this.store.rows.empty.count;
  }

  /** Refuses to replace the state while anything is locked. */
  checkUnlocked(call: string): Failure | undefined {
    return this.guard.checkClear(call);
  }

  reserve(archetype: Archetype, count: number): Failure | undefined {
    return this.store.rows.reserve(archetype, count);
  }

  /** Finds or makes an archetype for each set, with room for its count. `undefined` if a budget forbids it. */
  obtain(
    sets: readonly (readonly AnyComponent[])[],
    counts: readonly number[],
  ): Result<Archetype[]> | undefined {
    const { graph, registry } = this.store;
    const shapes = sets.map((set) => graph.shapeOf(set.map((component) => registry.find(component)!)));
    const archetypes = graph.obtainAll(shapes, counts, true);
    return isFailure(archetypes) && archetypes.event !== 'memory_budget' ? undefined : archetypes;
  }

  /** The archetypes that now stand for these, some of which have been reclaimed. */
  revive(archetypes: readonly Archetype[], counts: readonly number[]): Result<Archetype[]> {
    return this.store.graph.obtainAll(archetypes, counts, true);
  }

  /** Starts a replacement: no entity has a row, and the counters are these. The tables are still to be filled. */
  reset(counters: Counters): void {
    const { store } = this;
    const { pool, rows } = store;
    for (let index = 0; index < rows.archetypes.length; index++) rows.archetypes[index].removeAll();
    if (counters.used < pool.used) {
      pool.handles.fill(0, counters.used, pool.used);
      rows.archetypeOf.fill(0, counters.used, pool.used);
    }
    if (counters.used === 0) pool.handles[0] = 1;
    copyCounters(pool, counters);
    pool.peak = Math.max(pool.peak, pool.inUse);
    rows.empty.count = counters.bare;
    store.epoch++;
    store.lifecycle.forgetWaiting();
  }

  /** Ends a replacement, once every value is in place. */
  finish(): void {
    this.store.graph.trim();
    this.store.rows.announce();
  }

  /** Ends a replacement for an archetype whose first `count` rows have been written. */
  markFilled(archetype: Archetype, count: number): void {
    archetype.markSettled(count);
  }

  /** Replaces all the handles. The rows of `archetypes[n]` become `entities[n]`, whose values are still to be written. */
  rebuild(
    { free, worn, bare }: Rowless,
    archetypes: readonly Archetype[],
    entities: readonly Int32Array[],
  ): void {
    const { slotMask } = this.store.pool;
    const inUse = entities.reduce((sum, { length }) => sum + length, bare.length);
    this.reset({
      used: inUse + free.length + worn.length,
      inUse,
      freeHead: free[0] & slotMask,
      freeCount: free.length,
      wornHead: worn[0] & slotMask,
      wornTail: worn[worn.length - 1] & slotMask,
      wornCount: worn.length,
      bare: bare.length,
    });
    this.linkList(free);
    this.linkList(worn);
    this.index(0, bare);
    archetypes.forEach((archetype, index) => {
      archetype.entities.set(entities[index]);
      this.index(archetype.id, entities[index]);
      this.markFilled(archetype, entities[index].length);
    });
  }

  index(archetypeId: number, entities: Int32Array): void {
    const { handles, slotMask } = this.store.pool;
    const { archetypeOf, rowOf } = this.store.rows;
    for (let row = 0; row < entities.length; row++) {
      const entity = entities[row];
      const slot = entity & slotMask;
      handles[slot] = entity;
      archetypeOf[slot] = archetypeId;
      rowOf[slot] = row;
    }
  }

  private walkList(head: number, count: number): Int32Array<ArrayBuffer> {
    const { handles, slotMask } = this.store.pool;
    const list = new Int32Array(count);
    for (let index = 0, slot = head; index < count; index++) {
      list[index] = (handles[slot] & ~slotMask) | slot;
      slot = handles[slot] & slotMask;
    }
    return list;
  }

  private linkList(list: Int32Array): void {
    const { handles, slotMask } = this.store.pool;
    for (let index = 0; index < list.length; index++) {
      const slot = list[index] & slotMask;
      const next = index + 1 < list.length ? list[index + 1] & slotMask : slot ^ 1;
      handles[slot] = (list[index] & ~slotMask) | next;
      this.store.rows.archetypeOf[slot] = 0;
    }
  }

  private inspectLoops(call: string, only: AnyComponent | undefined): void {
    if (this.guard.owner !== undefined) this.requireUnpoisoned(call, only);
    for (let hold = this.guard.top; hold !== undefined; hold = hold.outer) {
      // Only a prefab has views and no selection. Its entities are live before its callback completes them.
      const batch = hold.selection === undefined ? hold.binding?.archetype : undefined;
      if (batch !== undefined) this.requireWhole(call, batch, only);
    }
  }

  private requireUnpoisoned(call: string, only: AnyComponent | undefined): void {
    this.guard.requireUnpoisoned(call, this.archetypes, (owned) => only === undefined || owned === only);
  }

  private requireWhole(call: string, archetype: Archetype, only: AnyComponent | undefined): void {
    this.observe(archetype);
    const isUnset = ({ data }: Column) => (data as unknown[]).slice(0, archetype.count).includes(undefined);
    for (const component of componentsOf(archetype).filter((member) => !only || member === only)) {
      const columns = archetype.columnsOf(component)!;
      const field = component.fields.find(({ object, index }) => object?.required && isUnset(columns[index]));
      if (field === undefined) continue;
      throw new EcsError(
        'archetype_poisoned',
        `${call} reads ${component.name}.${field.name}, which a running prefab has yet to set. Call it after spawn().`,
      );
    }
  }
}
