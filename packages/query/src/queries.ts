import type { ArchetypeStore } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import { CopyBudget } from '@ordo-ecs/codegen';
import { Refs } from './handles/refs.js';
import type { HandleAccess } from './handles/types.js';
import { Guard } from './locking/guard.js';
import { Access, QUERY_KINDS, requireTerms } from './matching/access.js';
import { Query } from './query.js';
import { LooseRunner } from './runners/loose-runner.js';
import { PackedRunner } from './runners/packed-runner.js';
import type { LoopContext, QueryRunner } from './runners/runner.js';
import { TermCache } from './terms/term-cache.js';
import type { ChunksOf, QueryTerm, Term, ViewsOf } from './terms/terms.js';
import { Views } from './views/views.js';

/** The queries, refs and guard of one store. Make one for each store. */
export interface Queries {
  readonly refs: HandleAccess;
  query<const T extends readonly QueryTerm[]>(...terms: T): Query<ViewsOf<T>, ChunksOf<T>>;
  /** Lets go of the columns that the idle views of cached queries hold. Call it after `compact()`. */
  forget(): void;
}

export class QueryLayer implements Queries, LoopContext {
  readonly store: Store;
  readonly guard: Guard;
  readonly refs: Refs;
  readonly views: Views;
  readonly copyBudget: CopyBudget;
  private readonly runners = new TermCache<QueryRunner>();

  constructor(given: ArchetypeStore | Store) {
    const store = given as Store;
    this.store = store;
    this.guard = new Guard(store);
    this.refs = new Refs(store, this.guard);
    this.views = new Views(store);
    this.copyBudget = new CopyBudget(store.specialiser);
  }

  query<const T extends readonly QueryTerm[]>(...terms: T): Query<ViewsOf<T>, ChunksOf<T>> {
    requireTerms('query', terms, QUERY_KINDS);
    const runner = this.runners.obtain(terms, () => {
      const access = new Access(this.store, 'query', terms);
      return new (access.isLoose ? LooseRunner : PackedRunner)(this, access);
    });
    return new Query(runner);
  }

  /** Checks the terms of `user`, a function of a package above that takes these kinds, and works out their matches. */
  access(terms: readonly Term[], user = 'query', kinds = QUERY_KINDS): Access {
    requireTerms(user, terms, kinds);
    return new Access(this.store, user, terms);
  }

  forget(): void {
    this.refs.forget();
    for (const runner of this.runners.values()) {
      runner.access.matcher.forget();
      runner.forget();
    }
  }
}

export const Queries: new (store: ArchetypeStore) => Queries = QueryLayer;
