import { IntBuffer } from '@ordo-ecs/archetype/internal';
import { OK, setupError } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '../iteration/loop.js';
import { isPromise, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../terms/access.js';
import type { LoopContext, Runner } from './runner.js';

/** Runs a query that requires no component: over the live handles in slot order, locking nothing. */
export class LooseRunner implements Runner {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly hold: Lock;
  /** The handles that were live when the loop began. */
  private readonly roster = new IntBuffer();
  private running = false;
  private inner: LooseRunner | undefined = undefined;

  constructor(context: LoopContext, access: Access) {
    if (access.passing.length > 0) throw LooseRunner.unsupported(access, 'optional()');
    this.context = context;
    this.access = access;
    this.hold = new Lock(access.label);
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
    const found: Entity[] = [];
    this.walk((entity) => found.push(entity as Entity), false);
    return found;
  }

  forget(): void {
    this.roster.release();
    this.inner = undefined;
  }

  private walk(callback: Callback, stopsAtTrue: boolean): Entity | Failure | undefined {
    const { context, access, hold } = this;
    if (this.running) return (this.inner ??= new LooseRunner(context, access)).walk(callback, stopsAtTrue);
    const { guard, store } = context;
    const { pool, rows, epoch } = store;
    const roster = this.roster.reserve(pool.inUse);
    const count = pool.listLive(roster);
    this.running = true;
    guard.enter(hold);
    try {
      // After a restore, a handle of the roster would name an entity that was created meanwhile.
      for (let index = 0; index < count && epoch === store.epoch; index++) {
        const entity = roster[index] as Entity;
        if (!pool.isValid(entity) || !access.selection.includes(rows.homeOf(entity))) continue;
        const answer = callback(entity);
        if (stopsAtTrue && answer === true) return entity;
        if (isPromise(answer)) return refuseAsync(store.reporter, access.label);
      }
    } finally {
      this.running = false;
      guard.leave(hold);
    }
    return undefined;
  }
}
