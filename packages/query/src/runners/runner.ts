import type { Store } from '@ordo-ecs/archetype/internal';
import type { CopyBudget } from '@ordo-ecs/codegen';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { LoopPlan } from '../iteration/binding.js';
import { LoopCache } from '../iteration/loop-cache.js';
import type { RecentLoops } from '../iteration/loop-cache.js';
import type { Callback, ResultHandler } from '../iteration/loop.js';
import type { Guard } from '../locking/guard.js';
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
  options: Partial<Pick<LoopPlan, 'viewKind' | 'followsHandles' | 'stages'>>,
): LoopCache {
  const { viewKind, followsHandles = false, stages = false } = options;
  return new LoopCache({
    label,
    store,
    views,
    copyBudget,
    passing,
    handler,
    viewKind,
    followsHandles,
    stages,
  });
}

/** Runs the loops of one list of terms, after `Query` has checked the call. */
export interface Runner {
  each(callback: Callback, recent: RecentLoops): Status;
  eachChunk(callback: Callback): Status;
  scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined;
  toArray(): Entity[];
  /** Lets go of the columns that its views lock. */
  forget(): void;
}
