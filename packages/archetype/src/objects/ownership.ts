import { EcsError } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { refuseValue } from '../components/payload.js';
import type { Payload } from '../components/payload.js';
import type { ColumnData } from '../fields/kind.js';
import type { AnyComponent, Field } from '../schema/types.js';
import type { StoreLayers } from '../store/layers.js';
import type { AcceptedRows, Owners } from '../store/owners.js';
import type { Registration } from '../store/registry.js';
import { Holding } from './holding.js';

interface Claim {
  readonly holding: Holding;
  readonly object: unknown;
  /** A given object is the caller's again if no entity gets it. */
  readonly isGiven?: boolean;
}

const isNothing = (value: unknown) => value === undefined || value === null;

/**
 * The owned objects of one world. Storage moves and drops them as it does any others. A change only notes the slots
 * that it touches, and when it is complete their cells are compared with what they held before.
 */
export class Ownership implements Owners {
  readonly holdings: Holding[] = [];
  private readonly store: StoreLayers;
  private readonly touched = new Set<number>();
  /** What the running calls have made or been given, the innermost last. */
  private readonly pending: Claim[] = [];
  private readonly doomed: Claim[] = [];
  private isPostponed = false;

  constructor(store: StoreLayers) {
    this.store = store;
  }

  get pendingCount(): number {
    return this.pending.length;
  }

  follow(registration: Registration, field: Field): void {
    const release = (slot: number) => this.touch(slot);
    this.holdings.push(new Holding(this.store, registration, field, { release }));
    if (registration.sparse !== undefined) registration.sparse.onLoss = release;
  }

  /** Runs the field's factory, unless user code has made the object already. The running call answers for it. */
  make(field: Field, object = field.object!.create!()): unknown {
    const holding = this.holdingOf(field);
    if (this.isTaken(holding, object)) {
      throw new EcsError(
        'invalid_value',
        `${holding.path} is owned, but got an object that is another's or has been disposed of. Make a new one each time.`,
      );
    }
    this.reserve({ holding, object });
    return object;
  }

  offer(payloads: readonly Payload[], entity?: Entity): Failure | undefined {
    this.reconcile();
    for (const { component, cells } of payloads) {
      for (const field of component.fields) {
        if (field.kind.owned === undefined) continue;
        const [holding, object] = [this.holdingOf(field), cells[field.index]];
        if (entity !== undefined && holding.objects.get(entity & this.store.rows.slotMask) === object)
          continue;
        if (this.isTaken(holding, object)) return refuseValue(this.store.reporter, component, field, object);
        this.reserve({ holding, object, isGiven: true });
      }
    }
    return undefined;
  }

  /** The `set` of the field's accessor. */
  assign(field: Field, data: ColumnData, row: number, object: unknown): boolean {
    if (data[row] === object) return true;
    const holding = this.holdingOf(field);
    if (this.isTaken(holding, object)) return false;
    data[row] = object;
    const slot = holding.slotOf(data, row);
    if (slot < 0) {
      this.reserve({ holding, object });
    } else {
      this.touch(slot);
      this.settle();
    }
    return true;
  }

  touch(entity: number): void {
    this.touched.add(entity & this.store.rows.slotMask);
  }

  touchAccepted(
    { added, removed }: Record<'added' | 'removed', readonly AnyComponent[]>,
    accepted: AcceptedRows,
  ): void {
    let isNamed = false;
    for (let at = 0; at < this.holdings.length; at++) {
      const { component } = this.holdings[at].registration;
      isNamed ||= added.includes(component) || removed.includes(component);
    }
    for (let at = 0; isNamed && at < accepted.pickedCount; at++)
      this.touch(accepted.entities[accepted.list()[at]]);
  }

  /** Touches every entity that has an owned field. */
  touchAll(): void {
    for (const { objects } of this.holdings) for (const slot of objects.keys()) this.touch(slot);
  }

  /** Brings the holdings up to date with the touched slots. It runs no user code. */
  reconcile(): void {
    if (this.touched.size === 0) return;
    for (const slot of this.touched) for (const holding of this.holdings) this.compare(holding, slot);
    this.touched.clear();
  }

  settle(mark = this.pending.length): void {
    this.reconcile();
    if (mark < this.pending.length) this.abandon(this.pending.splice(mark));
    if (this.doomed.length > 0 && !this.isPostponed) this.disposeAll(this.doomed.splice(0));
  }

  together<T, R>(changes: (this: T) => R, self: T): R {
    const { isPostponed } = this;
    this.isPostponed = true;
    try {
      return changes.call(self);
    } finally {
      this.isPostponed = isPostponed;
      this.settle();
    }
  }

  private holdingOf(field: Field): Holding {
    return this.holdings.find((holding) => holding.field === field)!;
  }

  /** A number, such as the handle of a physics body, means something only to its own field in its own world. */
  private isTaken({ claims }: Holding, object: unknown): boolean {
    return (
      claims.has(object) || this.holdings.some(({ field }) => field.kind.owned!.fates.has(object as object))
    );
  }

  private reserve(claim: Claim): void {
    if (isNothing(claim.object)) return;
    this.record(claim, false);
    this.pending.push(claim);
  }

  private record({ holding, object }: Claim, isOwned: boolean): void {
    holding.claims.set(object, isOwned);
    if (Object(object) === object) holding.field.kind.owned!.fates.set(object as object, 'taken');
  }

  private compare(holding: Holding, slot: number): void {
    const { objects } = holding;
    const data = holding.columnAt(slot);
    const [before, now] = [objects.get(slot), data?.[holding.rowAt(slot)]];
    if (data === undefined) objects.delete(slot);
    else objects.set(slot, now);
    if (Object.is(before, now)) return;
    if (!isNothing(before)) this.doomed.push({ holding, object: before });
    if (!isNothing(now)) this.record({ holding, object: now }, true);
  }

  /** Lets go of those objects of a call that no entity got. */
  private abandon(claims: readonly Claim[]): void {
    for (const claim of claims) {
      const { holding, object, isGiven } = claim;
      if (holding.claims.get(object) !== false) continue;
      if (isGiven) {
        holding.claims.delete(object);
        holding.field.kind.owned!.fates.delete(object as object);
      } else {
        this.doomed.push(claim);
      }
    }
  }

  private disposeAll(doomed: readonly Claim[]): void {
    const errors: unknown[] = [];
    for (const { holding, object } of doomed) {
      const { fates, dispose } = holding.field.kind.owned!;
      holding.claims.delete(object);
      if (Object(object) === object) fates.set(object as object, 'disposed');
      try {
        dispose(object);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}

/** Undefined in a world without owned fields. */
export function ownershipOf({ owners }: StoreLayers): Ownership | undefined {
  return owners as Ownership | undefined;
}
