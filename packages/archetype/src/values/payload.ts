import { describeValue } from '@ordo-ecs/core';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { AnyComponent, Field } from '../schema/types.js';
import type { Column } from '../tables/column.js';

/** The rows of a component's model table. An entity that gains the component gets a copy of one of them. */
export const DEFAULTS = 0;
export const BATCH_VALUES = 1;
export const READ_VALUES = 2;

/** Marks a cell whose value is in the reader row of the model columns, where V8 need not box it. */
export const IN_MODEL = /* @__PURE__ */ Symbol();

const SOUND = -1;
const SPREAD_REF = -2;
const POISONED_REF = -3;

export function refuseValue(
  reporter: Reporter,
  { name }: AnyComponent,
  field: Field,
  value: unknown,
): Failure {
  const message = () => `${name}.${field.name} takes a ${field.jsType}, but got ${describeValue(value)}.`;
  return reporter.misuse('invalid_value', message, { component: name });
}

/** One component's values, copied out of the caller's object. Writing them runs none of the caller's code. */
export class Payload {
  /** Itself. A component's `payload` is its defaults, so any part gives its payload in one step. */
  readonly payload: Payload = this;
  readonly component: AnyComponent;
  /** A value for each field, or `undefined` where it was left out. */
  readonly cells: unknown[];
  readonly model: readonly Column[] | undefined;
  /** The index of a field with a value of the wrong type, a code from above, or what was given in place of an object. */
  private fault: number | string = SOUND;
  /** Whether an object field was left out, so that a new row needs `completed` first. */
  lacksObjects = false;
  /** Whether it is a component's own payload, which gives no values. */
  isBare = false;

  constructor(component: AnyComponent, model?: readonly Column[]) {
    this.component = component;
    this.cells = new Array<unknown>(component.fields.length);
    this.model = model;
  }

  get isSound(): boolean {
    return this.fault === SOUND;
  }

  /** Copies `values` into a new payload, reading each property once. */
  read(values: unknown): this {
    if (typeof values !== 'object' || values === null) return this.reject(values);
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
      if (typeof value !== 'number' || field.jsType !== 'number') isWhole = false;
    }
    return isWhole;
  }

  /** Judges the cells that were just copied from `values`. */
  check(values: object): this {
    if (Array.isArray(values)) return this.reject(values);
    const { cells } = this;
    const { fields } = this.component;
    let lacksAny = false;
    this.fault = SOUND;
    this.lacksObjects = false;
    for (let index = 0; index < fields.length; index++) {
      const { jsType } = fields[index];
      const cell = cells[index];
      if (cell === undefined) {
        lacksAny = true;
        this.lacksObjects ||= jsType === undefined;
      } else if (cell !== IN_MODEL && jsType !== undefined && typeof cell !== jsType) {
        this.fault = index;
      }
    }
    if (lacksAny && '$refEntity' in values) {
      // A ref keeps this flag and its fields on its prototype, so a spread of one has neither.
      const isReadable = (values as { $refIsReadable?: boolean }).$refIsReadable;
      if (!isReadable) this.fault = isReadable === undefined ? SPREAD_REF : POISONED_REF;
    }
    return this;
  }

  private reject(values: unknown): this {
    this.fault = describeValue(values);
    return this;
  }

  /** Reports why the values cannot be used. Only for a payload that is not sound. */
  refuse(reporter: Reporter): Failure {
    const { component, fault } = this;
    if (fault === POISONED_REF) {
      const message = () =>
        `The ref given for ${component.name} belongs to an open pass. Use that pass's view.`;
      return reporter.misuse('archetype_poisoned', message);
    }
    if (typeof fault === 'number' && fault >= 0)
      return refuseValue(reporter, component, component.fields[fault], this.cells[fault]);
    const message = () =>
      fault === SPREAD_REF
        ? `A spread ref holds no values for ${component.name}. Pass the ref itself, or name its fields.`
        : `The values for ${component.name} must be an object of its fields, but are ${fault}.`;
    return reporter.misuse('invalid_value', message, { component: component.name });
  }

  /** Reports a required field that was left out, if there is one. */
  checkRequired(reporter: Reporter): Failure | undefined {
    const { component, cells } = this;
    const field = component.fields.find(
      ({ object, index }) => object?.required && cells[index] === undefined,
    );
    if (field === undefined) return undefined;
    const message = () => `${component.name}.${field.name} is required. Give it a value, or a create option.`;
    return reporter.misuse('invalid_value', message, { component: component.name });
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
}
