import type { Store } from '@ordo-ecs/archetype/internal';
import type { CopyBudget } from '@ordo-ecs/codegen';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { LoopPlan } from '../iteration/binding.js';
import { LoopCache } from '../iteration/loop-cache.js';
import type { RecentLoops } from '../iteration/loop-cache.js';
import type { Callback, ResultHandler } from '../iteration/loop.js';
import type { Guard } from '../locking/guard.js';
import type { Lock } from '../locking/lock.js';
import type { Access } from '../matching/access.js';
import type { Matcher } from '../matching/matcher.js';
import type { Term } from '../terms/terms.js';
import type { Views } from '../views/views.js';

/** What the loops of one world share. */
export interface LoopContext {
  readonly store: Store;
  readonly guard: Guard;
  readonly views: Views;
  readonly copyBudget: CopyBudget;
}

export function makeLoopCache(
  { store, views, copyBudget }: LoopContext,
  { label, passing }: { readonly label: string; readonly passing: readonly Term[] },
  handler: ResultHandler,
  options: Pick<LoopPlan, 'viewKind' | 'followsHandles' | 'stages'>,
): LoopCache {
  return new LoopCache({ label, store, views, copyBudget, passing, handler, ...options });
}

/** Runs the loops of all queries with one list of terms, after `Query` has checked the call. */
export abstract class QueryRunner {
  readonly context: LoopContext;
  readonly access: Access;
  protected readonly matcher: Matcher;
  private isRunning = false;
  private inner: QueryRunner | undefined = undefined;

  constructor(context: LoopContext, access: Access) {
    this.context = context;
    this.access = access;
    this.matcher = access.makeMatcher();
  }

  abstract each(callback: Callback, recent: RecentLoops): Status;
  abstract eachChunk(callback: Callback): Status;
  abstract scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined;
  abstract toArray(): Entity[];

  /** Itself or, for a call inside its own loop, another with a matcher and views of its own. */
  idle(): QueryRunner {
    if (!this.isRunning) return this;
    this.inner ??= Reflect.construct(this.constructor, [this.context, this.access]) as QueryRunner;
    return this.inner.idle();
  }

  /** Lets go of the columns that its views hold. */
  forget(): void {
    this.matcher.forget();
    this.inner?.forget();
  }

  protected enter(lock: Lock): void {
    this.isRunning = true;
    this.context.guard.enter(lock);
  }

  protected leave(lock: Lock): void {
    this.isRunning = false;
    this.context.guard.leave(lock);
  }
}
