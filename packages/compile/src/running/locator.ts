import type { Archetype, Store, Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import type { Host } from '../lowering/memory.js';
import { isPlace, type Item, RECORD_HEAD, SLOT, type Slots } from '../lowering/slots.js';
import { wordOf } from './programs.js';

/** Correcting one hint costs about as much as copying the hints of so many slots. */
const SLOTS_PER_MISS = 64;
/** The log lets one through a second, and counts the others. */
const MAX_WARNINGS = 64;

/** What stands for an item in a table: -1 for a component, or the address of a place. */
export function wordFor(item: Item, table: Table): number | undefined {
  const columns = table.columnsOf(isPlace(item) ? item.owner.component : item.component);
  if (columns === undefined || !isPlace(item)) return columns && -1;
  const data = columns[item.field].data as TypedColumn;
  return data.byteOffset + item.element * data.BYTES_PER_ELEMENT;
}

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
export class Locator implements Host {
  readonly slotMask: number;
  readonly hintMask: number;
  readonly #store: Store;
  readonly #items: readonly Item[];
  readonly #width: number;
  /** By archetype number, and then an empty one for dead entities. */
  #records = new Int32Array(0);
  #address = 0;
  #homes: Uint16Array = new Uint16Array(0);
  #rows: Int32Array = new Int32Array(0);
  #missesLeft = 0;
  readonly #dead: number[] = [];

  constructor(store: Store, slots: Slots) {
    this.#store = store;
    this.#items = [...slots.recorded.keys()];
    this.#width = RECORD_HEAD + this.#items.length;
    this.slotMask = store.pool.slotMask;
    this.hintMask = 2 ** (32 - Math.clz32(store.pool.capacity - 1)) - 1;
  }

  get hintBytes(): number {
    return 6 * (this.hintMask + 1);
  }

  get recordWords(): number {
    return (this.#store.rows.byId.length + 1) * this.#width;
  }

  readonly locate = (handle: number): number => {
    const { pool, rows } = this.#store;
    const slot = handle & this.slotMask;
    if (pool.handles[slot] !== handle) return this.#deadRecord();
    const home = (this.#homes[slot] = rows.archetypeOf[slot]);
    this.#rows[slot] = rows.rowOf[slot];
    if (--this.#missesLeft === 0) {
      this.#homes.set(rows.archetypeOf);
      this.#rows.set(rows.rowOf);
    }
    return this.#address + 4 * this.#width * home;
  };

  readonly locateOrWarn = (handle: number): number => {
    const record = this.locate(handle);
    const isStale = record === this.#deadRecord() && handle !== NULL_ENTITY;
    if (isStale && this.#dead.length < MAX_WARNINGS) this.#dead.push(handle);
    return record;
  };

  /** Notes that columns may have moved, and where the hints are, if any are needed. */
  bind(buffer: ArrayBuffer | undefined, hints: number | undefined): void {
    const slots = this.hintMask + 1;
    const isNeeded = buffer !== undefined && hints !== undefined;
    this.#rows = isNeeded ? new Int32Array(buffer, hints, slots) : new Int32Array(0);
    this.#homes = isNeeded ? new Uint16Array(buffer, hints + 4 * slots, slots) : new Uint16Array(0);
    this.#records = new Int32Array(0);
  }

  /** Writes the records from word `at` on, for a run in which no row moves. */
  start(words: Int32Array, at: number): void {
    const { byId } = this.#store.rows;
    if (this.#records.length === 0) this.#makeRecords();
    words.set(this.#records, at);
    for (let id = 0; id < byId.length; id++) words[at + id * this.#width] = byId[id].end;
    words[wordOf(SLOT.records)] = this.#address = 4 * at;
    words[wordOf(SLOT.recordCount)] = byId.length;
    words[wordOf(SLOT.homeHints)] = this.#homes.byteOffset;
    words[wordOf(SLOT.rowHints)] = this.#rows.byteOffset;
    this.#missesLeft = 1 + Math.floor(this.hintMask / SLOTS_PER_MISS);
    this.forgetDead();
  }

  forgetDead(): void {
    if (this.#dead.length > 0) this.#dead.length = 0;
  }

  /** Logs the dead handles of the last run, as an accessor does. A log sink may change the world, so it comes last. */
  warn(): void {
    if (this.#dead.length > 0)
      for (const handle of this.#dead.splice(0)) this.#store.pool.check(handle as Entity);
  }

  #makeRecords(): void {
    const recordOf = (archetype: Archetype) => [
      0,
      archetype.entities.byteOffset,
      ...this.#items.map((item) => wordFor(item, archetype) ?? 0),
    ];
    this.#records = new Int32Array(this.recordWords);
    this.#records.set(this.#store.rows.byId.flatMap(recordOf));
  }

  #deadRecord(): number {
    return this.#address + 4 * (this.#records.length - this.#width);
  }
}
