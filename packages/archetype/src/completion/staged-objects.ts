import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { AnyComponent } from '../schema/types.js';
import type { Store } from '../store/store.js';
import type { Column } from '../tables/column.js';
import type { Table } from '../tables/table.js';
import type { Additions, CompleteRow, Matches, PassCompleter } from './completer.js';
import { entriesOf, makeObject } from './entries.js';
import type { ComponentField } from './entries.js';

interface StagedField extends ComponentField {
  readonly column: Column;
}

/** The object fields and the required fields that one transformer adds. */
export class StagedObjects implements PassCompleter {
  private readonly store: Store;
  private readonly label: string;
  private readonly inserted: readonly AnyComponent[];
  private readonly required: readonly ComponentField[];

  constructor(store: Store, label: string, { added, inserted }: Additions) {
    this.store = store;
    this.label = label;
    this.inserted = inserted;
    this.required = entriesOf(added).filter(({ field }) => field.required);
  }

  checkRun(matches: Matches): Failure | undefined {
    const { required } = this;
    for (let index = 0; index < required.length; index++) {
      if (this.isGainedByAny(required[index].component, matches)) return this.refuseRun(required[index]);
    }
    return undefined;
  }

  forStage(staged: readonly AnyComponent[], table: Table): CompleteRow | undefined {
    const fields = entriesOf(staged).map(({ component, field }) => ({
      component,
      field,
      column: table.columnsOf(component)![field.index],
    }));
    return fields.length > 0 ? (entity, row) => this.complete(fields, entity, row) : undefined;
  }

  private complete(fields: readonly StagedField[], entity: Entity, row: number): Failure | undefined {
    for (let at = 0; at < fields.length; at++) {
      if (fields[at].field.required && this.isUnset(fields[at], entity, row))
        return this.refuseUnset(fields[at], entity);
    }
    for (let at = 0; at < fields.length; at++) {
      const { field, column } = fields[at];
      if (this.isUnset(fields[at], entity, row))
        (column.data as unknown[])[row] = makeObject(field, this.store.owners);
    }
    for (let at = 0; at < fields.length; at++) {
      const { component, field, column } = fields[at];
      const value = column.data[row];
      if (field.object !== undefined || value === field.initialCell) continue;
      const refusal = this.store.registry.find(component)!.sparse!.rules!.accept(entity, value);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  private isUnset({ component, field, column }: StagedField, entity: Entity, row: number): boolean {
    return (
      column.data[row] === field.initialCell &&
      (component.storage === 'table' || this.isGained(component, entity))
    );
  }

  /** An entity that has a component which is only ensured keeps its own values. */
  private isGained(component: AnyComponent, entity: Entity): boolean {
    return this.inserted.includes(component) || !this.store.has(entity, component);
  }

  private isGainedByAny(component: AnyComponent, matches: Matches): boolean {
    const archetypes = matches.open();
    for (let index = 0; index < archetypes.length; index++) {
      const isKept = archetypes[index].members.has(component) && !this.inserted.includes(component);
      if (isKept || !matches.select(archetypes[index])) continue;
      for (let at = matches.start; at < matches.end; at++) {
        if (this.isGained(component, matches.entities[at] as Entity)) return true;
      }
    }
    return false;
  }

  private refuseRun({ component: { name }, field }: ComponentField): Failure {
    const message = () =>
      `run() of ${this.label} cannot set the required ${name}.${field.name}. Use each(), and set it there.`;
    return this.store.reporter.misuse('transform_incomplete', message, { component: name });
  }

  private refuseUnset({ component: { name }, field }: ComponentField, entity: Entity): Failure {
    const { pool, reporter } = this.store;
    const message = () =>
      `${name}.${field.name} is required, but is not set for ${pool.describe(entity)}. Set it before the entity is accepted.`;
    return reporter.misuse('transform_incomplete', message, { entity, component: name });
  }
}
