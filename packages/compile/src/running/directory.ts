import type { Archetype, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Slab } from '@ordo-ecs/kernel/internal';
import type { Item } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import { type ProgramLayout, PARAMETER, RECORD_HEAD, wordFor } from '../lowering/layout.js';
import type { Handles } from '../lowering/memory.js';
import type { Visits } from './visits.js';
import { HINTS, type Supply, wordIn } from './workspace.js';

/** Correcting one hint costs about as much as copying the hints of so many slots. */
const SLOTS_PER_MISS = 64;
/** The log lets one through a second, and counts the others. */
const MAX_WARNINGS = 64;

/**
 * Lets programs find an entity by its handle. The world's tables of slots are out of WebAssembly's reach, so the slab
 * has a copy of them, which may be out of date, and a record for each archetype:
 *
 * ```text
 * home hints   by slot: the archetype's number
 * row hints    by slot: the row
 * record       | end | address of the handles | a word for each item that is read by handle |
 * ```
 *
 * A program trusts a hint only if that row holds the handle. So a run costs what its rows do, however large the world.
 */
export class Directory implements Supply, Handles {
  readonly slotMask: number;
  readonly hintMask: number;
  readonly store: Store;
  /** The words of a record. */
  readonly width: number;
  /** The hints, in the slab. */
  homes: Uint16Array = new Uint16Array(0);
  rows: Int32Array = new Int32Array(0);
  private readonly visits: Visits;
  private readonly locates: boolean;
  /** Whether a list needs the records, to find its own entities' columns. */
  private readonly servesLists: boolean;
  private readonly items: readonly Item[];
  /** By archetype number, and then an empty one for dead entities. */
  private records = new Int32Array(0);
  private address = 0;
  private missesLeft = 0;
  private readonly dead: number[] = [];

  constructor(store: Store, visits: Visits, { nodes }: Plan, layout: ProgramLayout) {
    this.store = store;
    this.visits = visits;
    this.locates = nodes.some(({ op }) => op === 'locate');
    this.servesLists = layout.own.size > 0;
    this.items = [...layout.recorded.keys()];
    this.width = RECORD_HEAD + this.items.length;
    this.slotMask = store.pool.slotMask;
    this.hintMask = 2 ** (32 - Math.clz32(store.pool.capacity - 1)) - 1;
  }

  get mayBeNeeded(): boolean {
    return this.locates || (this.servesLists && this.visits.mayList);
  }

  get hintBytes(): number {
    return this.locates ? 6 * (this.hintMask + 1) : 0;
  }

  readonly locate = (handle: number): number => {
    const { pool, rows } = this.store;
    const slot = handle & this.slotMask;
    if (pool.handles[slot] !== handle) return this.deadRecord();
    const home = rows.archetypeOf[slot];
    // No hint leads to an entity without a row. Nothing is written for it, as other threads may be reading.
    if (home === 0) return this.address;
    this.homes[slot] = home;
    this.rows[slot] = rows.rowOf[slot];
    if (--this.missesLeft === 0) {
      this.homes.set(rows.archetypeOf);
      this.rows.set(rows.rowOf);
    }
    return this.address + 4 * this.width * home;
  };

  readonly locateOrWarn = (handle: number): number => {
    const record = this.locate(handle);
    if (record === this.deadRecord()) this.noteDead(handle);
    return record;
  };

  bind(slab: Slab | undefined): void {
    const slots = this.hintMask + 1;
    const hints = this.locates ? slab?.area(HINTS, 0) : undefined;
    this.rows = hints === undefined ? new Int32Array(0) : new Int32Array(slab!.buffer, hints, slots);
    this.homes =
      hints === undefined ? new Uint16Array(0) : new Uint16Array(slab!.buffer, hints + 4 * slots, slots);
    this.records = new Int32Array(0);
  }

  measure(): number {
    return this.locates || this.visits.limit > 0 ? (this.store.rows.byId.length + 1) * this.width : 0;
  }

  lay(words: Int32Array, at: number): void {
    if (this.measure() === 0) return;
    const { byId } = this.store.rows;
    if (this.records.length === 0) this.makeRecords();
    words.set(this.records, at);
    for (let id = 0; id < byId.length; id++) words[at + id * this.width] = byId[id].end;
    words[wordFor(PARAMETER.records)] = this.address = 4 * at;
    words[wordFor(PARAMETER.recordCount)] = byId.length;
    words[wordFor(PARAMETER.homeHints)] = this.homes.byteOffset;
    words[wordFor(PARAMETER.rowHints)] = this.rows.byteOffset;
    this.missesLeft = 1 + Math.floor(this.hintMask / SLOTS_PER_MISS);
    this.forgetDead();
  }

  noteDead(handle: number): void {
    if (this.dead.length < MAX_WARNINGS) this.dead.push(handle);
  }

  get deadCount(): number {
    return this.dead.length;
  }

  forgetDead(kept = 0): void {
    if (this.dead.length > kept) this.dead.length = kept;
  }

  /** Logs the dead handles of the last run, as an accessor does. A log sink may change the world, so it comes last. */
  warn(): void {
    if (this.dead.length > 0)
      for (const handle of this.dead.splice(0)) this.store.pool.check(handle as Entity);
  }

  private makeRecords(): void {
    const recordOf = (archetype: Archetype) => [
      0,
      archetype.entities.byteOffset,
      ...this.items.map((item) => wordIn(archetype, item) ?? 0),
    ];
    this.records = new Int32Array(this.measure());
    this.records.set(this.store.rows.byId.flatMap(recordOf));
  }

  private deadRecord(): number {
    return this.address + 4 * (this.records.length - this.width);
  }
}
