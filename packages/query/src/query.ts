import type { Version } from '@ordo-ecs/archetype/internal';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from './iteration/loop.js';
import { RecentLoops } from './iteration/loop-cache.js';
import { refuseCallback } from './iteration/results.js';
import type { QueryRunner } from './runners/runner.js';
import type { Chunk } from './terms/column-types.js';
import type { ReadonlyView } from './terms/terms.js';

/** Each of the views, made read-only. */
export type ReadOnlyViews<Views extends unknown[]> = { [K in keyof Views]: ReadonlyView<Views[K]> };

/** A reusable query. It sees archetypes and registrations that come later. */
export class Query<Views extends unknown[] = [], Chunks extends unknown[] = unknown[]> {
  private readonly runner: QueryRunner;
  private readonly recent = new RecentLoops();

  /** Queries come from `world.query`. */
  constructor(runner: object) {
    this.runner = runner as QueryRunner;
  }

  /** Visits each match. A view is good for the current row only. */
  each(callback: (entity: Entity, ...views: Views) => void): Status {
    const { runner } = this;
    return (
      this.check('each()', callback, runner.access.writes) ?? runner.each(callback as Callback, this.recent)
    );
  }

  /** Visits each non-empty archetype, with its columns. They are good for that callback only. */
  eachChunk(callback: (chunk: Chunk, ...columns: Chunks) => void): Status {
    const { runner } = this;
    // Nothing stops a write to a column that is declared read.
    return (
      this.check('eachChunk()', callback, runner.access.viewed) ?? runner.eachChunk(callback as Callback)
    );
  }

  /** The read-only loop that may nest. It stops at the first `true`, and returns that entity. */
  scan(callback: (entity: Entity, ...views: ReadOnlyViews<Views>) => boolean | void): Entity | undefined {
    const { runner } = this;
    const found =
      typeof callback === 'function'
        ? runner.idle().scan(callback as Callback, this.recent)
        : refuseCallback(runner.context.store.reporter, 'scan()', callback);
    return typeof found === 'number' ? found : undefined;
  }

  count(): number {
    return this.runner.access.matcher.count();
  }

  /** The matches, in visit order. */
  toArray(): Entity[] {
    return this.runner.idle().toArray();
  }

  /** The terms, as they were written. */
  toString(): string {
    return this.runner.access.label;
  }

  private check(call: string, callback: unknown, writes: readonly Version[]): Failure | undefined {
    const { guard, store } = this.runner.context;
    return typeof callback === 'function'
      ? guard.refuseNested(call, writes)
      : refuseCallback(store.reporter, call, callback);
  }
}

export function planOfQuery(query: Query<never, never> | Query): QueryRunner {
  return query['runner'];
}
