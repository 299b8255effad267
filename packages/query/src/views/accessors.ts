// Templates for the properties of views. `$columns[index]` is a field's numbers, column or array view. In a private copy
// it becomes a property of its own, which V8 folds to a constant.
import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type {
  Accessor,
  Column,
  ColumnData,
  FieldKind,
  Store,
  View,
  ViewProperty,
} from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import type { Cursor } from './cursor.js';

/**
 * V8 inlines any number of functions as short as these, but only about ten setters that do it all (`cliff_views`).
 * Choosing between two callees also keeps a call that never runs out of its hot loops.
 */
const bindNumber = /* @__PURE__ */ template(function (
  index: number,
  refuse: (view: View, value: unknown) => void,
): ViewProperty {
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
): ViewProperty {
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

/** How the views of one world reach one field. */
export interface FieldProperty extends ViewProperty {
  /** The property that a private copy reads, or `undefined` if the shared code serves. */
  readonly key: string | undefined;
  /** What a view holds for the field, under `key` or in `$columns`. */
  open(column: Column, cursor: Cursor, isWritable: boolean): object;
}

export function fieldProperty(
  component: AnyComponent,
  field: Field,
  kind: FieldKind,
  store: Store,
): FieldProperty {
  const { index } = field;
  const { specialiser } = store;
  // A sparse set can grow inside a loop, so its views look at the column each time.
  const isFixed = component.storage === 'table';
  const accessor =
    kind.isNumber && isFixed
      ? undefined
      : (kind.owned?.accessor(store, field) ?? kind.accessor(specialiser.copy));
  const parts = accessor?.parts;
  const replaced = isFixed && accessor && !parts ? '$columns[index].data' : '$columns[index]';
  let key: string | undefined;
  const copy: Copy = (template) => {
    // A copy that still read `$columns` would throw, since its views lack that.
    const source = template.source?.split(replaced).join(`$${index}`);
    const bind = specialiser.copy({ ...template, source });
    if (bind !== template.shared) key = `$${index}`;
    return bind;
  };
  const property = parts
    ? copy(parts.bindProperty)(index)
    : accessor
      ? copy(bindValue)(index, accessor.get, accessor.set, component, field)
      : copy(bindNumber)(index, (view, value) => view.$cursor.refuseValue(component, field, value));
  return {
    ...property,
    key,
    open: (column, cursor, isWritable) =>
      parts?.openView(component, field, column, cursor, isWritable) ??
      (!accessor || (isFixed && key) ? column.data : column),
  };
}
