import { OK, setupError } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '../iteration/loop.js';
import { endScan, isPromise, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../matching/access.js';
import { QueryRunner } from './runner.js';
import type { LoopContext } from './runner.js';

/** Runs a query that requires no component: over the live handles in slot order, locking nothing. */
export class LooseRunner extends QueryRunner {
  private readonly lock = new Lock(this.access.label);

  constructor(context: LoopContext, access: Access) {
    super(context, access);
    if (access.passing.length > 0) throw this.unsupported('optional()');
  }

  each(callback: Callback): Status {
    return (this.walk(callback, false) as Failure | undefined) ?? OK;
  }

  eachChunk(): never {
    throw this.unsupported('eachChunk()');
  }

  scan(callback: Callback): Entity | Failure | undefined {
    return this.walk(callback, true);
  }

  toArray(): Entity[] {
    this.matcher.selectBySlot();
    return this.matcher.appendTo([]);
  }

  private unsupported(feature: string): Error {
    return setupError(
      `${this.access.label} requires no component, so it cannot have ${feature}. Add a read, write or has term.`,
    );
  }

  private walk(callback: Callback, isScan: boolean): Entity | Failure | undefined {
    const { context, access, lock } = this;
    const { store } = context;
    const { pool, epoch } = store;
    // Every live entity, because each is tested when its turn comes.
    this.matcher.selectBySlot(true);
    const { entities, end } = this.matcher;
    this.enter(lock);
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
      this.leave(lock);
    }
    return undefined;
  }
}
