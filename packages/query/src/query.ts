import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { RecentLoops } from './iteration/loop-cache.js';
import type { Callback } from './iteration/loop.js';
import { refuseCallback } from './iteration/results.js';
import type { LoopContext, Runner } from './runners/runner.js';
import type { Access } from './terms/access.js';
import type { Chunk } from './terms/column-types.js';

/** Each of the views, made read-only. */
export type ReadOnlyViews<Views extends unknown[]> = { [K in keyof Views]: Readonly<Views[K]> };

/** A reusable query. It sees archetypes and registrations that come later. */
export class Query<Views extends unknown[] = [], Chunks extends unknown[] = unknown[]> {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly runner: Runner;
  private readonly recent = new RecentLoops();

  constructor(context: LoopContext, access: Access, runner: Runner) {
    this.context = context;
    this.access = access;
    this.runner = runner;
  }

  /** Visits each match. A view is one reused object, good for the current row only. */
  each(callback: (entity: Entity, ...views: Views) => void): Status {
    return this.check('each()', callback) ?? this.runner.each(callback as Callback, this.recent);
  }

  /** Visits each non-empty archetype, with its columns. They are good for that callback only. */
  eachChunk(callback: (chunk: Chunk, ...columns: Chunks) => void): Status {
    return this.check('eachChunk()', callback) ?? this.runner.eachChunk(callback as Callback);
  }

  /** The read-only loop that may nest. It stops at the first `true`, and returns that entity. */
  scan(callback: (entity: Entity, ...views: ReadOnlyViews<Views>) => boolean | void): Entity | undefined {
    const found =
      typeof callback === 'function'
        ? this.runner.scan(callback as Callback, this.recent)
        : refuseCallback(this.context.store.reporter, 'scan()', callback);
    return typeof found === 'number' ? found : undefined;
  }

  count(): number {
    return this.access.selection.count();
  }

  /** The matches, in visit order. */
  toArray(): Entity[] {
    return this.runner.toArray();
  }

  private check(call: string, callback: unknown): Failure | undefined {
    const { guard, store } = this.context;
    return typeof callback === 'function'
      ? guard.refuseNested(call)
      : refuseCallback(store.reporter, call, callback);
  }
}
