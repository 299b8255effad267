import { FAILURES } from '@ordo-ecs/core';
import { refuseValue } from '../components/payload.js';
import type { ColumnData } from '../fields/kind.js';
import type { AnyComponent, Field } from '../schema/types.js';
import { rowOf } from '../store/cells.js';
import type { Column } from '../tables/column.js';
import type { RefChecks, RefState, ViewCursor } from './parts.js';

/** Where a view or a ref finds one field's value. Reading `cursor.at` as a number throws once it is dead. */
export interface ArrayPlace {
  readonly component: AnyComponent;
  readonly field: Field;
  readonly column: { readonly data: ColumnData };
  readonly cursor: { readonly at: unknown };
  /** Reports why not, if the field cannot be written now. */
  mayWrite(): boolean;
  refuseValue(value: unknown): void;
}

export class ViewPlace implements ArrayPlace {
  readonly column: ArrayPlace['column'];
  readonly data: ColumnData;
  readonly cursor: ViewCursor;
  readonly component: AnyComponent;
  readonly field: Field;
  private readonly isWritable: boolean;

  constructor(
    component: AnyComponent,
    field: Field,
    column: ArrayPlace['column'],
    cursor: ViewCursor,
    isWritable: boolean,
  ) {
    // A field that is never assigned again is a constant to V8. Only a sparse column can be replaced under a view.
    this.data = column.data;
    this.column = component.storage === 'table' ? this : column;
    this.cursor = cursor;
    this.component = component;
    this.field = field;
    this.isWritable = isWritable;
  }

  mayWrite(): boolean {
    if (!this.isWritable) this.cursor.refuseWrite(this.component, this.field.name);
    return this.isWritable;
  }

  refuseValue(value: unknown): void {
    this.cursor.refuseValue(this.component, this.field, value);
  }
}

/** Numbers that an array view has to itself, once its field has been assigned others. */
export function ownPlace(former: ArrayPlace, data: ColumnData): ArrayPlace {
  const { component, field } = former;
  return {
    component,
    field,
    column: { data },
    cursor: { at: 0 },
    mayWrite: () => true,
    refuseValue: (value) => former.refuseValue(value),
  };
}

/** It makes the ref's checks at each use. */
export class RefPlace implements ArrayPlace {
  readonly column = this;
  readonly cursor = this;
  readonly component: AnyComponent;
  readonly field: Field;
  private readonly ref: RefState;
  private readonly checks: RefChecks;

  constructor(ref: RefState, checks: RefChecks) {
    this.component = checks.component;
    this.field = checks.field;
    this.ref = ref;
    this.checks = checks;
  }

  get data(): ColumnData {
    return this.requireColumn().data;
  }

  get at(): number {
    const { store, component } = this.checks;
    this.requireColumn();
    return rowOf(store, this.ref.$entity, component);
  }

  mayWrite(): boolean {
    const { ref, checks } = this;
    return (checks.checkRef(ref) ?? checks.checkWrite(ref.$entity, true)) === undefined;
  }

  refuseValue(value: unknown): void {
    const { store, component, field } = this.checks;
    refuseValue(store.reporter, component, field, value);
  }

  /** An array view has no way to give `undefined`, as a ref does when a pass owns its values. */
  private requireColumn(): Column {
    const { ref, checks } = this;
    return checks.forRef(ref) ?? checks.store.reporter.escalate(FAILURES.archetype_poisoned);
  }
}
