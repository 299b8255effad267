// How views and refs give a value that is read in parts, such as an array, in place of a copy.
import type { Template } from '@ordo-ecs/codegen';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { AnyComponent, Field } from '../schema/types.js';
import type { StoreLayers } from '../store/layers.js';
import type { Column } from '../tables/column.js';

/** The row that a set of views shows. */
export interface ViewCursor {
  readonly at: unknown;
  refuseWrite(component: AnyComponent, field: string): void;
  refuseValue(component: AnyComponent, field: Field, value: unknown): void;
}

/** `$columns[index]` is a field's numbers, its column or what `openView` made. */
export interface View {
  readonly $columns: readonly Column[];
  readonly $cursor: ViewCursor;
}

export interface ViewProperty {
  get(this: View): unknown;
  set(this: View, value: unknown): void;
}

/** What a ref holds. It is small because `reads` misses the processor's cache on each one. */
export interface RefState {
  readonly $entity: Entity;
}

/** The checks of one field of one component's refs. Each reports its own refusal. */
export interface RefChecks {
  readonly store: StoreLayers;
  readonly component: AnyComponent;
  readonly field: Field;
  readonly cache: { at(slot: number): RefState | undefined };
  /** The column to read. It throws if the ref is dead, and is undefined if a pass owns the value. */
  forRef(ref: RefState): Column | undefined;
  /** The column, if the field can be written. It reports nothing. */
  forWrite(entity: Entity): Column | undefined;
  /** Refuses a write through a ref that is dead. */
  checkRef(ref: RefState): Failure | undefined;
  checkWrite(entity: Entity, fits: boolean): Failure | undefined;
}

export interface Parts {
  readonly bindProperty: Template<(index: number) => ViewProperty>;
  openView(
    component: AnyComponent,
    field: Field,
    column: Column,
    cursor: ViewCursor,
    isWritable: boolean,
  ): object;
  /** Gives the getter of the field in refs. It also wraps `access.set`, so that what the getter gave keeps its values. */
  openRefs(
    checks: RefChecks,
    access: { set(entity: Entity, value: unknown): Status },
  ): (this: RefState) => unknown;
  /** The field's property in the ref of a resource. */
  openResource(component: AnyComponent, field: Field, column: Column, cursor: ViewCursor): PropertyDescriptor;
}

// Declared here because a kind is beneath the store.
declare module '../fields/kind.js' {
  interface Accessor {
    readonly parts?: Parts;
  }
}
