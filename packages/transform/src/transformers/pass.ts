// Kept in the declarations, so that they compile in a project whose `lib` lacks it.
/// <reference lib="esnext.disposable" preserve="true" />
import { EcsError, OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { CallbackLoop } from '@ordo-ecs/query/internal';
import type { Binding } from '@ordo-ecs/query/internal';
import type { TransformPlan } from './plan.js';

/** An open pass of a transformer. It holds its locks until it is closed, which leaving a `for` over it does. */
export class Pass<Views extends unknown[] = []> implements Iterable<[Entity, ...Views]>, Disposable {
  private readonly plan: TransformPlan;
  /** Its own, so that the views of an earlier pass stay dead. */
  private readonly loop: CallbackLoop;
  private transferIndex = -1;
  private index = -1;
  private binding: Binding | undefined = undefined;
  /** Set once the pass is closed. */
  private accepted: number | undefined = undefined;

  /** Passes come from a transformer's `open`. */
  constructor(opened: object) {
    const plan = opened as TransformPlan;
    this.plan = plan;
    this.loop = new CallbackLoop(plan.each.loops.plan, plan.context.views.freshRowsOf(plan));
    plan.transaction.lock.close = () => this.close();
  }

  /** Accepts the current entity. This is final. */
  accept(): Status {
    this.requireOpen();
    const { transaction, context, access } = this.plan;
    if (this.binding === undefined) {
      const message = () => `accept() of ${access.label} has no current entity. Call it inside the for loop.`;
      return context.store.reporter.misuse('invalid_value', message);
    }
    const transfer = transaction.transfers[this.transferIndex];
    const { picked, pickedCount } = transfer.picks;
    const isRepeat = pickedCount > 0 && picked[pickedCount - 1] === this.index;
    return (isRepeat ? undefined : transfer.accept(this.index)) ?? OK;
  }

  /** Commits the accepted entities, and returns how many there are. Closing again returns the same number. */
  close(): number {
    if (this.accepted === undefined) {
      this.requireInnermost('close()');
      // First, because a log sink that runs at the end of the commit may come back here.
      this.accepted = 0;
      this.accepted = this.plan.transaction.close();
    }
    return this.accepted;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  [Symbol.iterator](): Iterator<[Entity, ...Views]> {
    this.requireOpen();
    const finish = (): IteratorReturnResult<undefined> => {
      this.close();
      return { done: true, value: undefined };
    };
    return {
      next: () => {
        const value = this.accepted === undefined ? this.advance() : undefined;
        return value === undefined ? finish() : { done: false, value: value as [Entity, ...Views] };
      },
      return: finish,
    };
  }

  private advance(): unknown[] | undefined {
    const { plan } = this;
    const { transfers, transferCount } = plan.transaction;
    this.requireInnermost('The for loop');
    if (this.binding === undefined || ++this.index === transfers[this.transferIndex].picks.end) {
      if (++this.transferIndex === transferCount) return undefined;
      const transfer = transfers[this.transferIndex];
      transfer.picks.expect();
      this.binding = plan.bind(this.loop, transfer);
      this.index = transfer.picks.start;
    }
    return this.binding.show(this.index, transfers[this.transferIndex].picks.base);
  }

  private requireOpen(): void {
    if (this.accepted === undefined) return;
    throw new EcsError(
      'dead_view',
      `A pass of ${this.plan.access.label} was used after it closed. Call open() again.`,
    );
  }

  /** Rows must not move under a scan that is running inside the pass. */
  private requireInnermost(call: string): void {
    const { guard, store } = this.plan.context;
    if (guard.top !== this.plan.transaction.lock)
      store.reporter.escalate(guard.refuseNested(`${call} of a pass`)!);
  }
}
