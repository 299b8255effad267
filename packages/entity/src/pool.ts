import {
  MAX_SLOT_BITS,
  MIN_SLOT_BITS,
  OK,
  Reporter,
  describeValue,
  integerOption,
  requireOption,
} from '@ordo-ecs/core';
import type { Failure, ReporterOptions, Result, Status } from '@ordo-ecs/core';
import { NULL_ENTITY } from './entity.js';
import type { Entity } from './entity.js';

export interface EntityPoolOptions extends ReporterOptions {
  /** The budget of live entities. Default: 65,536. */
  capacity?: number;
  /** How many of a handle's 32 bits hold the slot, from 16 (the default) to 22. */
  slotBits?: number;
}

export interface EntityStats {
  capacity: number;
  inUse: number;
  /** The most entities that were ever live at once. */
  peak: number;
  totalCreated: number;
  totalDestroyed: number;
  /** The size of the per-slot tables. */
  bytes: number;
}

/**
 * Hands out generational handles. One table holds both the live handles and the free list:
 *
 * ```text
 * handles[slot]   live    generation      | slot
 *                 free    next generation | the next slot in its list, or slot ^ 1 at the end
 *                 fresh   0 (but 1 in slot 0), for every slot from `used` up
 * ```
 *
 * Only a live entry has its own slot in its low bits, so one comparison validates a handle.
 * Slots are taken from the `free` stack, then fresh, then from the `worn` queue of wrapped slots.
 */
export class EntityPool {
  readonly capacity: number;
  readonly slotBits: number;
  readonly slotMask: number;
  readonly reporter: Reporter;
  readonly handles: Int32Array<ArrayBuffer>;
  /** How many slots have ever been handed out. */
  used = 0;
  inUse = 0;
  freeHead = 0;
  freeCount = 0;
  wornHead = 0;
  wornTail = 0;
  wornCount = 0;
  peak = 0;
  totalCreated = 0;
  totalDestroyed = 0;
  /** How often a restore or a load has replaced the state, and how often a load has. */
  epoch = 0;
  loadCount = 0;
  /** By slot: the epoch in which its entity was created. They are all 0 until the state is first replaced. */
  births: Int32Array<ArrayBuffer> | undefined = undefined;
  private owesWarning = false;
  private hasWarned = false;

  constructor(options: EntityPoolOptions = {}) {
    const { capacity = 65_536, slotBits = MIN_SLOT_BITS } = options;
    this.slotBits = integerOption('slotBits', slotBits, MIN_SLOT_BITS, MAX_SLOT_BITS);
    this.slotMask = (1 << slotBits) - 1;
    this.capacity = integerOption('capacity', capacity, 1, 1 << MAX_SLOT_BITS) | 0;
    const limit = `at most ${1 << slotBits} unless slotBits is raised to ${32 - Math.clz32(capacity - 1)}`;
    requireOption(capacity <= 1 << slotBits, 'capacity', capacity, limit);
    this.reporter = new Reporter(options);
    this.handles = new Int32Array(capacity);
    this.handles[0] = 1;
  }

  create(): Result<Entity> {
    if (this.inUse === this.capacity) return this.refuseFull(1);
    const entity = this.take();
    this.announce();
    return entity;
  }

  destroy(entity: Entity): Status {
    if (!this.isValid(entity)) return this.refuseStale('stale_entity_destroy', entity);
    this.release(entity);
    return OK;
  }

  /** Destroys every entity, the highest slot first, so that the lowest is reused first. */
  clear(): Status {
    for (let slot = this.used - 1; slot >= 0; slot--) {
      const handle = this.handles[slot];
      if ((handle & this.slotMask) === slot) this.release(handle as Entity);
    }
    return OK;
  }

  isValid(value: unknown): boolean {
    if (typeof value !== 'number') return false;
    const handle = this.handles[value & this.slotMask];
    return handle === value || (handle < 0 && handle >>> 0 === value);
  }

  check(entity: Entity): Status {
    return this.isValid(entity) ? OK : this.refuseStale('stale_entity_access', entity, 'warn');
  }

  /** `check` for a read. An empty 'entity' field is no mistake, so `NULL_ENTITY` does not warn. */
  checkRead(entity: Entity): boolean {
    return entity !== NULL_ENTITY && this.check(entity).ok;
  }

  slotOf(entity: Entity): number {
    return entity & this.slotMask;
  }

  generationOf(entity: Entity): number {
    return entity >>> this.slotBits;
  }

  /** A handle names one entity in each epoch, so the handle and this number tell any two entities apart. */
  birthOf(entity: number): number {
    return this.births === undefined ? 0 : this.births[entity & this.slotMask];
  }

  /** Whether the very entity that had this handle and birth is alive. */
  isSame(entity: number, birth: number): boolean {
    return this.isValid(entity) && this.birthOf(entity) === birth;
  }

  stats(): EntityStats {
    const { capacity, inUse, peak, totalCreated, totalDestroyed } = this;
    return { capacity, inUse, peak, totalCreated, totalDestroyed, bytes: this.handles.byteLength };
  }

  /** `create` without its check, for a caller that has seen that there is room. */
  take(): Entity {
    this.totalCreated++;
    if (++this.inUse > this.peak) this.peak = this.inUse;
    if (this.freeCount === 0) return this.takeUnfreed();
    const slot = this.freeHead;
    const entry = this.handles[slot];
    this.freeHead = entry & this.slotMask;
    this.freeCount--;
    if (this.births !== undefined) this.births[slot] = this.epoch;
    return (this.handles[slot] = (entry & ~this.slotMask) | slot) as Entity;
  }

  /** Takes `count` handles, as that many calls of `take` would. Local counters are worth it in `spawn_despawn`. */
  takeMany(out: Int32Array, count: number): void {
    const { handles, slotMask, births, epoch } = this;
    const reused = Math.min(count, this.freeCount);
    let slot = this.freeHead;
    for (let index = 0; index < reused; index++) {
      const entry = handles[slot];
      out[index] = handles[slot] = (entry & ~slotMask) | slot;
      // A batch is usually freed in order. As a branch, that guess lets the processor run ahead of the load.
      if ((entry & slotMask) === slot + 1) slot++;
      else slot = entry & slotMask;
    }
    this.freeHead = slot;
    this.freeCount -= reused;
    for (let index = 0; births !== undefined && index < reused; index++)
      births[out[index] & slotMask] = epoch;
    for (let index = reused; index < count; index++) out[index] = this.takeUnfreed();
    this.totalCreated += count;
    this.inUse += count;
    if (this.inUse > this.peak) this.peak = this.inUse;
  }

  /** `destroy` without its check, for a caller that knows the entity is live. */
  release(entity: Entity): void {
    const slot = entity & this.slotMask;
    const nextGeneration = ((entity | this.slotMask) + 1) | 0;
    this.totalDestroyed++;
    this.inUse--;
    if (nextGeneration === 0) return this.retire(slot);
    this.handles[slot] = nextGeneration | (this.freeCount++ === 0 ? slot ^ 1 : this.freeHead);
    this.freeHead = slot;
  }

  /** Releases the first `count` of `entities`, or those at the `picked` places, last first. */
  releaseMany(entities: Int32Array, picked: Int32Array | null, count: number): void {
    const { handles, slotMask } = this;
    let head = this.freeCount === 0 ? -1 : this.freeHead;
    let freed = count;
    for (let index = count - 1; index >= 0; index--) {
      const entity = entities[picked === null ? index : picked[index]];
      const slot = entity & slotMask;
      const nextGeneration = ((entity | slotMask) + 1) | 0;
      if (nextGeneration === 0) {
        this.retire(slot);
        freed--;
      } else {
        handles[slot] = nextGeneration | (head < 0 ? slot ^ 1 : head);
        head = slot;
      }
    }
    this.freeHead = Math.max(head, 0);
    this.freeCount += freed;
    this.totalDestroyed += count;
    this.inUse -= count;
  }

  /** Writes the live handles to `out` in slot order, and returns how many there are. */
  listLive(out: Int32Array): number {
    const { handles, slotMask, used } = this;
    let count = 0;
    for (let slot = 0; slot < used; slot++) {
      if ((handles[slot] & slotMask) === slot) out[count++] = handles[slot];
    }
    return count;
  }

  /** Warns, once, that a worn slot has been reused. A log sink may use the pool, so call it when a change is complete. */
  announce(): void {
    if (this.owesWarning === true) this.warnOfWear();
  }

  describe(entity: Entity): string {
    return `entity ${entity} (slot ${this.slotOf(entity)}, generation ${this.generationOf(entity)})`;
  }

  /** Refuses `count` more entities than there is room for. */
  checkRoom(count: number): Failure | undefined {
    return this.inUse + count > this.capacity ? this.refuseFull(count) : undefined;
  }

  refuseFull(wanted: number): Failure {
    const { capacity, inUse } = this;
    const message = () =>
      `No room for ${wanted} more: ${inUse} entities are live and the capacity is ${capacity}. Destroy some, or raise the capacity option.`;
    return this.reporter.warn('entity_budget', message, { capacity });
  }

  refuseStale(
    event: 'stale_entity_access' | 'stale_entity_destroy',
    entity: Entity,
    report: 'misuse' | 'warn' = 'misuse',
  ): Failure {
    const message = () =>
      Number.isInteger(entity)
        ? `The ${this.describe(entity)} is not alive. Test a kept handle with isValid() before using it.`
        : `Expected an entity, but got ${describeValue(entity)}. Pass a handle; create() may return a Failure, and scan() undefined.`;
    return this.reporter[report](event, message, { entity });
  }

  private warnOfWear(): void {
    this.owesWarning = false;
    this.hasWarned = true;
    const reuses = 2 ** (32 - this.slotBits) - 1;
    const message = () =>
      `A slot is in use again after all of its ${reuses} generations, which take ${Math.round(reuses / 60)} seconds at 60 reuses a second. A handle kept for that long may now name a new entity. Raise the capacity option, or drop old handles.`;
    this.reporter.caution('generation_wrapped', message, { reuses });
  }

  private takeUnfreed(): Entity {
    let slot = this.used;
    if (slot < this.capacity) {
      this.used++;
    } else {
      slot = this.wornHead;
      this.wornHead = this.handles[slot] & this.slotMask;
      this.wornCount--;
      this.owesWarning = !this.hasWarned;
    }
    if (this.births !== undefined) this.births[slot] = this.epoch;
    return (this.handles[slot] = (1 << this.slotBits) | slot) as Entity;
  }

  /** A slot whose generation wrapped could revive a stale handle, so it is reused last of all. */
  private retire(slot: number): void {
    const firstGeneration = 1 << this.slotBits;
    this.handles[slot] = firstGeneration | (slot ^ 1);
    if (this.wornCount++ === 0) this.wornHead = slot;
    else this.handles[this.wornTail] = firstGeneration | slot;
    this.wornTail = slot;
  }
}
