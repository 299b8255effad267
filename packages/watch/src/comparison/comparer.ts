import type { Archetype, Column } from '@ordo-ecs/archetype/internal';
import { ROW_MASK, COMPARED_ROWS, share } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import { cellsDiffer } from './cells.js';
import { MARKER_LANES, bindArrayMarker, bindMarker } from './markers.js';
import type { Marker } from './markers.js';
import type { WatchRecords } from './records.js';
import type { Watched } from './source.js';

/** Finds the matches of one archetype that differ from what is known. It serves until either side is reallocated. */
export class Comparer {
  /** The archetype's column for each watched field. */
  readonly columns: readonly Column[];
  private readonly source: Watched;
  private readonly archetype: Archetype;
  private readonly filter: Watched['selection']['filter'];
  private readonly slotMask: number;
  private readonly records: WatchRecords;
  private readonly entities: Int32Array;
  private readonly knownEntities: Int32Array;
  private readonly pageOf: Int32Array;
  private readonly places: Int32Array;
  private readonly isFlat: boolean;
  /** A bit for each row. They are all clear between calls. */
  private readonly marks: Int32Array;
  private markers: Marker[];
  private rowsUntilHot: number;

  constructor(source: Watched, archetype: Archetype, records: WatchRecords) {
    this.columns = source.components.flatMap((component) => archetype.columnsOf(component)!);
    this.source = source;
    this.archetype = archetype;
    this.filter = source.selection.filter;
    this.slotMask = source.store.pool.slotMask;
    this.records = records;
    this.entities = archetype.entities;
    this.knownEntities = records.known.entities;
    this.pageOf = records.index.pageOf;
    this.places = records.index.places;
    this.isFlat = records.index.isFlat;
    this.marks = new Int32Array((archetype.reserved + 31) >> 5);
    this.rowsUntilHot = source.store.specialiser.threshold(COMPARED_ROWS);
    this.markers = this.bind(share);
  }

  get isCurrent(): boolean {
    const { known, index } = this.records;
    const isIndexed =
      this.pageOf === index.pageOf && this.places === index.places && this.isFlat === index.isFlat;
    return isIndexed && this.entities === this.archetype.entities && this.knownEntities === known.entities;
  }

  /** Writes the settled rows that differ to `rows` from `end` on, in ascending order, and returns the new end. */
  compare(rows: Int32Array, end: number): number {
    const { count } = this.archetype;
    const { marks } = this;
    if (this.rowsUntilHot >= 0 && (this.rowsUntilHot -= count) < 0)
      this.markers = this.bind(this.source.store.specialiser.copy);
    for (let index = 0; index < this.markers.length; index++) this.markers[index](count);
    for (let word = 0; word << 5 < count; word++) {
      for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
        const row = (word << 5) + 31 - Math.clz32(bits & -bits);
        if (this.differs(row)) rows[end++] = row;
      }
      marks[word] = 0;
    }
    return end;
  }

  private differs(row: number): boolean {
    const { columns, filter, records } = this;
    const entity = this.entities[row];
    const place = records.index.of(entity & this.slotMask);
    if (filter !== undefined && !filter.passes(entity, this.archetype)) return false;
    if (entity !== this.knownEntities[place]) return true;
    for (let index = 0; index < columns.length; index++) {
      if (cellsDiffer(columns[index], row, records.known.columns[index], place)) return true;
    }
    return false;
  }

  private bind(copy: Copy): Marker[] {
    const { records, marks, entities, pageOf, places, slotMask } = this;
    const pairs = this.columns.map(({ lane, stride }, index) => ({
      stride,
      lanes: [lane, records.known.columns[index].lane],
    }));
    const pages = this.isFlat ? null : pageOf;
    const scalars = pairs.filter(({ stride }) => stride === 1).map(({ lanes }) => lanes);
    const markers = Array.from(
      { length: Math.ceil(scalars.length / MARKER_LANES) || 1 },
      (_, index): Marker => {
        const own = scalars.slice(index * MARKER_LANES, (index + 1) * MARKER_LANES);
        const fixed = [marks, entities, this.knownEntities, pages, places, slotMask, ROW_MASK, own.length];
        return Reflect.apply(copy(bindMarker), undefined, [...fixed, ...own.flat()]);
      },
    );
    for (const { stride, lanes } of pairs) {
      if (stride > 1)
        markers.push(
          copy(bindArrayMarker)(marks, entities, pageOf, places, slotMask, stride, lanes[0], lanes[1]),
        );
    }
    return markers;
  }
}
