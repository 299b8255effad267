import type { AnyComponent, Component, EnumType, Field, NumberType, Schema } from '@ordo-ecs/archetype';
import { namesOf, requireComponent } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { choiceOption, describeValue, setupError } from '@ordo-ecs/core';
import { makeTerm } from '@ordo-ecs/query/internal';
import type { Access } from '@ordo-ecs/query/internal';
import type { Order } from './listing/ordered-matcher.js';
import { Ordering } from './listing/ordering.js';
import type { OrderTerm } from './listing/ordering.js';
import { FieldOrder } from './sorting/field-order.js';
import type { SortKey } from './sorting/field-order.js';

/** The names of a schema's numeric and enum fields. */
export type OrderField<S extends Schema> = string extends keyof S
  ? string
  : { [K in keyof S & string]: S[K] extends NumberType | EnumType ? K : never }[keyof S & string];

export class FieldOrdering extends Ordering implements SortKey {
  readonly component: AnyComponent;
  readonly field: Field;
  readonly sign: number;
  readonly variant: number;

  constructor(component: AnyComponent, field: Field, isDescending: boolean) {
    super(`orderBy(${component.name}, '${field.name}'${isDescending ? ", 'descending'" : ''})`);
    this.component = component;
    this.field = field;
    this.sign = isDescending ? -1 : 1;
    this.variant = this.sign * (field.index + 1);
  }

  protected orderFor(store: Store, access: Access): Order {
    return new FieldOrder(store, access, this);
  }
}

const isKey = ({ type, kind }: Field) => type === 'enum' || (kind.isNumber && type !== 'entity');

/** Requires `C`, and sets the order of a loop to that of a field when the loop starts. Ties go by slot, and NaN comes last. */
export function orderBy<S extends Schema>(
  component: Component<S>,
  field: OrderField<S>,
  direction?: 'ascending' | 'descending',
): OrderTerm;
export function orderBy(component: AnyComponent, name: string, direction = 'ascending'): OrderTerm {
  const keys = requireComponent(component, 'orderBy()').fields.filter(isKey);
  const field = keys.find((each) => each.name === name);
  if (field === undefined) {
    const choices = keys.length > 0 ? `has ${namesOf(keys)}` : 'has none';
    throw setupError(
      `orderBy() takes a numeric or enum field, of which ${component.name} ${choices}, but got ${describeValue(name)}.`,
    );
  }
  choiceOption('The direction of orderBy()', direction, ['ascending', 'descending']);
  const extension = new FieldOrdering(component, field, direction === 'descending');
  return { ...makeTerm<OrderTerm>('orderBy', [component], 'all'), extension };
}
