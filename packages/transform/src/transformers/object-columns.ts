import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Column, Table } from '@ordo-ecs/archetype/internal';

export interface ObjectColumn {
  readonly component: AnyComponent;
  readonly field: Field;
  readonly column: Column;
}

/** The object fields and the required fields of some components, with their columns in a table. */
export function objectColumns(components: readonly AnyComponent[], table: Table): ObjectColumn[] {
  return components.flatMap((component) =>
    component.fields
      .filter(({ object, required }) => required || object !== undefined)
      .map((field) => ({ component, field, column: table.columnsOf(component)![field.index] })),
  );
}
