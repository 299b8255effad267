import { type Archetype, IntBuffer, type SparseSet } from '@ordo-ecs/archetype/internal';
import { ENTRY_COUNT, type Slab } from '@ordo-ecs/kernel/internal';
import type { LoopContext, Selection } from '@ordo-ecs/query/internal';
import { isPlace } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import { ENTRY, type Layout, PARAMETER, wordFor } from '../lowering/layout.js';
import { type Supply, wordIn, WORK } from './workspace.js';

/** Visiting a member of a sparse set through a list costs about as much as testing this many rows (game). */
const ROWS_PER_MEMBER = 6;
/** With more holes than one for so many entities, visiting them would soon cost more than packing the rows (game). */
const ENTITIES_PER_HOLE = 8;
/** Up to so many words, a loop is faster than a call that copies them (packed_5). */
const SHORT_COPY = 16;

/** Each entry's positions start at a multiple of 32, so that its bits in a column are whole words. */
export const padded = (rows: number): number => (rows + 31) & ~31;

/**
 * What a run visits: first a list of entities in slot order, and then the rows of each archetype, as they are. The list
 * has the members of a rare sparse component that the terms require, or else the entities that have no row.
 *
 * ```text
 * | nowhere | listed handles | their archetypes | their rows | the list's entry | an entry for each archetype |
 * ```
 */
export class Visits implements Supply {
  /** The matching archetypes. */
  archetypes: readonly Archetype[] = [];
  /** The most entities that the list can hold in this run, and how many it does hold. */
  limit = 0;
  listed = 0;
  /** The listed handles. */
  readonly list = new IntBuffer();
  /** How many positions the run has, and the most rows in one archetype. */
  positions = 0;
  mostRows = 0;
  /** Whether any archetype has holes, which another loop may close. */
  hasHoles = false;
  /** The addresses of the archetypes' entries, which the list's comes just before, and of their end. */
  rowEntries = 0;
  entriesEnd = 0;
  private readonly context: LoopContext;
  private readonly selection: Selection;
  private readonly layout: Layout;
  private readonly entryWords: number;
  /** Whether an archetype may lack columns that programs write, which are then all at `nowhere`. */
  private readonly mayLackColumns: boolean;
  private driver: SparseSet | undefined = undefined;
  /** An entry for each matching archetype. */
  private entries = new Int32Array(0);

  constructor(context: LoopContext, selection: Selection, { nodes }: Plan, layout: Layout) {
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
    return this.selection.filter !== undefined || this.selection.includes(this.context.store.rows.empty);
  }

  /** Starts a run. It may pack rows. */
  open(): void {
    const { selection } = this;
    const archetypes = (this.archetypes = selection.archetypes());
    if (archetypes.length * this.entryWords !== this.entries.length) this.resize();
    this.driver = selection.chooseDriver(ROWS_PER_MEMBER);
    this.limit = this.driver === undefined ? selection.bareCount() : this.driver.count;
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
    return this.nowhereWords() + 3 * padded(this.limit) + this.entryWords + this.entries.length;
  }

  lay(words: Int32Array, start: number): void {
    const { entries } = this;
    const list = start + this.nowhereWords();
    const first = list + 3 * padded(this.limit) + this.entryWords;
    words[wordFor(PARAMETER.nowhere)] = start << 2;
    this.listed = this.limit === 0 ? 0 : this.layList(words, list, first - this.entryWords);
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

  /** Lists the entities that are in a matching archetype, and returns how many there are. */
  private layList(words: Int32Array, handles: number, entry: number): number {
    const { limit } = this;
    const { rows } = this.context.store;
    const { archetypeOf, rowOf, slotMask } = rows;
    const { verdicts } = this.selection;
    const homes = handles + padded(limit);
    const homeRows = homes + padded(limit);
    const findsRows = this.layout.own.size > 0;
    const list = this.list.reserve(limit);
    if (this.driver === undefined) rows.listEmpty(list);
    else this.driver.list(list);
    let count = 0;
    for (let index = 0; index < limit; index++) {
      const handle = list[index];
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
    for (let index = count; (index & 3) !== 0; index++) words[handles + index] = words[homes + index] = 0;
    words[wordFor(PARAMETER.homes)] = 4 * homes;
    words[wordFor(PARAMETER.rows)] = 4 * homeRows;
    words[entry + ENTRY_COUNT] = count;
    words[entry + ENTRY.position] = 0;
    words[entry + ENTRY.handles] = 4 * handles;
    return count;
  }
}
