import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Clause } from '@ordo-ecs/query/internal';
import type { Term } from '@ordo-ecs/query';

/** A query or a transformer, as far as its callback can tell. */
export interface Signature {
  readonly store: Store;
  readonly clauses: readonly Clause[];
  /** The terms that pass an argument. */
  readonly passing: readonly Term[];
  /** The relation of `parentsFirst`. */
  readonly hierarchy: AnyComponent | undefined;
  /** Whether the callback's answer accepts or rejects the entity. */
  readonly picks: boolean;
  /** The components whose values belong to the pass. */
  readonly owned: readonly AnyComponent[];
  /** The field that an accessor of this world reads. */
  fieldOf(accessor: object): { readonly component: AnyComponent; readonly field: Field } | undefined;
}
