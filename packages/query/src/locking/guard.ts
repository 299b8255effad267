import { describeShape } from '@ordo-ecs/archetype';
import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype, ChangeGuard, Shape, Store, Version } from '@ordo-ecs/archetype/internal';
import { EcsError, OK } from '@ordo-ecs/core';
import type { Failure, FailureEvent, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Access } from '../matching/access.js';
import { Matcher } from '../matching/matcher.js';
import type { Selection } from '../matching/selection.js';
import type { Lock } from './lock.js';

/** What a call declares if it writes no column itself. */
export const NO_WRITES: readonly Version[] = [];

/**
 * Knows which loops are running, and refuses what would disturb them. Entering a loop costs O(1): a lock is
 * worked out only when a change asks for it.
 */
export class Guard implements ChangeGuard {
  /** The innermost running loop. */
  top: Lock | undefined = undefined;
  /** The running pass, if it owns components. Only the outermost loop can be one. */
  owner: Lock | undefined = undefined;
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  enter(lock: Lock): void {
    lock.outer = this.top;
    this.top = lock;
    this.store.guard = this;
    if (lock.owned.length > 0) this.owner = lock;
  }

  leave(lock: Lock): void {
    this.top = lock.outer;
    lock.hold(undefined);
    if (lock.outer === undefined) this.store.guard = this.owner = undefined;
  }

  /**
   * Refuses a call that cannot run inside a loop. Every call that writes columns starts here, so this moves their
   * versions: those that it declares, or else all.
   */
  refuseNested(call: string, writes?: readonly Version[]): Failure | undefined {
    if (writes === undefined) this.store.registry.anyVersion.isWritten = true;
    else for (let index = 0; index < writes.length; index++) writes[index].isWritten = true;
    return this.top === undefined ? undefined : this.reportNested(call, this.top);
  }

  /** Closes a pass that was left open. */
  recover(): Status {
    let lock = this.top;
    while (lock !== undefined && lock.close === undefined) lock = lock.outer;
    if (lock === undefined) return OK;
    if (lock !== this.top) return this.reportNested('recover()', this.top!);
    lock.close!();
    return OK;
  }

  /** Whether a live entity's value of a component belongs to an open pass. */
  poisons(entity: Entity, component: AnyComponent): boolean {
    const { owner } = this;
    if (owner === undefined || !owner.owned.includes(component)) return false;
    return this.store.has(entity, component) && owner.selection!.matches(entity);
  }

  /** Whether `checkWrite` would pass. It reports nothing. */
  allowsWrite(entity: Entity, component: AnyComponent): boolean {
    return !this.poisons(entity, component) && this.readerOf(component) === undefined;
  }

  checkPoison(entity: Entity, component: AnyComponent): Failure | undefined {
    if (!this.poisons(entity, component)) return undefined;
    return this.reportAccess('archetype_poisoned', entity, component, this.owner!);
  }

  checkWrite(entity: Entity, component: AnyComponent): Failure | undefined {
    const reader = this.readerOf(component);
    return (
      this.checkPoison(entity, component) ??
      (reader && this.reportAccess('iteration_write_during_read', entity, component, reader))
    );
  }

  checkSparse(entity: Entity | undefined, home: Shape, component: AnyComponent): Failure | undefined {
    for (let lock = this.top; lock !== undefined; lock = lock.outer) {
      if (lock.sparse.includes(component) && lock.locks(home))
        return this.reportChange(entity, home, lock, component.name);
    }
    return undefined;
  }

  checkMove(entity: Entity | undefined, shape: Shape): Failure | undefined {
    for (let lock = this.top; lock !== undefined; lock = lock.outer) {
      if (lock.locks(shape)) return this.reportChange(entity, shape, lock);
    }
    return undefined;
  }

  checkClear(call: string): Failure | undefined {
    let lock = this.top;
    while (lock !== undefined && !lock.isLocking) lock = lock.outer;
    return lock && this.report('iteration_clear', lock, call, 'Call it after the loop.');
  }

  /** Throws, in both modes, if `reader` would see values in these archetypes that belong to an open pass. */
  requireUnpoisoned(
    reader: string,
    archetypes: readonly Archetype[],
    reads: (component: AnyComponent) => boolean,
    selection?: Selection,
  ): void {
    for (const component of this.owner?.owned.filter(reads) ?? []) {
      const owned = this.owner!.selection!;
      const homes = archetypes.filter(
        (home) =>
          home.count > 0 &&
          owned.includes(home) &&
          (component.storage === 'sparse' || home.members.has(component)),
      );
      if (homes.length === 0) continue;
      const matcher = new Matcher(this.store, selection ?? owned);
      const meetsPoison = (home: Archetype) =>
        homes.includes(home) &&
        matcher.select(home, false) &&
        matcher.appendTo([]).some((entity) => this.poisons(entity, component));
      if (!matcher.open().some(meetsPoison)) continue;
      throw new EcsError(
        'archetype_poisoned',
        `${reader} reads ${component.name}, which belongs to ${this.owner!.describe()}. Use that pass's view, or wait until it closes.`,
      );
    }
  }

  /** `requireUnpoisoned` for the views of a scan. */
  requireScannable(access: Access): void {
    const { passing } = access;
    for (let index = 0; index < passing.length; index++) {
      if (this.owner!.owned.includes(passing[index].component)) return this.rejectScan(access);
    }
  }

  private rejectScan({ label, selection, passing }: Access): void {
    const reads = (owned: AnyComponent) => passing.some(({ component }) => component === owned);
    this.requireUnpoisoned(label, selection.archetypes(), reads, selection);
  }

  private readerOf(component: AnyComponent): Lock | undefined {
    for (let lock = this.top; lock !== undefined; lock = lock.outer) {
      const { reads } = lock;
      for (let index = 0; index < reads.length; index++) if (reads[index] === component) return lock;
    }
    return undefined;
  }

  settle(archetype: Archetype): void {
    const { rows, pool } = this.store;
    // A loop can have views on disturbed rows. They follow their entities to the new rows.
    this.moveCursors(archetype, archetype.entities, pool.slotMask);
    rows.settle(archetype);
    this.moveCursors(archetype, rows.rowOf, -1);
  }

  private moveCursors(archetype: Archetype, table: Int32Array, mask: number): void {
    for (let lock = this.top; lock !== undefined; lock = lock.outer) {
      const cursor = lock.binding?.archetype === archetype ? lock.binding.views?.cursor : undefined;
      if (typeof cursor?.at === 'number') cursor.at = table[cursor.at] & mask;
    }
  }

  private reportNested(call: string, lock: Lock): Failure {
    return this.report(
      'iteration_nested',
      lock,
      call,
      'Only scan() can nest; run this after the loop, or queue a batch with commands().spawn().',
    );
  }

  private report(event: FailureEvent, lock: Lock, call: string, fix: string): Failure {
    return this.store.reporter.misuse(event, () => `${call} cannot run inside ${lock.describe()}. ${fix}`);
  }

  /** `component` is given for a sparse one that would come or go. */
  private reportChange(entity: Entity | undefined, shape: Shape, lock: Lock, component?: string): Failure {
    const message = () => {
      const [subject, fix] =
        entity === undefined
          ? ['A new entity', 'Queue it with commands().create()']
          : [
              `The ${this.store.pool.describe(entity)}`,
              'Use a transformer, or queue the change with commands()',
            ];
      return component
        ? `${subject} cannot gain or lose ${component} inside ${lock.describe()}, whose terms name it. ${fix}.`
        : `${subject} cannot enter or leave ${describeShape(shape)}, which is locked by ${lock.describe()}. ${fix}.`;
    };
    return this.store.reporter.misuse(
      'iteration_mutation',
      message,
      component ? { entity, component } : { entity },
    );
  }

  private reportAccess(event: FailureEvent, entity: Entity, { name }: AnyComponent, lock: Lock): Failure {
    const { pool, reporter } = this.store;
    const message = () =>
      event === 'archetype_poisoned'
        ? `${name} of ${pool.describe(entity)} belongs to ${lock.describe()}. Use that pass's view, or wait until it closes.`
        : `${name} of ${pool.describe(entity)} cannot be written: it is declared read by ${lock.describe()}. Declare write(${name}) there, which makes writing it by handle legal, or write it after the loop.`;
    return reporter.misuse(event, message, { entity, component: name });
  }
}
