import { describeShape } from '@ordo-ecs/archetype';
import type { AnyComponent, ArchetypeStore } from '@ordo-ecs/archetype';
import type { Archetype, ChangeGuard, Shape } from '@ordo-ecs/archetype/internal';
import { EcsError, OK } from '@ordo-ecs/core';
import type { Failure, FailureEvent, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Access } from '../terms/access.js';
import type { Lock } from './lock.js';

/**
 * Knows which loops are running, and refuses what would disturb them. Entering a loop costs O(1): a lock is
 * worked out only when a change asks for it.
 */
export class Guard implements ChangeGuard {
  /** The innermost running loop. */
  top: Lock | undefined = undefined;
  /** The running pass, if it owns components. Only the outermost loop can be one. */
  owner: Lock | undefined = undefined;
  private readonly store: ArchetypeStore;

  constructor(store: ArchetypeStore) {
    this.store = store;
  }

  enter(hold: Lock): void {
    hold.outer = this.top;
    this.top = hold;
    this.store.guard = this;
    if (hold.owned.length > 0) this.owner = hold;
  }

  leave(hold: Lock): void {
    this.top = hold.outer;
    if (hold.outer === undefined) this.store.guard = this.owner = undefined;
  }

  /** Packs an archetype's rows into slot order, so that they can be read. */
  observe(archetype: Archetype): void {
    if (!archetype.isSettled) this.settle(archetype);
  }

  /** Refuses a call that cannot run inside a loop. */
  refuseNested(call: string): Failure | undefined {
    return this.top === undefined ? undefined : this.reportNested(call, this.top);
  }

  /** Closes a pass that was left open. */
  recover(): Status {
    let hold = this.top;
    while (hold !== undefined && hold.close === undefined) hold = hold.outer;
    if (hold === undefined) return OK;
    if (hold !== this.top) return this.reportNested('recover()', this.top!);
    hold.close!();
    return OK;
  }

  /** Whether the values of a component in an archetype belong to an open pass. */
  poisons(home: Archetype, component: AnyComponent): boolean {
    const { owner } = this;
    if (owner === undefined || !owner.owned.includes(component)) return false;
    return home.members.has(component) && owner.selection!.includes(home);
  }

  checkPoison(entity: Entity, home: Archetype, component: AnyComponent): Failure | undefined {
    if (!this.poisons(home, component)) return undefined;
    return this.reportAccess('archetype_poisoned', entity, component, this.owner!);
  }

  checkWrite(entity: Entity, home: Archetype, component: AnyComponent): Failure | undefined {
    const poison = this.checkPoison(entity, home, component);
    if (poison !== undefined) return poison;
    for (let hold = this.top; hold !== undefined; hold = hold.outer) {
      const { reads } = hold;
      for (let index = 0; index < reads.length; index++) {
        if (reads[index] === component) {
          return this.reportAccess('iteration_write_during_read', entity, component, hold);
        }
      }
    }
    return undefined;
  }

  checkMove(entity: Entity | undefined, shape: Shape): Failure | undefined {
    for (let hold = this.top; hold !== undefined; hold = hold.outer) {
      if (hold.locks(shape)) return this.reportMove(entity, shape, hold);
    }
    return undefined;
  }

  checkClear(call: string): Failure | undefined {
    let hold = this.top;
    while (hold !== undefined && !hold.isLocking) hold = hold.outer;
    return hold && this.report('iteration_clear', hold, call, 'Call it after the loop.');
  }

  /** Throws, in both modes, if `reader` would see values in these archetypes that belong to an open pass. */
  requireUnpoisoned(
    reader: string,
    archetypes: readonly Archetype[],
    reads: (c: AnyComponent) => boolean,
  ): void {
    const { owner } = this;
    for (const component of owner?.owned ?? []) {
      if (reads(component) && archetypes.some((home) => home.count > 0 && this.poisons(home, component))) {
        throw new EcsError(
          'archetype_poisoned',
          `${reader} reads ${component.name}, which belongs to ${owner!.describe()}. Use that pass's view, or read after it.`,
        );
      }
    }
  }

  /** `requireUnpoisoned` for the views of a scan. */
  requireScannable(access: Access): void {
    const { passing } = access;
    const { owned } = this.owner!;
    for (let index = 0; index < passing.length; index++) {
      if (owned.includes(passing[index].component)) return this.rejectScan(access);
    }
  }

  private rejectScan({ label, selection, passing }: Access): void {
    this.requireUnpoisoned(label, selection.archetypes(), (owned) =>
      passing.some((t) => t.component === owned),
    );
  }

  private settle(archetype: Archetype): void {
    const { rows, pool } = this.store;
    // A scan or a prefab can have views on disturbed rows. They follow their entities to the new rows.
    this.moveCursors(archetype, archetype.entities, pool.slotMask);
    rows.settle(archetype);
    this.moveCursors(archetype, rows.rowOf, -1);
  }

  private moveCursors(archetype: Archetype, table: Int32Array, mask: number): void {
    for (let hold = this.top; hold !== undefined; hold = hold.outer) {
      const cursor = hold.unsettled?.archetype === archetype ? hold.unsettled.frame!.cursor : undefined;
      if (typeof cursor?.at === 'number') cursor.at = table[cursor.at] & mask;
    }
  }

  private reportNested(call: string, hold: Lock): Failure {
    return this.report('iteration_nested', hold, call, 'Only scan() can nest; run this after the loop.');
  }

  private report(event: FailureEvent, hold: Lock, call: string, fix: string): Failure {
    return this.store.reporter.misuse(event, () => `${call} cannot run inside ${hold.describe()}. ${fix}`);
  }

  private reportMove(entity: Entity | undefined, shape: Shape, hold: Lock): Failure {
    const { pool, reporter } = this.store;
    const message = () =>
      `${entity === undefined ? 'A new entity cannot enter' : `The ${pool.describe(entity)} cannot enter or leave`} ${describeShape(shape)}, which is locked by ${hold.describe()}. ${entity === undefined ? 'Queue it with commands().create()' : 'Use a transformer, or queue the change with commands()'}.`;
    return reporter.misuse('iteration_mutation', message, { entity });
  }

  private reportAccess(event: FailureEvent, entity: Entity, { name }: AnyComponent, hold: Lock): Failure {
    const { pool, reporter } = this.store;
    const message = () =>
      event === 'archetype_poisoned'
        ? `${name} of ${pool.describe(entity)} belongs to ${hold.describe()}. Use that pass's view, or wait until it closes.`
        : `${name} of ${pool.describe(entity)} cannot be written: it is declared read by ${hold.describe()}. Declare write(${name}), or queue the change with commands().`;
    return reporter.misuse(event, message, { entity, component: name });
  }
}
