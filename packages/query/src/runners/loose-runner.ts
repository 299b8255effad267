import { OK, setupError } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '../iteration/loop.js';
import { endScan, isPromise, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../matching/access.js';
import { Matcher } from '../matching/matcher.js';
import type { LoopContext, Runner } from './runner.js';

/** Runs a query that requires no component: over the live handles in slot order, locking nothing. */
export class LooseRunner implements Runner {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly lock: Lock;
  private readonly matcher: Matcher;
  private running = false;
  private inner: LooseRunner | undefined = undefined;

  constructor(context: LoopContext, access: Access) {
    if (access.passing.length > 0) throw LooseRunner.unsupported(access, 'optional()');
    this.context = context;
    this.access = access;
    this.lock = new Lock(access.label);
    this.matcher = new Matcher(context.store, access.selection);
  }

  private static unsupported({ label }: Access, feature: string): Error {
    return setupError(
      `${label} requires no component, so it cannot have ${feature}. Add a read, write or has term.`,
    );
  }

  each(callback: Callback): Status {
    return (this.walk(callback, false) as Failure | undefined) ?? OK;
  }

  eachChunk(): never {
    throw LooseRunner.unsupported(this.access, 'eachChunk()');
  }

  scan(callback: Callback): Entity | Failure | undefined {
    return this.walk(callback, true);
  }

  toArray(): Entity[] {
    const { matcher } = this.access;
    matcher.selectBySlot();
    return matcher.appendTo([]);
  }

  forget(): void {
    this.matcher.forget();
    this.inner = undefined;
  }

  private walk(callback: Callback, isScan: boolean): Entity | Failure | undefined {
    const { context, access, lock } = this;
    if (this.running) return (this.inner ??= new LooseRunner(context, access)).walk(callback, isScan);
    const { guard, store } = context;
    const { pool, epoch } = store;
    // Every live entity, because each is tested when its turn comes.
    this.matcher.selectBySlot(true);
    const { entities, end } = this.matcher;
    this.running = true;
    guard.enter(lock);
    try {
      // After a restore, a listed handle would name an entity that was created meanwhile.
      for (let index = 0; index < end && epoch === store.epoch; index++) {
        const entity = entities[index] as Entity;
        if (!pool.isValid(entity) || !access.selection.matches(entity)) continue;
        const answer = callback(entity);
        if (isScan && answer !== false && answer !== undefined)
          return endScan(store.reporter, access.label, entity, answer);
        if (isPromise(answer)) return refuseAsync(store.reporter, access.label);
      }
    } finally {
      this.running = false;
      guard.leave(lock);
    }
    return undefined;
  }
}
