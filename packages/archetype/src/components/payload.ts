import { describeValue } from '@ordo-ecs/core';
import type { Failure, FailureEvent, Reporter } from '@ordo-ecs/core';
import { INVALID } from '../fields/kind.js';
import { namesOf } from '../schema/names.js';
import type { AnyComponent, Component, Field } from '../schema/types.js';
import type { Column } from '../tables/column.js';
import type { Table } from '../tables/table.js';

/** The rows of a component's model table. An entity that gains the component gets a copy of one of them. */
export const DEFAULTS = 0;
export const BATCH_VALUES = 1;
export const READ_VALUES = 2;

/** Marks a cell whose value is in the `READ_VALUES` row of the model columns, where V8 need not box it. */
export const IN_MODEL = /* @__PURE__ */ Symbol();

/** What components and the results of `with` share, so that neither is taken for an object of values. */
export abstract class BasePart {
  /** Inside the class its name is a constant, so V8 inlines the test, which it does not for an import. */
  static is(value: unknown): boolean {
    return value instanceof BasePart;
  }
}

function describeWrongValue({ name }: AnyComponent, field: Field, value: unknown): string {
  if (field.kind.advice && field.kind.toCell(value) !== INVALID) return field.kind.advice;
  const length = typeof value === 'object' ? (value as unknown[] | null)?.length : undefined;
  const size = typeof length === 'number' ? ` of length ${length}` : '';
  return `${name}.${field.name} takes ${field.kind.expected}, but got ${describeValue(value)}${size}.`;
}

export function refuseValue(
  reporter: Reporter,
  component: AnyComponent,
  field: Field,
  value: unknown,
): Failure {
  return reporter.misuse('invalid_value', () => describeWrongValue(component, field, value), {
    component: component.name,
  });
}

/** Runs the factory of an owned field, so that the running call answers for the object. */
export interface OwnedFactory {
  make(field: Field): unknown;
}

/** Completes a payload that has left out a field which has no plain default. */
export interface PayloadCompleter {
  /** Reports a required field that was left out, if there is one. */
  checkRequired(payload: Payload, reporter: Reporter): Failure | undefined;
  /** A copy in which factories have filled the object fields. */
  complete(payload: Payload, owners?: OwnedFactory): Payload;
}

// Declared here because a kind is beneath payloads.
declare module '../fields/kind.js' {
  interface FieldKind {
    readonly completer?: PayloadCompleter;
  }
}

/** One component's values, copied out of the caller's object. Writing them runs none of the caller's code. */
export class Payload extends BasePart {
  /** A component's `payload` is its defaults, and this points to itself, so any part gives its payload in one step. */
  readonly payload: Payload = this;
  readonly component: AnyComponent;
  /** For each field, its value as a column holds it, or `undefined` where it was left out. */
  readonly cells: unknown[];
  readonly model: readonly Column[] | undefined;
  /** Set if a field that has no plain default was left out, so that a new row needs `completed` first, or if one is owned. */
  completer: PayloadCompleter | undefined = undefined;
  /** Whether it is a component's own payload, which gives no values. */
  isBare = false;
  /** Why the values cannot be used. */
  private fault: [event: FailureEvent, message: string] | undefined = undefined;

  constructor(component: AnyComponent, model?: readonly Column[]) {
    super();
    this.component = component;
    this.cells = new Array<unknown>(component.fields.length);
    this.model = model;
  }

  get isSound(): boolean {
    return this.fault === undefined;
  }

  /** Copies `values` into a new payload, reading each property once. */
  read(values: unknown): this {
    if (typeof values !== 'object' || values === null || BasePart.is(values)) return this.reject(values);
    return this.copy(values) ? this : this.check(values);
  }

  /** Copies `values` to the cells. Returns whether they are known to be sound and whole: a number for each field. */
  copy(values: object): boolean {
    const { cells } = this;
    const { fields } = this.component;
    let isWhole = fields.length > 0;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = (cells[index] = (values as Record<string, unknown>)[field.name]);
      if (typeof value !== 'number' || field.kind.isNumber === false) isWhole = false;
    }
    return isWhole;
  }

  /** Checks and converts the cells that were just copied from `values`. */
  check(values: object): this {
    if (Array.isArray(values)) return this.reject(values);
    const { cells, component } = this;
    const { fields } = component;
    // A tag can keep none of the values that it is given.
    let lacksAny = fields.length === 0;
    this.fault = this.completer = undefined;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = cells[index];
      if (value === undefined || field.kind.owned) this.completer ??= field.kind.completer;
      if (value === undefined) {
        lacksAny = true;
      } else if (value !== IN_MODEL && (cells[index] = field.kind.toCell(value)) === INVALID) {
        this.fault = ['invalid_value', describeWrongValue(component, field, value)];
      }
    }
    if (lacksAny) this.fault ??= this.explainGap(values);
    return this;
  }

  /** Reports why the values cannot be used. Only for a payload that is not sound. */
  refuse(reporter: Reporter): Failure {
    const [event, message] = this.fault!;
    return reporter.misuse(event, () => message, { component: this.component.name });
  }

  /** Reports a required field that was left out, if there is one. */
  checkRequired(reporter: Reporter): Failure | undefined {
    return this.completer?.checkRequired(this, reporter);
  }

  /** Itself if no object field was left out, or else a copy in which factories have filled them. */
  completed(owners?: OwnedFactory): Payload {
    return this.completer?.complete(this, owners) ?? this;
  }

  /** Writes the values that it has to `row` of the columns from `first` on. */
  write(columns: readonly Column[], first: number, row: number): void {
    const { cells } = this;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (cell === IN_MODEL) columns[first + index].copyCell(this.model![index], READ_VALUES, row);
      else if (cell !== undefined) columns[first + index].write(row, cell);
    }
  }

  /** Gives `count` rows of a table these values, and defaults where a field is left out. */
  fill(table: Table, start: number, count: number): void {
    const { cells, component } = this;
    const columns = table.columnsOf(component)!;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] === undefined ? component.fields[index].initialCell : cells[index];
      columns[index].fill(cell, start, count);
    }
  }

  /** A field that is left out may be a misspelt one, or that of a ref which cannot be read now. */
  private explainGap(values: object): Payload['fault'] {
    const { name, fields, isTag, schema } = this.component as Component;
    if ((values as { $isPoisoned?: boolean }).$isPoisoned)
      return [
        'archetype_poisoned',
        `The ref given for ${name} belongs to an open pass. Use that pass's view.`,
      ];
    for (const key in values) {
      if (Object.hasOwn(schema, key)) continue;
      const advice = isTag
        ? 'it is a tag. Give it no values'
        : `its fields are ${namesOf(fields)}. Correct the name, or give every field`;
      return ['invalid_value', `${name} has no field ${describeValue(key)}; ${advice}.`];
    }
    return undefined;
  }

  private reject(values: unknown): this {
    const given = BasePart.is(values)
      ? 'a component or the result of with(). Add one component a call, and pass its values as they are'
      : describeValue(values);
    this.fault = [
      'invalid_value',
      `The values for ${this.component.name} must be an object of its fields, but are ${given}.`,
    ];
    return this;
  }
}
