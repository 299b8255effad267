// Templates for the properties of views. `$columns[index]` is a field's numbers, column or array view. In a private copy
// it becomes a property of its own, which V8 folds to a constant.
import type { AnyComponent, ArrayView, Field } from '@ordo-ecs/archetype';
import type { Accessor, Column, ColumnData, Place } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Copy, Specialiser } from '@ordo-ecs/codegen';
import type { Cursor } from './cursor.js';

export interface View {
  readonly $columns: readonly Column[];
  readonly $cursor: Cursor;
}

export interface Property {
  get(this: View): unknown;
  set(this: View, value: unknown): void;
}

/**
 * V8 inlines any number of functions as short as these, but only about ten setters that do it all (`cliff_views`).
 * Choosing between two callees also keeps a call that never runs out of its hot loops.
 */
const bindNumber = /* @__PURE__ */ template(function (
  index: number,
  refuse: (view: View, value: unknown) => void,
): Property {
  const store = (view: View, value: unknown) => {
    (view.$columns[index] as unknown as ColumnData)[view.$cursor.at as number] = value;
  };
  return {
    get() {
      return (this.$columns[index] as unknown as ColumnData)[this.$cursor.at as number];
    },
    set(value) {
      (typeof value === 'number' ? store : refuse)(this, value);
    },
  };
});

// prettier-ignore
const bindValue = /* @__PURE__ */ template(function (
  index: number, get: Accessor['get'], set: Accessor['set'], component: AnyComponent, field: Field,
): Property {
  return {
    get() {
      return get(this.$columns[index].data, this.$cursor.at as number);
    },
    set(value) {
      if (!set(this.$columns[index].data, this.$cursor.at as number, value))
        this.$cursor.refuseValue(component, field, value);
    },
  };
});

const bindArray = /* @__PURE__ */ template(function (index: number): Property {
  return {
    get() {
      // This throws if the view is dead. V8 folds the array view only if the getter is as short as this (`field_array`).
      void +(this.$cursor.at as number);
      return this.$columns[index];
    },
    set(value) {
      (this.$columns[index] as unknown as ArrayView).copyFrom(value as ArrayView);
    },
  };
});

/** How the views of one world reach one field. */
export class FieldProperty {
  readonly property: Property;
  /** The property that a private copy reads, or `undefined` if the shared code serves. */
  readonly key: string | undefined;
  private readonly component: AnyComponent;
  private readonly field: Field;
  private readonly accessor: Accessor | undefined;
  private readonly holdsArray: boolean;

  constructor(component: AnyComponent, field: Field, specialiser: Specialiser) {
    const { index, kind } = field;
    const key = `$${index}`;
    const accessor =
      kind.isNumber && component.storage === 'table' ? undefined : kind.accessor(specialiser.copy);
    // A sparse set can grow inside a loop, so its views look at the column each time.
    this.holdsArray = component.storage === 'table' && accessor !== undefined && accessor.open === undefined;
    let isCopied = false;
    const copy: Copy = (template) => {
      const pattern = this.holdsArray ? /\.\$columns\[[\w$]+\]\.data/g : /\.\$columns\[[\w$]+\]/g;
      const bind = specialiser.copy(template, [pattern, `.${key}`]);
      isCopied = bind !== template.shared;
      return bind;
    };
    this.property =
      accessor === undefined
        ? copy(bindNumber)(index, (view, value) => view.$cursor.refuseValue(component, field, value))
        : accessor.open === undefined
          ? copy(bindValue)(index, accessor.get, accessor.set, component, field)
          : copy(bindArray)(index);
    this.key = isCopied ? key : undefined;
    this.component = component;
    this.field = field;
    this.accessor = accessor;
  }

  /** What a view holds in `$columns` for the field. */
  open(column: Column, cursor: Cursor, isWritable: boolean): object {
    const { component, field, accessor } = this;
    if (accessor === undefined) return column.data;
    if (accessor.open === undefined) return column;
    return accessor.open(
      new ViewPlace(component, field, column, cursor, isWritable),
      `${component.name}.${field.name}`,
    );
  }

  /** What a view holds under `key`, given what `open` made. */
  constantOf(opened: object): object {
    return this.holdsArray ? (opened as Column).data : opened;
  }
}

class ViewPlace implements Place {
  readonly column: Place['column'];
  readonly data: Column['data'];
  readonly cursor: Cursor;
  private readonly component: AnyComponent;
  private readonly field: Field;
  private readonly isWritable: boolean;

  constructor(component: AnyComponent, field: Field, column: Column, cursor: Cursor, isWritable: boolean) {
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
