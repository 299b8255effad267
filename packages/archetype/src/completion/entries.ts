import type { OwnedFactory } from '../components/payload.js';
import type { AnyComponent, Field } from '../schema/types.js';

export interface ComponentField {
  readonly component: AnyComponent;
  readonly field: Field;
}

/** What a field's `create` gives, if it has one. For an owned field, call it inside `store.change` with `store.owners`. */
export function makeObject(field: Field, owners: OwnedFactory | undefined): unknown {
  return field.kind.owned ? owners!.make(field) : field.object?.create?.();
}

/** The fields of these components that have no plain default. */
export function entriesOf(components: readonly AnyComponent[]): ComponentField[] {
  return components.flatMap((component) =>
    component.fields.filter(({ kind }) => kind.completer).map((field) => ({ component, field })),
  );
}
