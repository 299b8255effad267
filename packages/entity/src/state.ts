// The pool's share of hashes, checkpoints and saves. A program without snapshots does not bundle it.
import { MAX_SLOT_BITS, MIN_SLOT_BITS } from '@ordo-ecs/core';
import { ArrayCopy } from '@ordo-ecs/state';
import type {
  Reader,
  Replacement,
  SaveReader,
  SaveWriter,
  SavedEntities,
  StateCopy,
  StatePart,
  Writer,
} from '@ordo-ecs/state';
import type { EntityPool } from './pool.js';

/** What, with the table of handles, makes up a pool's state. */
const COUNTERS = ['used', 'inUse', 'freeHead', 'freeCount', 'wornHead', 'wornTail', 'wornCount'] as const;
type Counters = Pick<EntityPool, (typeof COUNTERS)[number]>;

function copyCounters(to: Counters, from: Counters): void {
  for (let at = 0; at < COUNTERS.length; at++) to[COUNTERS[at]] = from[COUNTERS[at]];
}

/** Takes on another state's counters, and makes the slots that it never used fresh. */
function adopt(pool: EntityPool, counters: Counters): void {
  if (counters.used < pool.used) pool.handles.fill(0, counters.used, pool.used);
  if (counters.used === 0) pool.handles[0] = 1;
  copyCounters(pool, counters);
  pool.epoch = (pool.epoch + 1) | 0;
  pool.peak = Math.max(pool.peak, pool.inUse);
}

/** A world pays for births from the first time that its state is replaced. */
function reserveBirths(pool: EntityPool): undefined {
  pool.births ??= new Int32Array(pool.capacity);
}

const birthsVersion = ({ totalCreated, epoch }: EntityPool) => totalCreated + epoch;

class PoolCopy implements StateCopy {
  private readonly pool: EntityPool;
  private readonly counters = {} as Counters;
  private readonly handles: ArrayCopy;
  private births: ArrayCopy | undefined = undefined;
  private hasBirths = false;
  /** The `birthsVersion` at which the pool's were last the same as the copy's, so that neither need be written. */
  private sameAt = -1;

  constructor(pool: EntityPool) {
    this.pool = pool;
    this.handles = new ArrayCopy(pool.handles);
  }

  allocate(): void {
    const { handles, births, used } = this.pool;
    this.handles.allocate(handles, used);
    if (births !== undefined) (this.births ??= new ArrayCopy(births)).allocate(births, used);
  }

  capture(): void {
    const { handles, births, used } = this.pool;
    this.handles.capture(handles, used);
    if (!this.hasBirths || this.sameAt !== birthsVersion(this.pool)) this.births?.capture(births!, used);
    this.sameAt = birthsVersion(this.pool);
    this.hasBirths = births !== undefined;
    copyCounters(this.counters, this.pool);
  }

  reserve(): undefined {
    reserveBirths(this.pool);
  }

  commit(): void {
    const { pool } = this;
    const hasSameBirths = this.sameAt === birthsVersion(pool);
    adopt(pool, this.counters);
    this.handles.restore(pool.handles);
    this.sameAt = birthsVersion(pool);
    if (hasSameBirths) return;
    if (this.hasBirths) this.births!.restore(pool.births!);
    else pool.births!.fill(0, 0, pool.used);
  }
}

export function writeEntities(save: SaveWriter, { slotBits, handles }: SavedEntities): void {
  save.section('entities', '', (writer) => {
    writer.u32(slotBits);
    writer.words(handles);
  });
}

/** Reads a list of handles that must be in slot order. */
export function readHandles(reader: Reader, slotBits: number): Int32Array {
  const handles = reader.words();
  const slotMask = (1 << slotBits) - 1;
  for (let index = 0, previous = -1; index < handles.length; index++) {
    const slot = handles[index] & slotMask;
    if (slot === handles[index]) throw reader.damaged(`slot ${slot} has generation 0`);
    if (slot <= previous)
      throw reader.damaged(`slot ${slot} is ${slot < previous ? 'out of order' : 'listed twice'}`);
    previous = slot;
  }
  return handles;
}

export function readSlotBits(reader: Reader): number {
  const slotBits = reader.u32();
  if (slotBits < MIN_SLOT_BITS || slotBits > MAX_SLOT_BITS)
    throw reader.damaged(`its slotBits is ${slotBits}`);
  return slotBits;
}

/** Reads the section that `writeEntities` wrote. */
export function readEntities(reader: Reader): SavedEntities {
  const slotBits = readSlotBits(reader);
  return { slotBits, handles: readHandles(reader, slotBits) };
}

/** Makes the pool's table from three lists, which must hold each slot from 0 up exactly once. */
function buildTable(reader: Reader, live: SavedEntities, free: Int32Array, worn: Int32Array): Int32Array {
  const { slotBits, handles } = live;
  const slotMask = (1 << slotBits) - 1;
  const used = handles.length + free.length + worn.length;
  const requireUsed = (slot: number) => {
    if (slot >= used) throw reader.damaged(`a slot below ${slot} is neither live nor free`);
  };
  if (handles.length > 0) requireUsed(handles[handles.length - 1] & slotMask);
  if (used === handles.length) return handles;
  const table = new Int32Array(used);
  for (let index = 0; index < handles.length; index++) table[handles[index] & slotMask] = handles[index];
  for (const list of [free, worn]) {
    for (let index = 0; index < list.length; index++) {
      const slot = list[index] & slotMask;
      const generation = list[index] >>> slotBits;
      requireUsed(slot);
      if (table[slot] !== 0) throw reader.damaged(`slot ${slot} is listed twice`);
      if (list === worn ? generation !== 1 : generation < 2) {
        throw reader.damaged('a free slot has a generation that its list cannot hold');
      }
      table[slot] =
        (list[index] & ~slotMask) | (index + 1 < list.length ? list[index + 1] & slotMask : slot ^ 1);
    }
  }
  return table;
}

/** The live handles, and those that come next. */
export class PoolState implements StatePart {
  private readonly pool: EntityPool;

  constructor(pool: EntityPool) {
    this.pool = pool;
  }

  copy(): StateCopy {
    return new PoolCopy(this.pool);
  }

  /** The table holds the free lists as well, so it stands for all that `encode` writes. */
  hash(writer: Writer): void {
    const { pool } = this;
    writer.u32(pool.slotBits);
    writer.u32(pool.freeCount > 0 ? pool.freeHead : -1);
    writer.u32(pool.wornCount > 0 ? pool.wornHead : -1);
    writer.words(pool.handles, pool.used);
  }

  encode(save: SaveWriter): void {
    const { pool } = this;
    const isDense = pool.inUse === pool.used;
    const handles = isDense ? pool.handles.subarray(0, pool.used) : new Int32Array(pool.inUse);
    if (!isDense) pool.listLive(handles);
    writeEntities(save, { slotBits: pool.slotBits, handles });
    save.section('free slots', '', (writer) => {
      writer.words(listFree(pool, pool.freeHead, pool.freeCount));
      writer.words(listFree(pool, pool.wornHead, pool.wornCount));
    });
  }

  decode(save: SaveReader): Replacement {
    const { pool } = this;
    const live = save.entities;
    const reader = save.section('free slots', '');
    if (reader === undefined) {
      save.mismatch(
        'The save holds only some entities, as saveEntities() writes it. Add them with spawnFrom().',
      );
      return { commit() {} };
    }
    const [free, worn] = [reader.words(), reader.words()];
    const table = buildTable(reader, live, free, worn);
    if (live.slotBits !== pool.slotBits) {
      save.mismatch(
        `The save has slotBits ${live.slotBits}, but this world has ${pool.slotBits}. Make the world with the same.`,
      );
    }
    if (table.length > pool.capacity) {
      save.mismatch(
        `The save uses ${table.length} slots, but the capacity is ${pool.capacity}. Raise the capacity option.`,
      );
    }
    const counters: Counters = {
      used: table.length,
      inUse: live.handles.length,
      freeHead: free[0] & pool.slotMask,
      freeCount: free.length,
      wornHead: worn[0] & pool.slotMask,
      wornTail: worn[worn.length - 1] & pool.slotMask,
      wornCount: worn.length,
    };
    return {
      reserve: () => reserveBirths(pool),
      commit() {
        adopt(pool, counters);
        pool.handles.set(table);
        pool.births!.fill(pool.epoch, 0, pool.used);
        pool.loadCount++;
      },
    };
  }
}

/** The handles that a free list will give, in order. */
function listFree({ handles, slotMask }: EntityPool, head: number, count: number): Int32Array {
  const list = new Int32Array(count);
  for (let index = 0, slot = head; index < count; index++) {
    list[index] = (handles[slot] & ~slotMask) | slot;
    slot = handles[slot] & slotMask;
  }
  return list;
}

/** The handles that the next `count` creations will get, in a pool that has room. */
export function nextHandles(pool: EntityPool, count: number): Int32Array {
  const next = new Int32Array(count);
  let length = Math.min(count, pool.freeCount);
  next.set(listFree(pool, pool.freeHead, length));
  for (let slot = pool.used; slot < pool.capacity && length < count; slot++)
    next[length++] = (1 << pool.slotBits) | slot;
  next.set(listFree(pool, pool.wornHead, Math.min(count - length, pool.wornCount)), length);
  return next;
}
