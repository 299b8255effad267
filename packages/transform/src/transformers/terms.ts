import type { AnyComponent, Schema, Values } from '@ordo-ecs/archetype';
import type { ArgumentFor, PassedReadView, QueryTerm, Term } from '@ordo-ecs/query';
import { makeTerm } from '@ordo-ecs/query/internal';

export const CHANGE_KINDS = ['insert', 'ensure', 'take', 'remove', 'despawn'] as const;

export type ChangeKind = 'insert' | 'ensure' | 'take' | 'remove' | 'despawn';

/** A term that changes the entities that a transformer accepts. */
export interface ChangeTerm<
  Views extends unknown[] = unknown[],
  Kind extends ChangeKind = ChangeKind,
> extends Term<Views> {
  readonly kind: Kind;
}

// Not a union, for which the compiler would not say what a bare component lacks.
export interface TransformTerm extends Term {
  readonly kind: QueryTerm['kind'] | ChangeKind;
}

/** A view of values that are not yet an entity's, in which a relation's target can be set too. */
export type StagedView<C> = C extends { readonly schema: infer S extends Schema }
  ? Values<S>
  : Record<string, unknown>;

/** Passes a view that holds defaults. An accepted entity has `C` with exactly its values, replacing any old ones. */
export function insert<C extends AnyComponent>(
  component: C,
): ChangeTerm<ArgumentFor<C, StagedView<C>>, 'insert'>;
export function insert(...components: AnyComponent[]): Term {
  return makeTerm('insert', components, undefined, 'write');
}

/** Passes a view of the entity's `C`, or of defaults if it has none. An accepted entity has `C`. */
export function ensure<C extends AnyComponent>(
  component: C,
): ChangeTerm<ArgumentFor<C, StagedView<C>>, 'ensure'>;
export function ensure(...components: AnyComponent[]): Term {
  return makeTerm('ensure', components, undefined, 'write');
}

/** Matches entities that have `C`, and passes its outgoing value. An accepted entity loses `C`. */
export function take<C extends AnyComponent>(
  component: C,
): ChangeTerm<ArgumentFor<C, PassedReadView<C>>, 'take'>;
export function take(...components: AnyComponent[]): Term {
  return makeTerm('take', components, 'all', 'read');
}

/** An accepted entity loses each of the components that it has. */
export function remove(...components: [AnyComponent, ...AnyComponent[]]): ChangeTerm<[], 'remove'> {
  return makeTerm('remove', components, undefined);
}

/** An accepted entity is destroyed. */
export function despawn(): ChangeTerm<[], 'despawn'> {
  return { kind: 'despawn', components: [] } as unknown as ChangeTerm<[], 'despawn'>;
}
