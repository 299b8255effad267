import type { Table } from '@ordo-ecs/archetype/internal';
import { THRESHOLDS } from '@ordo-ecs/codegen';
import { cellsDiffer } from './cells.js';
import { MARKER_LANES, bindMarker } from './marker.js';
import type { Marker } from './marker.js';
import type { Group, Source } from './source.js';

/** Finds the rows of one group that differ from what is known. It serves until either side is reallocated. */
export class Comparer {
  private readonly source: Source;
  private readonly group: Group;
  private readonly known: Table;
  private readonly entities: Int32Array;
  private readonly knownEntities: Int32Array;
  /** A bit for each row. They are all clear between calls. */
  private readonly marks: Int32Array;
  private markers: Marker[];
  private rowsUntilHot: number;

  constructor(source: Source, group: Group, known: Table) {
    this.source = source;
    this.group = group;
    this.known = known;
    this.entities = group.entities;
    this.knownEntities = known.entities;
    this.marks = new Int32Array((group.entities.length + 31) >> 5);
    this.rowsUntilHot = source.specialiser.threshold(THRESHOLDS.comparedRows);
    this.markers = this.bind(false);
  }

  get isCurrent(): boolean {
    return this.entities === this.group.entities && this.knownEntities === this.known.entities;
  }

  /** Writes the rows that differ to `rows` from `end` on, in ascending order, and returns the new end. */
  compare(rows: Int32Array, end: number): number {
    const { count } = this.group;
    const { marks } = this;
    if (this.rowsUntilHot >= 0 && (this.rowsUntilHot -= count) < 0) this.markers = this.bind(true);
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
    const entity = this.entities[row];
    const slot = entity & this.source.slotMask;
    if (entity !== this.knownEntities[slot]) return true;
    const { columns } = this.group;
    for (let index = 0; index < columns.length; index++) {
      if (cellsDiffer(columns[index], row, this.known.columns[index + 1], slot)) return true;
    }
    return false;
  }

  private bind(isHot: boolean): Marker[] {
    const { source, group, known, marks, entities } = this;
    const lanes = group.columns.map(({ lane }, index) => [lane, known.columns[index + 1].lane]);
    return Array.from({ length: Math.ceil(lanes.length / MARKER_LANES) || 1 }, (_, index) => {
      const own = lanes.slice(index * MARKER_LANES, (index + 1) * MARKER_LANES);
      const bind = isHot ? source.specialiser.copy(bindMarker) : bindMarker.shared;
      return Reflect.apply(bind, undefined, [
        marks,
        entities,
        known.entities,
        source.slotMask,
        own.length,
        ...own.flat(),
      ]);
    });
  }
}
