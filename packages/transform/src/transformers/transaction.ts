import { obtain } from '@ordo-ecs/archetype/internal';
import type { Archetype, Matches, Table } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import { Lock } from '@ordo-ecs/query/internal';
import type { Access, LoopContext, Matcher } from '@ordo-ecs/query/internal';
import type { PassChanges } from './changes.js';
import { SparseChanges } from './sparse-changes.js';
import { Transfer, isCrowded } from './transfer.js';
import type { Destination } from './transfer.js';

/**
 * One pass of a transformer over storage. `open` does all that can be refused: it makes the targets and
 * reserves their rows. Nothing changes until `close`, which cannot be refused.
 */
export class Transaction {
  readonly lock: Lock;
  /** How many archetypes matched when the pass opened, empty ones too. */
  archetypeCount = 0;
  /** The first `transferCount` are those of the open pass, in visit order. */
  readonly transfers: Transfer[] = [];
  transferCount = 0;
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly changes: PassChanges;
  private readonly matcher: Matcher;
  private known = new WeakMap<Archetype, Transfer>();
  private destinations = new WeakMap<Archetype, Destination>();
  private reclaimCount = 0;
  private passCount = 0;
  private mark = 0;
  /** These two are made once every component that changes is registered. */
  private staging: Table | undefined = undefined;
  private sparse: SparseChanges | undefined = undefined;

  constructor(context: LoopContext, access: Access, changes: PassChanges) {
    this.context = context;
    this.access = access;
    this.changes = changes;
    this.matcher = access.makeMatcher();
    this.lock = new Lock(access.label, access);
    this.lock.owned = changes.owned;
  }

  checkRegistered(): Failure | undefined {
    return this.staging === undefined ? this.resolve() : undefined;
  }

  /** The part of `open` that can be refused. It runs no user code, so the pass that follows announces what it reserves. */
  prepare(matches: Matches): Failure | undefined {
    const { guard, store } = this.context;
    const { label, writes } = this.access;
    store.rows.openChanges++;
    const refusal = guard.refuseNested(label, writes) ?? this.listTransfers(matches) ?? this.reserve();
    store.rows.openChanges--;
    return refusal;
  }

  /** Call `checkRegistered` first. */
  open(matches: Matches = this.matcher): Failure | undefined {
    const refusal = this.prepare(matches);
    if (refusal !== undefined) return refusal;
    this.stage();
    this.pinTargets(true);
    this.mark = this.context.store.begin();
    this.context.guard.enter(this.lock);
    return undefined;
  }

  /** Commits the accepted entities, and returns how many there are. */
  close(): number {
    const { transfers, transferCount } = this;
    const { store, guard } = this.context;
    let accepted = 0;
    guard.leave(this.lock);
    this.lock.close = undefined;
    for (let index = transferCount - 1; index >= 0; index--) {
      const transfer = transfers[index];
      if (transfer.picks.pickedCount === 0) continue;
      accepted += transfer.picks.pickedCount;
      store.owners?.touchAccepted(this.changes, transfer.picks);
      this.sparse!.commit(transfer.picks);
      if (this.changes.despawns) transfer.destroy();
      // Entities that stay come first: arrivals may later shift their rows.
      else if (transfer.destination === undefined) transfer.commit();
    }
    for (let index = 0; index < transferCount; index++) {
      const transfer = transfers[index];
      if (transfer.destination !== undefined && transfer.picks.pickedCount > 0) transfer.commit();
    }
    for (let index = 0; index < transferCount; index++) transfers[index].unstage();
    this.pinTargets(false);
    store.end(this.mark);
    return accepted;
  }

  /** Takes back every acceptance of the open pass. */
  rejectAll(): void {
    for (let index = 0; index < this.transferCount; index++) this.transfers[index].picks.acceptFirst(0);
  }

  /** Lets go of working memory. */
  forget(): void {
    this.known = new WeakMap();
    this.destinations = new WeakMap();
    this.matcher.forget();
    this.transfers.length = 0;
  }

  private resolve(): Failure | undefined {
    const { changes } = this;
    const { store } = this.context;
    const unknown = [...changes.added, ...changes.removed].find((entry) => !store.registry.find(entry));
    if (unknown !== undefined) return store.registry.refuse(unknown);
    this.staging = store.edges.staging(store.registry.findAll(changes.added.filter(({ isTag }) => !isTag)));
    this.sparse = new SparseChanges(store, changes, this.staging);
    return undefined;
  }

  private listTransfers(matcher: Matches): Failure | undefined {
    const { transfers } = this;
    const { reclaimCount } = this.context.store.rows;
    // The transfer of a reclaimed archetype would keep its columns.
    if (reclaimCount !== this.reclaimCount) transfers.length = 0;
    this.reclaimCount = reclaimCount;
    const archetypes = matcher.open();
    this.passCount++;
    let count = 0;
    for (let index = 0; index < archetypes.length; index++) {
      const source = archetypes[index];
      if (!matcher.select(source)) continue;
      const first = this.known.get(source);
      if (first === undefined || first.target.isReclaimed)
        return this.makeTransfers(matcher) ?? this.listTransfers(matcher);
      const transfer = first.forRun(this.passCount);
      transfer.place = index;
      transfer.picks.reset(matcher.entities, matcher.start, matcher.end);
      if (transfer.destination !== undefined) transfer.destination.demand = 0;
      transfers[count++] = transfer;
    }
    this.archetypeCount = archetypes.length;
    this.transferCount = count;
    return undefined;
  }

  /** Makes the target of every source that has matches, and the transfers that are missing. */
  private makeTransfers(matcher: Matches): Failure | undefined {
    const { changes, destinations, known } = this;
    const { store } = this.context;
    const [added, removed] = [changes.added, changes.removed].map((list) => store.registry.findAll(list));
    const sources = matcher.open().flatMap((source) => {
      if (!matcher.select(source)) return [];
      const shape = changes.despawns
        ? source
        : store.graph.shapeOf([...source.registrations, ...added], removed);
      return { source, shape, count: shape === source ? 0 : matcher.end - matcher.start };
    });
    const targets = store.graph.obtainAll(
      sources.map(({ shape }) => shape),
      sources.map(({ count }) => count),
    );
    if (isFailure(targets)) return targets;
    // A row of the target has room for neither sparse values nor the gaps between listed matches.
    const staged = [...this.staging!.members.keys()];
    const stagesApart =
      staged.length === 0 || staged.some(({ storage }) => storage === 'sparse') || this.access.isListed;
    for (const [index, { source }] of sources.entries()) {
      const archetype = targets[index];
      if (known.get(source)?.target === archetype) continue;
      const destination = obtain(destinations, archetype, () => ({ archetype, demand: 0, stagesApart }));
      known.set(source, new Transfer(store, changes, source, archetype === source ? undefined : destination));
    }
    return undefined;
  }

  private reserve(): Failure | undefined {
    const { transfers, transferCount, lock } = this;
    lock.lockNoTarget();
    for (let index = 0; index < transferCount; index++) {
      const { destination, picks } = transfers[index];
      if (destination === undefined) continue;
      lock.lockTarget(destination.archetype);
      // Every earlier source keeps its share of the spare rows, whether or not it stages anything.
      picks.base = destination.demand;
      destination.demand += picks.size;
    }
    for (let index = 0; index < transferCount; index++) {
      const { destination } = transfers[index];
      if (destination === undefined) continue;
      const { archetype, demand } = destination;
      const refusal = this.context.store.rows.reserve(archetype, archetype.count + demand);
      if (refusal !== undefined) return refusal;
      destination.stagesApart ||= isCrowded(archetype, demand);
    }
    return undefined;
  }

  private stage(): void {
    const { transfers, transferCount } = this;
    const staging = this.staging!;
    let rows = 0;
    for (let index = 0; index < transferCount; index++) {
      const { stagesApart, picks } = transfers[index];
      if (!stagesApart) continue;
      picks.base = Math.max(0, rows - picks.start);
      rows = picks.base + picks.end;
    }
    if (rows > staging.reserved) staging.resizeOrThrow(rows + (rows >> 1) + 64, 0);
    for (let index = 0; index < transferCount; index++) transfers[index].stage(staging);
  }

  private pinTargets(isPinned: boolean): void {
    for (let index = 0; index < this.transferCount; index++) {
      const { destination } = this.transfers[index];
      if (destination !== undefined) destination.archetype.isPinned = isPinned;
    }
  }
}
