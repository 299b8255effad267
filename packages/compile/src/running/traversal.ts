import type { Archetype, Matches } from '@ordo-ecs/archetype/internal';
import { describeValue, type Failure, OK, type Result, setupError, type Status } from '@ordo-ecs/core';
import {
  type Access,
  type Callback,
  type LoopContext,
  Matcher,
  planOfQuery,
  Query,
  type QueryLayer,
} from '@ordo-ecs/query/internal';
import { planOfTransformer, QueryTransformer } from '@ordo-ecs/transform/internal';
import type { Signature } from '../arguments/signature.js';
import { quote, Unsupported } from '../ir/unsupported.js';
import type { Runner } from './runner.js';

/** A query or a transformer, behind what a compiled callback needs of it. */
export interface Traversal {
  readonly context: LoopContext;
  readonly access: Access;
  /** Throws `Unsupported` if no callback of it can be compiled. */
  signature(): Signature;
  /** Runs a callback as it is. */
  plain(callback: Callback): Status | Result<number>;
  /** Refuses what `plain` would, and makes its reservations. */
  prepare(): Failure | undefined;
  /** Ends a run that has been prepared. */
  finish(runner: Runner): Status | number;
}

function signatureOf(context: LoopContext, { terms, selection: { clauses } }: Access): Signature {
  // With an order, the access has other terms in place of these.
  const passing = terms.filter(
    ({ view, kind, component }) => view && (kind === 'optional' || !component.isTag),
  );
  const { refs } = context as QueryLayer;
  return {
    store: context.store,
    clauses,
    passing,
    hierarchy: terms.find(({ kind }) => kind === 'parentsFirst')?.component,
    picks: false,
    owned: [],
    fieldOf: (accessor) => refs.accessed.get(accessor),
  };
}

function ofQuery(query: Query): Traversal {
  const { context, access } = planOfQuery(query);
  return {
    context,
    access,
    signature: () => signatureOf(context, access),
    plain: (callback) => query.each(callback),
    prepare: () => context.guard.refuseNested(access.label, access.writes),
    finish: () => OK,
  };
}

/** Gives a pass the number of matches in each archetype, which is all that its reservations depend on. */
class Counter implements Matches {
  readonly entities = new Int32Array(0);
  readonly start = 0;
  end = 0;
  private readonly matcher: Matcher;
  private readonly isFiltered: boolean;

  constructor({ store }: LoopContext, { selection }: Access) {
    this.matcher = new Matcher(store, selection);
    this.isFiltered = selection.filter !== undefined;
  }

  open(): readonly Archetype[] {
    return this.matcher.open();
  }

  select(archetype: Archetype): boolean {
    const matcher = this.matcher;
    this.end = !this.isFiltered
      ? archetype.count
      : matcher.select(archetype, false)
        ? matcher.end - matcher.start
        : 0;
    return this.end > 0;
  }
}

function ofTransformer(transformer: QueryTransformer): Traversal {
  const { context, access, changes, transaction } = planOfTransformer(transformer);
  const movesRows = [...changes.added, ...changes.removed].some(({ storage }) => storage === 'table');
  const counter = new Counter(context, access);
  return {
    context,
    access,
    signature() {
      const holder = changes.added.find(({ fields }) =>
        fields.some(({ object, kind }) => object && kind.completer),
      );
      if (holder !== undefined) {
        throw new Unsupported(
          `The transformer adds ${quote(holder.name)}, whose object fields need JavaScript for each entity`,
          'Leave this system to where()',
        );
      }
      return { ...signatureOf(context, access), picks: true, owned: changes.owned };
    },
    plain: (callback) => transformer.where(callback as () => boolean),
    prepare: () =>
      transaction.checkRegistered() ??
      (movesRows ? transaction.prepare(counter) : context.guard.refuseNested(access.label, access.writes)),
    finish: ({ accepted, despawn }) => despawn?.commit() ?? accepted!.commit(transaction, changes),
  };
}

export function traversalOf(given: unknown): Traversal {
  if (given instanceof Query) return ofQuery(given as Query);
  if (given instanceof QueryTransformer) return ofTransformer(given as QueryTransformer);
  throw setupError(
    `compile() takes a query or a transformer, but got ${describeValue(given)}. Pass world.query(…) or world.transform(…), from this copy of Ordo.`,
  );
}
