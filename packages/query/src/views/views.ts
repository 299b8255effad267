import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { closedPrototype, completerOf, namesOf, obtain, refuseProperty } from '@ordo-ecs/archetype/internal';
import type { Column, Store, View } from '@ordo-ecs/archetype/internal';
import { fieldProperty } from './accessors.js';
import type { FieldProperty } from './accessors.js';
import type { Cursor } from './cursor.js';

/** A staged view shows a row that is not yet an entity's, where an unset object field is made on first read. */
export type ViewKind = 'read' | 'write' | 'staged';

/** The prototype of a component's views or refs. They print their values, and refuse a field that it lacks. */
export function recordPrototype({ name, fields }: AnyComponent): object {
  function toPlain(this: Record<string, unknown>): object {
    return Object.fromEntries(fields.map((field) => [field.name, this[field.name]]));
  }
  return closedPrototype(toPlain, {
    set: refuseProperty((key) => `${name} has no field ${key}; its fields are ${namesOf(fields)}.`),
  });
}

export function addFields<T>(
  target: T,
  fields: readonly Field[],
  descriptors: readonly PropertyDescriptor[],
): T {
  for (let index = 0; index < fields.length; index++)
    Object.defineProperty(target, fields[index].name, descriptors[index]);
  return target;
}

type MakeView = (columns: readonly Column[], cursor: Cursor, isExposed: boolean) => object;

/**
 * Makes one kind of view of a component. A callback meets one shape in every archetype.
 *
 * A view that is exposed has its fields as own properties, so that a spread copies them. Any other inherits them,
 * which is several times as fast in Safari and Firefox (the `move_closure` benchmark).
 */
function viewMaker(component: AnyComponent, kind: ViewKind, properties: readonly FieldProperty[]): MakeView {
  const { fields } = component;
  const descriptors = fields.map(({ name, index, object }) => {
    const { get, set } = properties[index];
    const descriptor = { enumerable: true, get, set };
    const create = object?.create;
    if (kind === 'read') {
      descriptor.set = function (this: View) {
        this.$cursor.refuseWrite(component, name);
      };
    } else if (kind === 'staged' && create !== undefined) {
      descriptor.get = function (this: View) {
        if (get.call(this) === undefined) set.call(this, create());
        return get.call(this);
      };
    }
    return descriptor;
  });
  const prototype = recordPrototype(component);
  const withFields = addFields(Object.create(prototype), fields, descriptors);
  return (columns, cursor, isExposed) => {
    const view = Object.defineProperty(Object.create(isExposed ? prototype : withFields), '$cursor', {
      value: cursor,
    });
    let shared: object[] | undefined;
    for (let index = 0; index < properties.length; index++) {
      const { key, open } = properties[index];
      const value = open(columns[index], cursor, kind !== 'read');
      if (key === undefined) (shared ??= [...columns])[index] = value;
      else Object.defineProperty(view, key, { value });
    }
    if (shared !== undefined) Object.defineProperty(view, '$columns', { value: shared });
    return isExposed ? addFields(view, fields, descriptors) : view;
  };
}

/** Each kind is made when it is first used. */
function viewMakers(component: AnyComponent, store: Store): (kind: ViewKind) => MakeView {
  const { fields } = component;
  const makers: Partial<Record<ViewKind, MakeView>> = {};
  const properties = fields.map((field) => fieldProperty(component, field, field.kind, store));
  const stagedOf = (field: Field) =>
    field.kind.staged ? fieldProperty(component, field, field.kind.staged, store) : properties[field.index];
  const isPlain = completerOf([component]) === undefined;
  return (kind) => {
    if (kind === 'staged' && isPlain) kind = 'write';
    return (makers[kind] ??= viewMaker(
      component,
      kind,
      kind === 'staged' ? fields.map(stagedOf) : properties,
    ));
  };
}

/** How many of a callback's rows still get views of their own. */
export interface FreshRows {
  left: number;
}

/** Makes the views of one world. */
export class Views {
  /**
   * For this many rows, a callback gets new views that die with their row, so that keeping one fails on the first
   * run. After that one view serves every row, which costs nothing.
   */
  freshRows = 2_000;
  private readonly byComponent = new WeakMap<AnyComponent, (kind: ViewKind) => MakeView>();
  private readonly byUser = new WeakMap<object, FreshRows>();
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** A view of `columns` as they are now, at whichever row the cursor is on. */
  make(
    component: AnyComponent,
    kind: ViewKind,
    columns: readonly Column[],
    cursor: Cursor,
    isExposed = true,
  ): object {
    const makerOf = obtain(this.byComponent, component, () => viewMakers(component, this.store));
    return makerOf(kind)(columns, cursor, isExposed);
  }

  /** The count for a callback, or for whatever else is handed views. */
  freshRowsOf(user: object): FreshRows {
    return obtain(this.byUser, user, () => ({ left: this.freshRows }));
  }
}
