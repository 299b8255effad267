import type { Entity } from '@ordo-ecs/entity';
import type { ColumnData } from '../fields/kind.js';
import type { Field } from '../schema/types.js';
import { SlotMap } from '../sparse/slot-marks.js';
import type { Follower } from '../sparse/slot-marks.js';
import type { StoreLayers } from '../store/layers.js';
import type { Registration } from '../store/registry.js';

/** One owned field in one world: where its cells are, and what they held when they were last looked at. */
export class Holding {
  readonly registration: Registration;
  readonly field: Field;
  /** By slot, for each entity that has the component. */
  readonly objects: SlotMap<unknown>;
  /** Each object that an entity owns (`true`), or that a running call may yet give to one (`false`). */
  readonly claims = new Map<unknown, boolean>();
  private readonly store: StoreLayers;

  constructor(store: StoreLayers, registration: Registration, field: Field, follower: Follower) {
    this.objects = new SlotMap(store.lifecycle.marks, follower);
    this.store = store;
    this.registration = registration;
    this.field = field;
  }

  get path(): string {
    return `${this.registration.component.name}.${this.field.name}`;
  }

  /** The column of the entity in a slot, or `undefined` if the slot has none with the component. */
  columnAt(slot: number): ColumnData | undefined {
    const { sparse, component } = this.registration;
    const table = sparse === undefined ? this.store.rows.homeOf(slot as Entity) : sparse.table;
    return sparse?.has(slot) === false ? undefined : table.columnsOf(component)?.[this.field.index].data;
  }

  rowAt(slot: number): number {
    return this.registration.sparse?.rowOf(slot) ?? this.store.rows.rowOf[slot];
  }

  /** The slot whose cell this is, or -1 if it is one where a pass stages a value. */
  slotOf(data: ColumnData, row: number): number {
    const { sparse, component } = this.registration;
    const { archetypes, slotMask } = this.store.rows;
    const { index } = this.field;
    if (sparse?.table.columnsOf(component)![index].data === data)
      return (sparse.pageOf.indexOf(row >> 5) << 5) | (row & 31);
    const home = archetypes.find((archetype) => archetype.columnsOf(component)?.[index].data === data);
    return home !== undefined && row < home.end ? home.entities[row] & slotMask : -1;
  }
}
