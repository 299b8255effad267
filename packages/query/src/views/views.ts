import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { closedPrototype } from '@ordo-ecs/archetype/internal';
import type { Column, Store } from '@ordo-ecs/archetype/internal';
import type { Specialiser } from '@ordo-ecs/codegen';
import { FieldProperty } from './accessors.js';
import type { View } from './accessors.js';
import type { Cursor } from './cursor.js';

/** A staged view shows a row that is not yet an entity's, where an unset object field is made on first read. */
export type ViewKind = 'read' | 'write' | 'staged';

/** The prototype of a component's views or refs. They print their values, and refuse a field that it lacks. */
export function recordPrototype({ name, fields }: AnyComponent): object {
  function toPlain(this: Record<string, unknown>): object {
    return Object.fromEntries(fields.map((field) => [field.name, this[field.name]]));
  }
  const names = fields.map((field) => field.name).join(', ');
  return closedPrototype(toPlain, (key) => `${name} has no field ${key}; its fields are ${names}.`);
}

/**
 * The views of one component. A callback meets one shape in every archetype.
 *
 * A view that is exposed has its fields as own properties, so that a spread copies them. Any other inherits them,
 * which is several times as fast in Safari and Firefox (the `move_closure` benchmark).
 */
class ViewClasses {
  private readonly component: AnyComponent;
  private readonly properties: readonly FieldProperty[];
  /** Undefined if a staged view is no different from a writable one. */
  private readonly staged: readonly FieldProperty[] | undefined;
  private readonly classes = new Map<
    ViewKind,
    { prototype: object; withFields: object; fields: PropertyDescriptor[] }
  >();

  constructor(component: AnyComponent, specialiser: Specialiser) {
    this.component = component;
    this.properties = component.fields.map((field) => new FieldProperty(component, field, specialiser));
    this.staged = component.fields.some(({ object, kind }) => object?.create ?? kind.staged)
      ? component.fields.map((field) =>
          field.kind.staged
            ? new FieldProperty(component, { ...field, kind: field.kind.staged }, specialiser)
            : this.properties[field.index],
        )
      : undefined;
  }

  make(kind: ViewKind, columns: readonly Column[], cursor: Cursor, isExposed: boolean): object {
    if (kind === 'staged' && this.staged === undefined) kind = 'write';
    const properties = kind === 'staged' ? this.staged! : this.properties;
    const { prototype, withFields, fields } = this.classes.get(kind) ?? this.define(kind);
    const view = Object.defineProperty(Object.create(isExposed ? prototype : withFields), '$cursor', {
      value: cursor,
    });
    let shared: object[] | undefined;
    for (let index = 0; index < properties.length; index++) {
      const property = properties[index];
      const opened = property.open(columns[index], cursor, kind !== 'read');
      if (property.key === undefined) (shared ??= [...columns])[index] = opened;
      else Object.defineProperty(view, property.key, { value: property.constantOf(opened) });
    }
    if (shared !== undefined) Object.defineProperty(view, '$columns', { value: shared });
    return isExposed ? this.addFields(view, fields) : view;
  }

  private addFields(target: object, fields: readonly PropertyDescriptor[]): object {
    for (let index = 0; index < fields.length; index++) {
      Object.defineProperty(target, this.component.fields[index].name, fields[index]);
    }
    return target;
  }

  private define(kind: ViewKind) {
    const fields = this.component.fields.map((field) => this.describe(kind, field));
    const prototype = recordPrototype(this.component);
    const viewClass = { prototype, withFields: this.addFields(Object.create(prototype), fields), fields };
    this.classes.set(kind, viewClass);
    return viewClass;
  }

  private describe(kind: ViewKind, { name, index, object }: Field): PropertyDescriptor {
    const { component } = this;
    const { get, set } = (kind === 'staged' ? this.staged! : this.properties)[index].property;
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
  }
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
  private readonly byComponent = new WeakMap<AnyComponent, ViewClasses>();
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
    let classes = this.byComponent.get(component);
    if (classes === undefined) {
      const { specialiser } = this.store;
      this.byComponent.set(component, (classes = new ViewClasses(component, specialiser)));
    }
    return classes.make(kind, columns, cursor, isExposed);
  }

  /** The count for a callback, or for whatever else is handed views. */
  freshRowsOf(user: object): FreshRows {
    let fresh = this.byUser.get(user);
    if (fresh === undefined) this.byUser.set(user, (fresh = { left: this.freshRows }));
    return fresh;
  }
}
