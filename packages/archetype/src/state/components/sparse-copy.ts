import type { Failure } from '@ordo-ecs/core';
import type { ReferenceKeeper, StateCopy } from '@ordo-ecs/state';
import type { SparseSet } from '../../sparse/sparse-set.js';
import type { StoreLayers } from '../../store/layers.js';
import { IntBuffer } from '../../tables/int-buffer.js';
import { Table } from '../../tables/table.js';
import { RowNumbers, copyCells } from '../rows/cells.js';
import { RowsCopy } from '../rows/rows-copy.js';
import { reserveMembers } from './sparse-members.js';

/** A captured sparse component. It holds only the members' values, so it costs what they do and not their pages. */
export class SparseCopy implements StateCopy {
  private readonly store: StoreLayers;
  private readonly set: SparseSet;
  /** The members in slot order. Their strings and objects only pass through it, to and from `references`. */
  private readonly packed: Table;
  private readonly references: RowsCopy;
  private readonly rows = new IntBuffer();
  private readonly places = new RowNumbers();
  private count = 0;

  constructor(store: StoreLayers, set: SparseSet) {
    this.store = store;
    this.set = set;
    this.packed = new Table([set.component]);
    this.references = new RowsCopy([set.component]);
  }

  allocate(): void {
    const { count } = this.set;
    const { packed } = this;
    this.rows.reserve(count);
    this.places.upTo(count);
    if (count > packed.reserved) packed.resizeOrThrow(Math.max(count, 2 * packed.reserved), this.count);
  }

  capture(keeper: ReferenceKeeper): void {
    const { set, packed } = this;
    const { slotMask } = this.store.pool;
    const count = (this.count = set.count);
    const rows = this.rows.data;
    set.list(packed.entities);
    if (packed.columns.length === 0) return;
    for (let place = 0; place < count; place++) rows[place] = set.rowOf(packed.entities[place] & slotMask);
    for (let index = 0; index < packed.columns.length; index++) {
      copyCells(set.table.columns[index], rows, packed.columns[index], this.places.upTo(count), 0, count);
    }
    this.references.captureReferences(packed, count, keeper);
    packed.dropReferences(0, count);
  }

  reserve(): Failure | undefined {
    return reserveMembers(this.store, this.set, this.packed.entities, this.count);
  }

  /** The set must have been cleared. */
  commit(): void {
    const { set, packed, count } = this;
    if (count === 0) return;
    const rows = this.rows.data;
    const places = this.places.upTo(count);
    set.addMany(packed.entities, places, count, rows, false);
    this.references.restore(packed);
    for (let index = 0; index < packed.columns.length; index++) {
      copyCells(packed.columns[index], places, set.table.columns[index], rows, 0, count);
    }
    packed.dropReferences(0, count);
  }
}
