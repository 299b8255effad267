import { describeValue } from '@ordo-ecs/core';
import type { Failure, Reporter } from '@ordo-ecs/core';
import { INVALID } from '../fields/kind.js';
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

export function refuseValue(
  reporter: Reporter,
  { name }: AnyComponent,
  field: Field,
  value: unknown,
): Failure {
  const given = (value as unknown[] | undefined)?.length;
  const size = typeof value === 'object' && typeof given === 'number' ? ` of length ${given}` : '';
  const message = () =>
    `${name}.${field.name} takes ${field.kind.expected}, but got ${describeValue(value)}${size}.`;
  return reporter.misuse('invalid_value', message, { component: name });
}

/** Reports why some values cannot be used. */
type Fault = (reporter: Reporter) => Failure;

const wrongValue =
  (component: AnyComponent, field: Field, value: unknown): Fault =>
  (reporter) =>
    refuseValue(reporter, component, field, value);

const invalid =
  ({ name }: AnyComponent, message: string): Fault =>
  (reporter) =>
    reporter.misuse('invalid_value', () => message, { component: name });

const poisonedRef =
  ({ name }: AnyComponent): Fault =>
  (reporter) =>
    reporter.misuse(
      'archetype_poisoned',
      () => `The ref given for ${name} belongs to an open pass. Use that pass's view.`,
    );

function unknownKey(component: AnyComponent, key: string): Fault {
  const names = component.fields.map(({ name }) => name).join(', ');
  const advice = component.isTag
    ? 'it is a tag. Give it no values'
    : `its fields are ${names}. Correct the name, or give every field`;
  return invalid(component, `${component.name} has no field ${describeValue(key)}; ${advice}.`);
}

/** One component's values, copied out of the caller's object. Writing them runs none of the caller's code. */
export class Payload extends BasePart {
  /** A component's `payload` is its defaults, and this points to itself, so any part gives its payload in one step. */
  readonly payload: Payload = this;
  readonly component: AnyComponent;
  /** For each field, its value as a column holds it, or `undefined` where it was left out. */
  readonly cells: unknown[];
  readonly model: readonly Column[] | undefined;
  /** Whether a field that has no plain default was left out, so that a new row needs `completed` first. */
  lacksObjects = false;
  /** Whether it is a component's own payload, which gives no values. */
  isBare = false;
  private fault: Fault | undefined = undefined;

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
    this.fault = undefined;
    this.lacksObjects = false;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = cells[index];
      if (value === undefined) {
        lacksAny = true;
        this.lacksObjects ||= field.required || field.object !== undefined;
      } else if (value !== IN_MODEL && (cells[index] = field.kind.toCell(value)) === INVALID) {
        this.fault = wrongValue(component, field, value);
      }
    }
    if (lacksAny) this.fault ??= this.explainGap(values);
    return this;
  }

  /** Reports why the values cannot be used. Only for a payload that is not sound. */
  refuse(reporter: Reporter): Failure {
    return this.fault!(reporter);
  }

  /** Reports a required field that was left out, if there is one. */
  checkRequired(reporter: Reporter): Failure | undefined {
    const { component, cells } = this;
    const field = component.fields.find(({ required, index }) => required && cells[index] === undefined);
    if (field === undefined) return undefined;
    const message = `${component.name}.${field.name} is required. Give it a value${field.object ? ', or a create option' : ''}.`;
    return invalid(component, message)(reporter);
  }

  /** Itself if no object field was left out, or else a copy in which factories have filled them. */
  completed(): Payload {
    if (!this.lacksObjects) return this;
    const copy = new Payload(this.component, this.model);
    for (const { object, index } of this.component.fields) {
      const cell = this.cells[index];
      copy.cells[index] = cell === undefined ? object?.create?.() : cell;
    }
    return copy;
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
  private explainGap(values: object): Fault | undefined {
    const { component } = this;
    if ((values as { $isPoisoned?: boolean }).$isPoisoned) return poisonedRef(component);
    for (const key in values) {
      const isKnown = Object.hasOwn((component as Component).schema, key);
      if (!isKnown) return unknownKey(component, key);
    }
    return undefined;
  }

  private reject(values: unknown): this {
    const { name } = this.component;
    const given =
      values instanceof BasePart
        ? 'a component or the result of with(). Add one component a call, and pass its values as they are'
        : describeValue(values);
    this.fault = invalid(
      this.component,
      `The values for ${name} must be an object of its fields, but are ${given}.`,
    );
    return this;
  }
}
