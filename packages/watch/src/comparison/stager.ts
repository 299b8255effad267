import { IntBuffer, copyCells } from '@ordo-ecs/archetype/internal';
import type { Archetype, Column, SparseSet, Table } from '@ordo-ecs/archetype/internal';
import { Matcher } from '@ordo-ecs/query/internal';
import { cellsDiffer } from './cells.js';
import { Comparer } from './comparer.js';
import type { Source } from './source.js';

/** Finds the matches that differ from the known table, and copies them to the fresh one. It runs no user code. */
export class Stager {
  /** Their slots, in query order. */
  readonly slots = new IntBuffer();
  count = 0;
  /** How many matches are known already, changed or not. */
  stayers = 0;
  private readonly source: Source;
  private readonly known: Table;
  private readonly fresh: Table;
  private readonly stagesAll: boolean;
  private readonly matcher: Matcher;
  /** By watched component: its set, if it is sparse. */
  private readonly sets: readonly (SparseSet | undefined)[];
  private readonly hasSparseValues: boolean;
  private readonly comparers = new WeakMap<Archetype, Comparer>();
  /** The row that each staged entity came from. */
  private readonly rows = new IntBuffer();

  /** With `stagesAll`, every match is copied, because only a codec can tell which have changed. */
  constructor(source: Source, known: Table, fresh: Table, stagesAll: boolean) {
    this.source = source;
    this.known = known;
    this.fresh = fresh;
    this.stagesAll = stagesAll;
    this.matcher = new Matcher(source.store, source.selection);
    this.sets = source.components.map((component) => source.store.registry.sparseSetOf(component));
    this.hasSparseValues = this.sets.some((set) => set !== undefined);
  }

  run(): void {
    const { matcher, source, comparers } = this;
    const { rows } = source.store;
    const archetypes = matcher.open();
    this.count = this.stayers = 0;
    let most = 0;
    for (let index = 0; index < archetypes.length; index++) most += archetypes[index].count;
    if (most > 0 && source.store.pool.used > this.known.reserved) this.grow();
    this.slots.reserve(most);
    this.rows.reserve(most);
    if (source.isLoose) {
      matcher.selectBySlot();
      return this.stageListed(rows.empty);
    }
    const isListed = this.stagesAll || this.hasSparseValues || matcher.driver !== undefined;
    for (let index = 0; index < archetypes.length; index++) {
      const archetype = archetypes[index];
      if (comparers.get(archetype)?.isCurrent === false) comparers.delete(archetype);
      if (!matcher.select(archetype)) continue;
      if (isListed || archetype.id === 0) this.stageListed(archetype);
      else this.stageRows(archetype);
    }
  }

  /** Compares an archetype's own columns, a block at a time. */
  private stageRows(archetype: Archetype): void {
    const { known, fresh, matcher } = this;
    const { slotMask } = this.source.store.pool;
    const rows = this.rows.data;
    const slots = this.slots.data;
    let comparer = this.comparers.get(archetype);
    if (comparer === undefined)
      this.comparers.set(archetype, (comparer = new Comparer(this.source, archetype, known)));
    const start = this.count;
    const end = (this.count = comparer.compare(rows, start));
    this.stayers += matcher.end - matcher.start;
    for (let index = start; index < end; index++) {
      const entity = archetype.entities[rows[index]];
      const slot = (slots[index] = entity & slotMask);
      fresh.entities[slot] = entity;
      if (known.entities[slot] !== entity) this.stayers--;
    }
    for (let index = 0; index < comparer.columns.length; index++) {
      copyCells(comparer.columns[index], rows, fresh.columns[index + 1], slots, start, end);
    }
  }

  /** Compares the selected entities of an archetype one by one, looking up their rows. */
  private stageListed(archetype: Archetype): void {
    const { known, fresh, sets } = this;
    const { entities, start, end } = this.matcher;
    const { components, store } = this.source;
    const { slotMask, rowOf } = store.rows;
    const slots = this.slots.data;
    const first = this.count;
    // An entity is marked by its fresh handle, which is 0 while it seems unchanged.
    for (let index = start; index < end; index++) {
      const slot = entities[index] & slotMask;
      const isKnown = known.entities[slot] === entities[index];
      if (isKnown) this.stayers++;
      fresh.entities[slot] = isKnown && !this.stagesAll ? 0 : entities[index];
    }
    for (let member = 0, next = 1; !this.stagesAll && member < components.length; member++) {
      const columns = (sets[member]?.table ?? archetype).columnsOf(components[member])!;
      for (let field = 0; field < columns.length; field++)
        this.mark(columns[field], sets[member], known.columns[next++]);
    }
    for (let index = start; index < end; index++) {
      if (fresh.entities[entities[index] & slotMask] !== 0) slots[this.count++] = entities[index] & slotMask;
    }
    const rows = this.rows.data;
    for (let member = 0, next = 1; member < components.length; member++) {
      const set = sets[member];
      const columns = (set?.table ?? archetype).columnsOf(components[member])!;
      for (let index = first; index < this.count; index++)
        rows[index] = set ? set.rowOf(slots[index]) : rowOf[slots[index]];
      for (let field = 0; field < columns.length; field++) {
        copyCells(columns[field], rows, fresh.columns[next++], slots, first, this.count);
      }
    }
  }

  private mark(now: Column, set: SparseSet | undefined, known: Column): void {
    const { entities, start, end } = this.matcher;
    const { slotMask, rowOf } = this.source.store.rows;
    const marked = this.fresh.entities;
    for (let index = start; index < end; index++) {
      const slot = entities[index] & slotMask;
      if (cellsDiffer(now, set ? set.rowOf(slot) : rowOf[slot], known, slot)) marked[slot] = entities[index];
    }
  }

  private grow(): void {
    const { known, fresh, source } = this;
    const { used, capacity } = source.store.pool;
    const rows = Math.min(Math.max(used, 2 * known.reserved, 16), capacity);
    if (!fresh.resize(rows, 0) || !known.resize(rows, known.reserved)) {
      throw new RangeError(`Out of memory for ${rows} rows of ${source.label}.`);
    }
  }
}
