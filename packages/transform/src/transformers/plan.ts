import type { Result } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { Access, makeLoopCache, refuseAsync, refuseCallback } from '@ordo-ecs/query/internal';
import type {
  Binding,
  Callback,
  CallbackLoop,
  LoopCache,
  LoopContext,
  RecentLoops,
} from '@ordo-ecs/query/internal';
import { PassChanges } from './changes.js';
import { AcceptEach, AcceptTrue, refusePredicate } from './results.js';
import type { Acceptor } from './results.js';
import { Transaction } from './transaction.js';
import type { Transfer } from './transfer.js';

/** One way of running callbacks. */
export interface VisitKind<A extends Acceptor = Acceptor> {
  readonly loops: LoopCache;
  readonly acceptor: A;
}

/** What all transformers with one list of terms share. */
export class TransformPlan {
  readonly context: LoopContext;
  readonly access: Access;
  readonly changes: PassChanges;
  readonly transaction: Transaction;
  readonly each: VisitKind<AcceptEach>;
  readonly where: VisitKind;

  constructor(context: LoopContext, terms: readonly Term[]) {
    const access = new Access(context.store, 'transform', terms);
    const changes = new PassChanges(context.store, terms, access.label);
    const checksRows = changes.completer !== undefined;
    const followsHandles = access.isListed;
    const stages = followsHandles || changes.added.some(({ isTag }) => !isTag);
    const visit = <A extends Acceptor>(acceptor: A) => ({
      loops: makeLoopCache(context, access, acceptor, { followsHandles, stages }),
      acceptor,
    });
    this.context = context;
    this.access = access;
    this.changes = changes;
    this.transaction = new Transaction(context, access, changes);
    this.each = visit(new AcceptEach(checksRows));
    this.where = visit<Acceptor>(new AcceptTrue(context.store.reporter, access.label, checksRows));
  }

  run(): Result<number> {
    const { transaction } = this;
    const refusal =
      transaction.checkRegistered() ??
      this.changes.completer?.checkRun(this.access.matcher) ??
      transaction.open();
    if (refusal !== undefined) return refusal;
    const { transfers, transferCount } = transaction;
    let accepted: number;
    try {
      for (let index = 0; index < transferCount; index++) transfers[index].completeAll();
      for (let index = 0; index < transferCount; index++)
        transfers[index].picks.acceptFirst(transfers[index].picks.size);
    } finally {
      accepted = transaction.close();
    }
    return accepted;
  }

  visit({ loops, acceptor }: VisitKind, callback: Callback, recent: RecentLoops): Result<number> {
    const { transaction, access } = this;
    const { reporter } = this.context.store;
    const refusal =
      transaction.checkRegistered() ??
      (typeof callback === 'function'
        ? transaction.open()
        : refuseCallback(reporter, access.label, callback));
    if (refusal !== undefined) return refusal;
    let isStopped = false;
    let isPredicate: boolean;
    let accepted: number;
    try {
      const loop = recent.find(loops, callback);
      for (let index = 0; index < transaction.transferCount && !isStopped; index++) {
        isStopped = this.visitTransfer(loop, transaction.transfers[index], acceptor, callback);
      }
    } finally {
      isPredicate = isStopped && this.each.acceptor.metBoolean;
      if (isPredicate) transaction.rejectAll();
      accepted = transaction.close();
    }
    if (isPredicate)
      return refusePredicate(reporter, access.label, 'The callback returned a boolean, but each()');
    return isStopped ? refuseAsync(reporter, access.label) : accepted;
  }

  /** A callback's views on one transfer of the open pass. */
  bind(loop: CallbackLoop, transfer: Transfer): Binding {
    const { lock, archetypeCount } = this.transaction;
    const binding = loop.bindingFor(transfer.source, transfer.place, archetypeCount);
    lock.hold(binding);
    binding.prepare(transfer.picks.entities, transfer.staged.length > 0 ? transfer : undefined);
    return binding;
  }

  forget(): void {
    this.each.loops.forget();
    this.where.loops.forget();
    this.access.matcher.forget();
    this.transaction.forget();
  }

  /** Returns whether the loop was stopped. */
  private visitTransfer(
    loop: CallbackLoop,
    transfer: Transfer,
    acceptor: Acceptor,
    callback: Callback,
  ): boolean {
    const binding = this.bind(loop, transfer);
    const { picks } = transfer;
    const { start, end, base } = picks;
    const acceptsAll = acceptor.style === 'accept';
    let isFinished = false;
    acceptor.transfer = transfer;
    if (!acceptsAll) picks.expect();
    try {
      isFinished = binding.run(callback, start, end, picks) < 0;
    } finally {
      if (acceptsAll) picks.acceptFirst((isFinished ? end : binding.indexReached(start, base)) - start);
      acceptor.transfer = undefined;
    }
    return !isFinished;
  }
}
