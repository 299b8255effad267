import type { AnyComponent, Field } from '../schema/types.js';

export interface Entry {
  readonly component: AnyComponent;
  readonly field: Field;
}

/** The fields of these components that have no plain default. */
export function entriesOf(components: readonly AnyComponent[]): Entry[] {
  return components.flatMap((component) =>
    component.fields.filter(({ kind }) => kind.completer).map((field) => ({ component, field })),
  );
}
