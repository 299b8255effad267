import type { ArchetypeStore } from '@ordo-ecs/archetype';
import { CopyBudget } from '@ordo-ecs/codegen';
import { Refs } from './handles/refs.js';
import { Guard } from './locking/guard.js';
import { Query } from './query.js';
import { LooseRunner } from './runners/loose-runner.js';
import { PackedRunner } from './runners/packed-runner.js';
import type { LoopContext, Runner } from './runners/runner.js';
import { Access, QUERY_KINDS, requireTerms } from './terms/access.js';
import { TermCache } from './terms/term-cache.js';
import type { ChunksOf, QueryTerm, Term, ViewsOf } from './terms/terms.js';
import { Views } from './views/views.js';

/** The queries, refs and guard of one store. Make one for each store. */
export class Queries implements LoopContext {
  readonly store: ArchetypeStore;
  readonly guard: Guard;
  readonly refs: Refs;
  readonly views: Views;
  readonly copyBudget: CopyBudget;
  private readonly plans = new TermCache<{ access: Access; runner: Runner }>();

  constructor(store: ArchetypeStore) {
    this.store = store;
    this.guard = new Guard(store);
    this.refs = new Refs(store, this.guard);
    this.views = new Views(store.specialiser);
    this.copyBudget = new CopyBudget(store.specialiser);
  }

  query<const T extends readonly QueryTerm[]>(...terms: T): Query<ViewsOf<T>, ChunksOf<T>> {
    requireTerms('query', terms, QUERY_KINDS);
    const { access, runner } = this.plans.obtain(terms, () => {
      const access = new Access(this.store, 'query', terms);
      return { access, runner: new (access.isLoose ? LooseRunner : PackedRunner)(this, access) };
    });
    return new Query(this, access, runner);
  }

  /** Checks the terms of `user`, a function of a package above that takes these kinds, and works out their matches. */
  access(terms: readonly Term[], user = 'query', kinds = QUERY_KINDS): Access {
    requireTerms(user, terms, kinds);
    return new Access(this.store, user, terms);
  }

  /** Lets go of the columns that the idle views of cached queries hold. Call it after `compact()`. */
  forget(): void {
    for (const { runner } of this.plans.values()) runner.forget();
  }
}
