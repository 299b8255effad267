import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer, payloadOf, reserveScratch } from '@ordo-ecs/archetype/internal';
import type { Archetype, Edge, ListCopier, Storage, Table } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Term } from '@ordo-ecs/query';
import type { Stage } from '@ordo-ecs/query/internal';
import { objectColumns } from '../object-columns.js';
import type { ObjectColumn } from '../object-columns.js';
import type { Changes } from './changes.js';

/** An archetype that entities move to, shared by all the steps that lead there. */
export interface Destination {
  readonly archetype: Archetype;
  /** How many entities of this pass could arrive. */
  demand: number;
}

/**
 * What a transformer does to one source archetype. The values for source row `r` are staged in row `base + r`
 * of `table`: the target's spare rows, or the source's scratch table if the entities do not move.
 */
export class Transfer implements Stage {
  readonly source: Archetype;
  /** Undefined if the entities are destroyed or do not move. */
  readonly destination: Destination | undefined;
  readonly table: Table;
  /** The components whose values are staged. */
  readonly staged: readonly AnyComponent[];
  /** The place of the source among the matches. */
  index = 0;
  size = 0;
  base = 0;
  picked = new Int32Array(0);
  pickedCount = 0;
  private readonly store: Storage;
  private readonly target: Archetype;
  private readonly objects: readonly ObjectColumn[];
  /** The way out of the source: to the target, or to the empty set for entities that are destroyed. */
  private readonly edge: Edge | undefined;
  private readonly delivery: ListCopier | undefined;
  private readonly picks = new IntBuffer();

  constructor(store: Storage, changes: Changes, source: Archetype, destination: Destination | undefined) {
    const target = destination?.archetype ?? source;
    const staged = changes.added.filter((entry) => !entry.isTag && changes.replaces(entry, source.members));
    const exit = changes.despawns ? store.rows.empty : destination?.archetype;
    this.store = store;
    this.source = source;
    this.target = target;
    this.destination = destination;
    this.staged = staged;
    this.table = destination !== undefined || staged.length === 0 ? target : source.scratch;
    this.objects = objectColumns(staged, this.table);
    this.edge = exit && store.edges.edge(source, exit, staged);
    this.delivery = staged.length > 0 ? store.edges.delivery(this.table, target, staged) : undefined;
  }

  stages(term: Term): boolean {
    return this.staged.includes(term.component);
  }

  /** Sets out defaults for every row of the source. The target has reserved enough. */
  stage(): void {
    const { destination, target, staged, size } = this;
    if (staged.length === 0) return;
    if (destination === undefined) {
      reserveScratch(target, size);
    } else {
      this.store.rows.makeSpare(target, destination.demand);
      this.base += target.end;
    }
    for (let index = 0; index < staged.length; index++)
      this.table.fill(payloadOf(staged[index]), this.base, size);
  }

  /** Readies the list that `accept` adds to. */
  expectPicks(): void {
    this.picked = this.picks.reserve(this.size);
  }

  /** Accepts a row above all that have been accepted, unless it lacks a required value. */
  accept(row: number): Failure | undefined {
    const refusal = this.objects.length > 0 ? this.complete(row) : undefined;
    if (refusal === undefined) this.picked[this.pickedCount++] = row;
    return refusal;
  }

  /** Accepts the first `count` rows, which are complete. */
  acceptFirst(count: number): void {
    if (count < this.size) this.listFirst(count);
    this.pickedCount = count;
  }

  /** Runs the factories of every row. */
  completeAll(): void {
    if (this.objects.length > 0) for (let row = 0; row < this.size; row++) this.complete(row);
  }

  /** Applies the changes to the accepted entities. */
  commit(): void {
    const { destination, target, base, pickedCount } = this;
    if (pickedCount === 0) return;
    const picked = pickedCount === this.size ? null : this.picked;
    let first = 0;
    if (destination !== undefined) {
      this.store.rows.makeSpare(target, pickedCount);
      first = this.edge!.moveRows(pickedCount, picked, destination.demand === this.size);
      // With nothing rejected, the staged values are usually where they belong already.
      if (picked === null && base === first) return;
    }
    if (this.delivery === undefined) return;
    if (picked === null) this.listFirst(pickedCount);
    this.delivery.for(pickedCount)(this.picked, pickedCount, base, first);
  }

  /** Destroys the accepted entities, last first. */
  destroy(): void {
    const { pickedCount } = this;
    const { pool, rows } = this.store;
    if (pickedCount === 0) return;
    const picked = pickedCount === this.size ? null : this.picked;
    pool.releaseMany(this.source.entities, picked, pickedCount);
    this.edge!.moveRows(pickedCount, picked, true);
    rows.empty.count -= pickedCount;
  }

  /** Lets go of staged objects and strings that no entity took. Call it when every step is committed. */
  unstage(): void {
    if (this.delivery === undefined) return;
    const taken = this.destination === undefined ? 0 : this.target.end;
    this.table.dropReferences(Math.max(this.base, taken), this.base + this.size);
  }

  private listFirst(count: number): void {
    this.expectPicks();
    for (let row = 0; row < count; row++) this.picked[row] = row;
  }

  private complete(row: number): Failure | undefined {
    const { objects } = this;
    for (let index = 0; index < objects.length; index++) {
      const { field, column } = objects[index];
      if (field.object!.required && column.data[this.base + row] === undefined)
        return this.refuse(objects[index], row);
    }
    for (let index = 0; index < objects.length; index++) {
      const { field, column } = objects[index];
      const values = column.data as unknown[];
      if (values[this.base + row] === undefined) values[this.base + row] = field.object!.create!();
    }
    return undefined;
  }

  private refuse({ component, field }: ObjectColumn, row: number): Failure {
    const { pool, reporter } = this.store;
    const entity = this.source.entities[row] as Entity;
    const message = () =>
      `${component.name}.${field.name} is required, but is not set for ${pool.describe(entity)}. Set it before the entity is accepted.`;
    return reporter.misuse('transform_incomplete', message, { entity, component: component.name });
  }
}
