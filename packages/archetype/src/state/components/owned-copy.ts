import type { Replacement } from '@ordo-ecs/state';
import type { Holding } from '../../objects/holding.js';
import { ownershipOf } from '../../objects/ownership.js';
import type { Ownership } from '../../objects/ownership.js';
import type { StoreLayers } from '../../store/layers.js';

/** The entities that had one owned field at a capture. */
class CapturedOwners {
  private readonly store: StoreLayers;
  private readonly holding: Holding;
  /** The handle and the birth of each, in an array that is used again. */
  private readonly numbers: number[] = [];
  private length = 0;
  /** By slot: the new objects of those that are about to come back. */
  private readonly made = new Map<number, unknown>();

  constructor(store: StoreLayers, holding: Holding) {
    this.store = store;
    this.holding = holding;
  }

  capture(): void {
    this.length = 0;
    this.holding.objects.forEach(this.record);
  }

  forget(): void {
    if (this.made.size > 0) this.made.clear();
  }

  /** Returns whether any factory ran. */
  makeMissing(ownership: Ownership): boolean {
    const { numbers, made, holding } = this;
    const { pool } = this.store;
    const { size } = made;
    for (let at = 0; at < this.length; at += 2) {
      const slot = numbers[at] & pool.slotMask;
      const stays = pool.isSame(numbers[at], numbers[at + 1]) && holding.objects.has(slot);
      if (!stays && !made.has(slot)) made.set(slot, ownership.make(holding.field));
    }
    return made.size > size;
  }

  /** Returns whether every entity that has the field now keeps its object. */
  commit(ownership: Ownership): boolean {
    const { numbers, made, holding } = this;
    for (let at = 0; at < this.length; at += 2) {
      const slot = numbers[at] & this.store.pool.slotMask;
      const isNew = made.has(slot);
      holding.columnAt(slot)![holding.rowAt(slot)] = (isNew ? made : holding.objects).get(slot);
      if (isNew) ownership.touch(slot);
    }
    return this.length / 2 - made.size === holding.objects.size;
  }

  private readonly record = (_: unknown, slot: number) => {
    const { pool } = this.store;
    this.numbers[this.length++] = pool.handles[slot];
    this.numbers[this.length++] = pool.birthOf(slot);
  };
}

/** A checkpoint's share of the owned fields: who had them, and none of their objects. */
export class OwnedCopy implements Replacement {
  private readonly store: StoreLayers;
  /** By holding. One that was registered after the capture has no entities. */
  private readonly fields: CapturedOwners[] = [];

  constructor(store: StoreLayers) {
    this.store = store;
  }

  capture(): void {
    this.update();
    for (let at = 0; at < this.fields.length; at++) this.fields[at].capture();
  }

  /** Runs the factories for the entities that a restore will bring back. It must be the last user code before it. */
  prepare(): void {
    const { fields } = this;
    for (let at = 0; at < fields.length; at++) fields[at].forget();
    // A factory may destroy an entity that has been passed, so this goes on until none has run.
    for (let hasRun = true; hasRun;) {
      const ownership = this.update();
      hasRun = false;
      for (let at = 0; at < fields.length; at++) if (fields[at].makeMissing(ownership!)) hasRun = true;
    }
  }

  /** It comes after the components, whose rows it fills. */
  commit(): void {
    const ownership = ownershipOf(this.store)!;
    for (let at = 0; at < this.fields.length; at++) {
      if (!this.fields[at].commit(ownership)) ownership.touchAll();
      this.fields[at].forget();
    }
  }

  private update(): Ownership | undefined {
    const { store, fields } = this;
    const ownership = ownershipOf(store);
    ownership?.reconcile();
    while (ownership !== undefined && fields.length < ownership.holdings.length)
      fields.push(new CapturedOwners(store, ownership.holdings[fields.length]));
    return ownership;
  }
}
