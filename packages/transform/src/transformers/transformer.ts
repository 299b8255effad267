import type { Result } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { RecentLoops } from '@ordo-ecs/query/internal';
import type { Callback } from '@ordo-ecs/query/internal';
import { Pass } from './pass.js';
import type { TransformPlan } from './plan.js';
import { refusePredicate } from './results.js';

/** What the callback of a transformer's `each` may return. A boolean belongs in `where`, and a promise nowhere. */
export type NoBooleanUseWhere = void | null | number | string | (object & { then?: never });

/** A reusable query that adds and removes components. Each call returns how many entities it accepted. */
export class QueryTransformer<Views extends unknown[] = []> {
  private readonly plan: TransformPlan;
  private readonly recent = new RecentLoops();

  /** Transformers come from `world.transform`. */
  constructor(plan: object) {
    this.plan = plan as TransformPlan;
  }

  /** Accepts every match, by whole columns. */
  run(): Result<number>;
  run(predicate?: unknown): Result<number> {
    const { plan } = this;
    if (typeof predicate !== 'function') return plan.run();
    return refusePredicate(plan.context.store.reporter, plan.access.label, 'A callback was given, but run()');
  }

  /** Calls back for every match, and accepts it. */
  each(callback: (entity: Entity, ...views: Views) => NoBooleanUseWhere): Result<number> {
    return this.plan.visit(this.plan.each, callback as Callback, this.recent);
  }

  /** Accepts the matches for which the callback returns `true`. */
  where(callback: (entity: Entity, ...views: Views) => boolean): Result<number> {
    return this.plan.visit(this.plan.where, callback as Callback, this.recent);
  }

  /** Opens a pass, for a `for` loop that calls `accept()`. A refusal is thrown in both modes. */
  open(): Pass<Views> {
    const { transaction, context } = this.plan;
    const refusal = transaction.checkRegistered() ?? transaction.open();
    return refusal === undefined ? new Pass(this.plan) : context.store.reporter.escalate(refusal);
  }

  /** The terms, as they were written. */
  toString(): string {
    return this.plan.access.label;
  }
}

export function planOfTransformer(transformer: QueryTransformer<never> | QueryTransformer): TransformPlan {
  return transformer['plan'];
}
