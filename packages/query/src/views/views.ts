import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Column, ColumnData } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Edit, Specialiser } from '@ordo-ecs/codegen';
import type { Cursor } from './cursor.js';

/** A staged view shows a row that is not yet an entity's, where an unset object field is made on first read. */
export type ViewKind = 'read' | 'write' | 'staged';

interface View {
  readonly $columns: readonly ColumnData[];
  readonly $cursor: Cursor;
}

interface Accessor {
  get(this: View): unknown;
  set(this: View, value: unknown): void;
}

/** A template. In a private copy, `$columns[index]` becomes a property of its own, which V8 folds to a constant. */
const bindAccessor = /* @__PURE__ */ template(function (index: number): Accessor {
  return {
    get() {
      return this.$columns[index][this.$cursor.at as number];
    },
    set(value) {
      this.$columns[index][this.$cursor.at as number] = value;
    },
  };
});

/** A template for the getter of a `bool` field. */
const bindBoolean = /* @__PURE__ */ template(function (get: Accessor['get']): Accessor['get'] {
  return function () {
    return get.call(this) !== 0;
  };
});

/** A prototype whose objects show their fields, rather than accessors, in `console.log` and `JSON.stringify`. */
export function printablePrototype({ fields }: AnyComponent): object {
  function value(this: Record<string, unknown>): object {
    return Object.fromEntries(fields.map(({ name }) => [name, this[name]]));
  }
  return Object.create(Object.prototype, {
    toJSON: { value },
    [Symbol.for('nodejs.util.inspect.custom')]: { value },
  });
}

/** The views of one component. There is one class for each kind, so a callback meets one shape in every archetype. */
class ViewClasses {
  private readonly component: AnyComponent;
  private readonly accessors: readonly Accessor[];
  private readonly classes = new Map<ViewKind, { prototype: object; fields: PropertyDescriptor[] }>();

  constructor(component: AnyComponent, specialiser: Specialiser) {
    this.component = component;
    this.accessors = component.fields.map(({ index, type }) => {
      const edit: Edit = [/\.\$columns\[[\w$]+\]/g, `.$${index}`];
      const { get, set } = specialiser.copy(bindAccessor, edit)(index);
      return { get: type === 'bool' ? specialiser.copy(bindBoolean)(get) : get, set };
    });
  }

  make(kind: ViewKind, columns: readonly Column[], cursor: Cursor): object {
    const { component, classes } = this;
    if (kind === 'staged' && !component.fields.some(({ object }) => object?.create)) kind = 'write';
    if (!classes.has(kind)) {
      const fields = component.fields.map((field) => this.describe(kind, field));
      classes.set(kind, { prototype: printablePrototype(component), fields });
    }
    const { prototype, fields } = classes.get(kind)!;
    const view = Object.create(prototype);
    const define = (key: string, value: unknown) => Object.defineProperty(view, key, { value });
    define('$cursor', cursor);
    columns.forEach(({ data }, index) => define(`$${index}`, data));
    define(
      '$columns',
      columns.map(({ data }) => data),
    );
    // The fields are own properties so that a spread copies them.
    for (const { name, index } of component.fields) Object.defineProperty(view, name, fields[index]);
    return view;
  }

  private describe(kind: ViewKind, { name, index, object }: Field): PropertyDescriptor {
    const { component } = this;
    const { get, set } = this.accessors[index];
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

/** Makes the views of one world. */
export class Views {
  private readonly byComponent = new WeakMap<AnyComponent, ViewClasses>();
  private readonly specialiser: Specialiser;

  constructor(specialiser: Specialiser) {
    this.specialiser = specialiser;
  }

  /** A view of `columns` as they are now, at whichever row the cursor is on. */
  make(component: AnyComponent, kind: ViewKind, columns: readonly Column[], cursor: Cursor): object {
    let classes = this.byComponent.get(component);
    if (classes === undefined) {
      this.byComponent.set(component, (classes = new ViewClasses(component, this.specialiser)));
    }
    return classes.make(kind, columns, cursor);
  }
}
