import { copyCells, resized } from '@ordo-ecs/archetype/internal';
import type { Archetype, Column, SparseSet } from '@ordo-ecs/archetype/internal';
import { Matcher } from '@ordo-ecs/query/internal';
import { cellsDiffer } from './cells.js';
import { Comparer } from './comparer.js';
import type { WatchRecords } from './records.js';
import type { Watched } from './source.js';

/** Finds the matches that differ from the known table, and copies them to the fresh one. It runs no user code. */
export class Stager {
  /** Their places, in query order. */
  places = new Int32Array(0);
  count = 0;
  /** How many matches are known already, changed or not. */
  stayers = 0;
  private readonly source: Watched;
  private readonly records: WatchRecords;
  private readonly stagesAll: boolean;
  private readonly matcher: Matcher;
  /** By watched component: its set, if it is sparse. */
  private readonly sets: readonly (SparseSet | undefined)[];
  private readonly hasSparseValues: boolean;
  private readonly comparers = new WeakMap<Archetype, Comparer>();
  /** The row that each staged entity came from. */
  private rows = new Int32Array(0);

  /** With `stagesAll`, every match is copied, because only a codec can tell which have changed. */
  constructor(source: Watched, records: WatchRecords, stagesAll: boolean) {
    this.source = source;
    this.records = records;
    this.stagesAll = stagesAll;
    this.matcher = new Matcher(source.store, source.selection);
    this.sets = source.components.map((component) => source.store.registry.sparseSetOf(component));
    this.hasSparseValues = this.sets.some((set) => set !== undefined);
  }

  run(): void {
    const { matcher, source, comparers } = this;
    const archetypes = matcher.open();
    this.count = this.stayers = 0;
    if (source.isLoose) {
      matcher.selectBySlot();
      return this.stageListed(source.store.rows.empty);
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

  /** Makes room for all that the matcher has selected. */
  private reserve(): void {
    const length = this.count + this.matcher.end - this.matcher.start;
    if (length <= this.places.length) return;
    this.places = resized(this.places, 2 * length);
    this.rows = new Int32Array(2 * length);
  }

  /** Compares an archetype's own columns, a block at a time. */
  private stageRows(archetype: Archetype): void {
    this.reserve();
    const { records, matcher, rows, places } = this;
    let comparer = this.comparers.get(archetype);
    if (comparer === undefined)
      this.comparers.set(archetype, (comparer = new Comparer(this.source, archetype, records)));
    const start = this.count;
    const end = (this.count = comparer.compare(rows, start));
    this.stayers += matcher.end - matcher.start;
    this.stageFound(archetype.entities, start, end);
    for (let index = 0; index < comparer.columns.length; index++) {
      copyCells(comparer.columns[index], rows, records.fresh.columns[index], places, start, end);
    }
  }

  /** A function of its own, for the reason that `Ledger.commit` gives. */
  private stageFound(entities: Int32Array, start: number, end: number): void {
    const { records, rows, places } = this;
    for (let index = start; index < end; index++) {
      places[index] = records.stage(entities[rows[index]]);
      if (records.isNew(places[index])) this.stayers--;
    }
  }

  /** Compares the selected entities of an archetype one by one, looking up their rows. */
  private stageListed(archetype: Archetype): void {
    this.reserve();
    const { records, sets, rows, places } = this;
    const { entities, start, end } = this.matcher;
    const { components, store } = this.source;
    const { slotMask, rowOf } = store.rows;
    const first = this.count;
    // For now `rows` has the place of each selected entity that seems unchanged, and 0 for the others.
    for (let index = start; index < end; index++) {
      const place = records.index.of(entities[index] & slotMask);
      const isKnown = records.known.entities[place] === entities[index];
      if (isKnown) this.stayers++;
      rows[index - start] = isKnown && !this.stagesAll ? place : 0;
    }
    for (let member = 0, next = 0; member < components.length; member++) {
      const columns = (sets[member]?.table ?? archetype).columnsOf(components[member])!;
      for (let field = 0; field < columns.length; field++)
        this.mark(columns[field], sets[member], records.known.columns[next++]);
    }
    for (let index = start; index < end; index++) {
      if (rows[index - start] === 0) places[this.count++] = records.stage(entities[index]);
    }
    for (let member = 0, next = 0; member < components.length; member++) {
      const set = sets[member];
      const columns = (set?.table ?? archetype).columnsOf(components[member])!;
      for (let index = first; index < this.count; index++) {
        const slot = records.fresh.entities[places[index]] & slotMask;
        rows[index] = set ? set.rowOf(slot) : rowOf[slot];
      }
      for (let field = 0; field < columns.length; field++) {
        copyCells(columns[field], rows, records.fresh.columns[next++], places, first, this.count);
      }
    }
  }

  private mark(now: Column, set: SparseSet | undefined, known: Column): void {
    const { rows } = this;
    const { entities, start, end } = this.matcher;
    const { slotMask, rowOf } = this.source.store.rows;
    for (let index = start; index < end; index++) {
      const slot = entities[index] & slotMask;
      const place = rows[index - start];
      if (place !== 0 && cellsDiffer(now, set ? set.rowOf(slot) : rowOf[slot], known, place))
        rows[index - start] = 0;
    }
  }
}
