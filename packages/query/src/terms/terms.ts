import type {
  AnyComponent,
  ArrayView,
  LinkValues,
  ReadonlyArrayView,
  Schema,
  Tag,
  Values,
} from '@ordo-ecs/archetype';
import { namesOf, requireComponent } from '@ordo-ecs/archetype/internal';
import { describeValue, setupError } from '@ordo-ecs/core';
import type { Columns, ReadonlyColumns } from './column-types.js';

/** A view whose fields, and the arrays in them, cannot be written. */
export type ReadonlyView<V> = {
  readonly [K in keyof V]: V[K] &
    (Exclude<V[K], ArrayView> extends never ? { set: never; copyFrom: never } : unknown);
};

// Generic code can pass a `ReadonlyView` on as any view, and any view to this. No one type allows both.
type Readable<V> = { readonly [K in keyof V]: [V[K]] extends [ArrayView] ? V[K] | ReadonlyArrayView : V[K] };

/** The view that `read(C)` passes to a callback. */
export type PassedReadView<C> = C extends { readonly schema: infer S extends Schema }
  ? ReadonlyView<Values<S>>
  : Readonly<Record<string, unknown>>;

/** A view or ref of `C` that is only read: the type for a helper's parameter. */
export type ReadView<C extends AnyComponent> = C extends { readonly schema: infer S extends Schema }
  ? Readable<Values<S>>
  : Readonly<Record<string, unknown>>;
/** The writable view that `write(C)` passes to a callback, and the type of a ref. */
export type WriteView<C extends AnyComponent> = C extends { readonly schema: infer S extends Schema }
  ? C extends { readonly acyclic: boolean }
    ? LinkValues<S>
    : Values<S>
  : Record<string, unknown>;

type SchemaOf<C> = C extends { readonly schema: infer S extends Schema } ? S : Schema;

/** The arguments that a term on `C` passes: one, or none for a tag. */
export type ArgumentFor<C, T> = C extends Tag ? [] : [T];

/** One clause of a query or transformer. `Views` and `Chunks` are the arguments that it adds to a callback. */
export interface Term<Views extends unknown[] = unknown[], Chunks extends unknown[] = unknown[]> {
  /** For the compiler only, which lists it first among what a bare component lacks. */
  readonly 'for a component H, use read(H) or write(H)': true;
  /** The name of the function that made it. */
  readonly kind: string;
  readonly component: AnyComponent;
  readonly components: readonly AnyComponent[];
  /** Which of its components an entity must have. */
  readonly needs: 'all' | 'none' | 'any' | undefined;
  readonly view: 'read' | 'write' | undefined;
  /** How a term from a package above describes, matches and fetches itself. `variant` tells apart terms on one component. */
  readonly extension?: { readonly label: string; readonly variant?: number } | undefined;
  /** For the compiler only. Without `undefined`, it blames every wrong term on `exactOptionalPropertyTypes`. */
  readonly passes?: { readonly views: Views; readonly chunks: Chunks } | undefined;
}

export interface ReadTerm<C extends AnyComponent = AnyComponent> extends Term<
  ArgumentFor<C, PassedReadView<C>>,
  ArgumentFor<C, ReadonlyColumns<SchemaOf<C>>>
> {
  readonly kind: 'read';
  readonly component: C;
}

export interface WriteTerm<C extends AnyComponent = AnyComponent> extends Term<
  ArgumentFor<C, WriteView<C>>,
  ArgumentFor<C, Columns<SchemaOf<C>>>
> {
  readonly kind: 'write';
  readonly component: C;
}

export interface OptionalTerm<View = unknown, Chunk = unknown> extends Term<[View], [Chunk]> {
  readonly kind: 'optional';
}

export interface FilterTerm extends Term<[], []> {
  readonly kind: 'has' | 'without' | 'anyOf';
}

export interface QueryTerm extends Term {
  readonly kind:
    'read' | 'write' | 'optional' | 'has' | 'without' | 'anyOf' | 'via' | 'parentsFirst' | 'orderBy';
}

type Passed<T extends readonly Term[], K extends 'views' | 'chunks'> = T extends readonly [
  infer First extends Term,
  ...infer Rest extends readonly Term[],
]
  ? [...NonNullable<First['passes']>[K], ...Passed<Rest, K>]
  : NonNullable<T[number]['passes']>[K] extends []
    ? []
    : unknown[];

/** The views that a list of terms passes to a callback, in order. */
export type ViewsOf<T extends readonly Term[]> = Passed<T, 'views'>;
/** The columns that a list of terms passes to `eachChunk`, in order. */
export type ChunksOf<T extends readonly Term[]> = Passed<T, 'chunks'>;

/** Makes a term on components. The packages above define their own kinds with it. */
export function makeTerm<T extends Term>(
  kind: T['kind'],
  components: readonly AnyComponent[],
  needs: Term['needs'],
  view?: Term['view'],
): T {
  for (const component of components) requireComponent(component, `${kind}()`);
  const { length } = components;
  const fits = view === undefined ? length > 0 : length === 1;
  if (!fits)
    throw setupError(
      `${kind}() takes ${view ? 'one component' : 'one or more components'}, but got ${length}.`,
    );
  return { kind, component: components[0], components, needs, view } as T;
}

/** Matches entities that have `C`, and passes a read-only view. */
export function read<C extends AnyComponent>(component: C): ReadTerm<C>;
export function read(...components: AnyComponent[]): Term {
  return makeTerm('read', components, 'all', 'read');
}

/** Matches entities that have `C`, and passes a writable view. */
export function write<C extends AnyComponent>(component: C): WriteTerm<C>;
export function write(...components: AnyComponent[]): Term {
  return makeTerm('write', components, 'all', 'write');
}

type Maybe<Arguments extends unknown[]> = Arguments extends [infer T] ? T | undefined : boolean;

/** Matches either way, and passes the view or `undefined`. For a tag it passes a boolean. */
export function optional<Views extends unknown[], Chunks extends unknown[]>(
  term: Term<Views, Chunks> & { readonly kind: 'read' | 'write' | 'via' },
): OptionalTerm<Maybe<Views>, Maybe<Chunks>> {
  if (!['read', 'write', 'via'].includes(term?.kind)) {
    throw setupError(`optional() takes read(C), write(C) or via(), but got ${describeTerm(term)}.`);
  }
  return { ...term, kind: 'optional', needs: undefined } as Term as OptionalTerm<Maybe<Views>, Maybe<Chunks>>;
}

/** Matches entities that have all of the components. */
export function has(...components: [AnyComponent, ...AnyComponent[]]): FilterTerm {
  return makeTerm('has', components, 'all');
}

/** Matches entities that have none of the components. */
export function without(...components: [AnyComponent, ...AnyComponent[]]): FilterTerm {
  return makeTerm('without', components, 'none');
}

/** Matches entities that have at least one of the components. */
export function anyOf(...components: AnyComponent[]): FilterTerm {
  return makeTerm('anyOf', components, 'any');
}

export function isTerm(value: unknown): value is Term {
  return Array.isArray((value as Term | undefined)?.components) && typeof (value as Term).kind === 'string';
}

/** A term as it was written. */
export function describeTerm(term: unknown): string {
  if (!isTerm(term)) {
    const name = (term as AnyComponent | undefined)?.fields && (term as AnyComponent).name;
    return name ? `the bare component ${name}; use read(${name}) or write(${name})` : describeValue(term);
  }
  const isOptional = term.kind === 'optional';
  const text = term.extension?.label ?? `${isOptional ? term.view : term.kind}(${namesOf(term.components)})`;
  return isOptional ? `optional(${text})` : text;
}
