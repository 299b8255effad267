import { type Archetype, IntBuffer } from '@ordo-ecs/archetype/internal';
import { ENTRY_COUNT, type Slab } from '@ordo-ecs/kernel/internal';
import type { LoopContext, Selection } from '@ordo-ecs/query/internal';
import { isPlace } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import { ENTRY, type ProgramLayout, PARAMETER, wordFor } from '../lowering/layout.js';
import { type Supply, wordIn, WORK } from './workspace.js';

/** Visiting a member of a sparse set through a list costs about as much as testing this many rows (game). */
const ROWS_PER_MEMBER = 6;
/** With more holes than one for so many entities, visiting them would soon cost more than packing the rows (game). */
const ENTITIES_PER_HOLE = 8;
/** Up to so many words, a loop is faster than a call that copies them (packed_5). */
const SHORT_COPY = 16;

/** Each entry's positions start at a multiple of 32, so that its bits in a column are whole words. */
export const padded = (rows: number): number => (rows + 31) & ~31;

/** Entities that a run visits in place of any rows. They include all the matches, and may be in any order. */
export interface ListSource {
  readonly count: number;
  list(out: Int32Array): void;
  /** Where each part of the list ends, if one must be done before the next starts. */
  readonly ends?: readonly number[];
}

/**
 * What a run visits: first a list of entities, and then the rows of each archetype, as they are. The list
 * is the run's own, or the members of a rare sparse component that the terms require, or the entities that have no row.
 *
 * ```text
 * | nowhere | listed handles | their archetypes | their rows | an entry for each part | an entry for each archetype |
 * ```
 */
export class Visits implements Supply {
  /** The matching archetypes. */
  archetypes: readonly Archetype[] = [];
  /** The most entities that the list can hold in this run, and where it does end. Each part starts as an entry does. */
  limit = 0;
  listed = 0;
  /** Whether the list is in slot order. */
  isListSorted = true;
  /** The listed handles. */
  readonly list = new IntBuffer();
  /** How many positions the run has, and the most rows in one archetype. */
  positions = 0;
  mostRows = 0;
  /** Whether any archetype has holes, which another loop may close. */
  hasHoles = false;
  /** The addresses of the list's entries, of the archetypes' after those, and of their end. */
  listEntries = 0;
  rowEntries = 0;
  entriesEnd = 0;
  private readonly context: LoopContext;
  private readonly selection: Selection;
  private readonly layout: ProgramLayout;
  private readonly entryWords: number;
  /** Whether an archetype may lack columns that programs write, which are then all at `nowhere`. */
  private readonly mayLackColumns: boolean;
  private readonly chooseList: (() => ListSource | undefined) | undefined;
  private driver: ListSource | undefined = undefined;
  private parts = 1;
  private readonly unpadded = new IntBuffer();
  /** An entry for each matching archetype. */
  private entries = new Int32Array(0);

  constructor(
    context: LoopContext,
    selection: Selection,
    { nodes }: Plan,
    layout: ProgramLayout,
    chooseList?: () => ListSource | undefined,
  ) {
    this.chooseList = chooseList;
    this.context = context;
    this.selection = selection;
    this.layout = layout;
    this.entryWords = layout.entryWords;
    this.mayLackColumns = nodes.some(
      (node) => node.op === 'has' && !node.data.isSparse && node.operands.length === 0,
    );
  }

  /** Whether any run may have a list. */
  get mayList(): boolean {
    return (
      this.chooseList !== undefined ||
      this.selection.filter !== undefined ||
      this.selection.includes(this.context.store.rows.empty)
    );
  }

  /** Starts a run. It may pack rows. */
  open(): void {
    const { selection } = this;
    const archetypes = (this.archetypes = selection.archetypes());
    if (archetypes.length * this.entryWords !== this.entries.length) this.resize();
    const own = this.chooseList?.();
    this.isListSorted = own === undefined;
    this.driver = own ?? selection.chooseDriver(ROWS_PER_MEMBER);
    this.parts = own?.ends?.length || 1;
    this.limit =
      this.driver === undefined ? selection.bareCount() : this.driver.count + 32 * (this.parts - 1);
    this.positions = padded(this.limit);
    this.mostRows = 0;
    this.hasHoles = false;
    if (this.driver === undefined) this.count(archetypes);
  }

  /** How many of an archetype's rows are visited. */
  rowsOf({ end }: Archetype): number {
    return this.driver === undefined ? end : 0;
  }

  /** The position of an entity that the run visits. It takes time for each archetype. */
  positionOf(entity: number): number {
    const { archetypeOf, rowOf, slotMask } = this.context.store.rows;
    const id = archetypeOf[entity & slotMask];
    if (this.driver !== undefined || id === 0) return this.list.data.indexOf(entity);
    const earlier = this.archetypes.slice(
      0,
      this.archetypes.findIndex((each) => each.id === id),
    );
    return earlier.reduce((sum, { end }) => sum + padded(end), padded(this.limit) + rowOf[entity & slotMask]);
  }

  bind(slab: Slab | undefined): void {
    if (slab === undefined) return;
    const items = [...this.layout.own.keys()];
    const nowhere = slab.area(WORK, 0)!;
    this.archetypes.forEach((archetype, index) => {
      const found = items.map((item) => wordIn(archetype, item) ?? (isPlace(item) ? nowhere : 0));
      this.entries.set([archetype.entities.byteOffset, ...found], index * this.entryWords + ENTRY.handles);
    });
  }

  measure(): number {
    return this.nowhereWords() + 3 * padded(this.limit) + this.parts * this.entryWords + this.entries.length;
  }

  lay(words: Int32Array, start: number): void {
    const { entries } = this;
    const list = start + this.nowhereWords();
    const listEntries = list + 3 * padded(this.limit);
    const first = listEntries + this.parts * this.entryWords;
    words[wordFor(PARAMETER.nowhere)] = start << 2;
    this.listed = this.limit === 0 ? 0 : this.layList(words, list, listEntries);
    this.listEntries = listEntries << 2;
    this.rowEntries = first << 2;
    this.entriesEnd = (first + entries.length) << 2;
    if (entries.length > SHORT_COPY) words.set(entries, first);
    else for (let index = 0; index < entries.length; index++) words[first + index] = entries[index];
    if (this.layout.testsHandles && this.mostRows > 0) this.clearEnds(words);
  }

  private resize(): void {
    this.entries = new Int32Array(this.archetypes.length * this.entryWords);
  }

  private count(archetypes: readonly Archetype[]): void {
    const { entries, entryWords } = this;
    let { positions } = this;
    let mostRows = 0;
    for (let index = 0, at = 0; index < archetypes.length; index++, at += entryWords) {
      const archetype = archetypes[index];
      let { end } = archetype;
      if (end !== archetype.count) end = this.limitHoles(archetype);
      entries[at + ENTRY_COUNT] = end;
      entries[at + ENTRY.position] = positions;
      positions = (positions + padded(end)) | 0;
      if (end > mostRows) mostRows = end;
    }
    this.positions = positions;
    this.mostRows = mostRows;
  }

  /** Returns where the rows then end. */
  private limitHoles(archetype: Archetype): number {
    const { end, count } = archetype;
    this.hasHoles = true;
    if ((end - count) * ENTITIES_PER_HOLE > count) this.context.store.observe(archetype);
    return archetype.end;
  }

  /** Programs take four rows at a time, so those past an end must not look live. */
  private clearEnds(words: Int32Array): void {
    const { entries, entryWords } = this;
    for (let at = 0; at < entries.length; at += entryWords) {
      const handles = entries[at + ENTRY.handles] >>> 2;
      for (let row = entries[at + ENTRY_COUNT]; (row & 3) !== 0; row++) words[handles + row] = 0;
    }
  }

  /** Enough for an f64 in each row. */
  private nowhereWords(): number {
    return this.mayLackColumns ? 2 * padded(this.mostRows) + 4 : 4;
  }

  /** Lists the entities that are in a matching archetype, and returns where they end. */
  private layList(words: Int32Array, handles: number, entry: number): number {
    const { limit } = this;
    const { rows } = this.context.store;
    const { archetypeOf, rowOf, slotMask } = rows;
    const { verdicts } = this.selection;
    const homes = handles + padded(limit);
    const homeRows = homes + padded(limit);
    const findsRows = this.layout.own.size > 0;
    const list = this.list.reserve(padded(limit));
    const ends = this.driver?.ends;
    const length = this.driver === undefined ? limit : this.driver.count;
    const given = ends === undefined ? list : this.unpadded.reserve(length);
    if (this.driver === undefined) rows.listEmpty(given);
    else this.driver.list(given);
    let count = 0;
    for (let part = 0, index = 0; part < this.parts; part++, entry += this.entryWords) {
      const start = (count = padded(count));
      for (const end = ends === undefined ? length : ends[part]; index < end; index++) {
        const handle = given[index];
        const id = archetypeOf[handle & slotMask];
        words[handles + count] = list[count] = handle;
        if (findsRows) {
          words[homes + count] = id;
          words[homeRows + count] = rowOf[handle & slotMask];
        }
        // Without a branch, which would be mispredicted.
        count = (count + verdicts[id]) | 0;
      }
      // The empty set has no columns, so nothing is read or written for these.
      for (let at = count; (at & 31) !== 0; at++) words[handles + at] = words[homes + at] = list[at] = 0;
      words[entry + ENTRY_COUNT] = count - start;
      words[entry + ENTRY.position] = start;
      words[entry + ENTRY.handles] = 4 * (handles + start);
    }
    words[wordFor(PARAMETER.homes)] = 4 * homes;
    words[wordFor(PARAMETER.rows)] = 4 * homeRows;
    return count;
  }
}
