import { payloadOf, resized } from '@ordo-ecs/archetype/internal';
import type { Cascade, Store } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import type { RelationHost, RelationSet } from './relation-set.js';

/** The relations of one world, and what the death of a target does through them. */
export class WorldRelations implements Cascade, RelationHost {
  readonly store: Store;
  /** In the order of registration. */
  readonly sets: RelationSet[] = [];
  version = 0;
  /** The sets whose sources die with their target. */
  private readonly owning: RelationSet[] = [];
  /** A bit for each slot. All are clear between walks. */
  private readonly visited: Int32Array;
  private readonly stack = new IntList();
  private readonly doomed = new IntList();
  private isDestroying = false;
  private openFlushes = 0;

  private constructor(store: Store) {
    this.store = store;
    this.visited = new Int32Array((store.pool.capacity + 31) >> 5);
    store.lifecycle.cascade = this;
    store.rows.finishCall = () => this.finishCall();
  }

  static of(store: Store): WorldRelations {
    return (store.lifecycle.cascade as WorldRelations | undefined) ?? new WorldRelations(store);
  }

  add(set: RelationSet): void {
    set.attach(this);
    this.sets.push(set);
    if (set.relation.onTargetDestroyed === 'destroy') this.owning.push(set);
  }

  destroySources(entity: Entity): void {
    if (this.isDestroying) return;
    const { doomed } = this;
    this.collect(entity);
    this.isDestroying = true;
    for (let at = 0; at < doomed.length - 1; at++) this.store.lifecycle.destroy(doomed.data[at] as Entity);
    this.isDestroying = false;
  }

  checkParts(entity: Entity | undefined, parts: readonly unknown[], isQueued?: boolean): Failure | undefined {
    for (let index = 0; index < parts.length; index++) {
      const payload = payloadOf(parts[index]);
      const refusal = this.store.registry
        .find(payload.component)!
        .sparse?.rules?.check(entity, payload, isQueued);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  check(entity: Entity): Failure | undefined {
    if (!hasSources(this.sets, this.store.pool.slotOf(entity))) return undefined;
    const { doomed, sets } = this;
    const { guard, rows, pool } = this.store;
    this.collect(entity);
    for (let at = 0; at < doomed.length; at++) {
      const dying = doomed.data[at] as Entity;
      let refusal = guard!.checkMove(dying, rows.homeOf(dying));
      for (let each = 0; each < sets.length && refusal === undefined; each++) {
        const { index, component, relation } = sets[each];
        let source =
          relation.onTargetDestroyed === 'remove' ? index.firstOf(pool.slotOf(dying)) : NULL_ENTITY;
        for (; source !== NULL_ENTITY && refusal === undefined; source = index.nextOf(pool.slotOf(source))) {
          refusal = guard!.checkSparse(source, rows.homeOf(source), component);
        }
      }
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  destroyMany(entities: Int32Array, picked: Int32Array | null, count: number): boolean {
    const { owning } = this;
    const { pool, lifecycle } = this.store;
    const marks = lifecycle.marks.open();
    let isReaching = false;
    for (let at = 0; at < count && owning.length > 0 && !isReaching; at++) {
      const entity = entities[picked === null ? at : picked[at]];
      const slot = entity & pool.slotMask;
      // One that is dead already has died with an entity of another archetype in the same pass.
      isReaching = pool.handles[slot] !== entity || (marks[slot] !== 0 && hasSources(owning, slot));
    }
    for (let at = count - 1; isReaching && at >= 0; at--) {
      const entity = entities[picked === null ? at : picked[at]] as Entity;
      if (pool.isValid(entity)) lifecycle.destroy(entity);
    }
    return isReaching;
  }

  clear(): void {
    for (const { index } of this.sets) index.clear();
    this.version++;
  }

  beginFlush(): void {
    this.openFlushes++;
  }

  endFlush(): void {
    this.openFlushes--;
    this.finishCall();
  }

  private finishCall(): void {
    const { sets } = this;
    if (this.store.guard !== undefined) return;
    for (let at = 0; at < sets.length; at++) sets[at].finish();
    for (let at = 0; at < sets.length && this.openFlushes === 0; at++) sets[at].dropOrphans();
  }

  /** Fills `doomed` with an entity and all that would die with it, each after its sources. No depth overflows its stack. */
  private collect(root: Entity): void {
    const { stack, doomed, visited, owning } = this;
    const { slotMask, handles } = this.store.pool;
    doomed.length = 0;
    // A slot is yet to be expanded, and its complement is to be listed.
    stack.push(root & slotMask);
    while (stack.length > 0) {
      const slot = stack.data[--stack.length];
      if (slot < 0) doomed.push(handles[~slot]);
      if (slot < 0 || ((visited[slot >> 5] >> slot) & 1) !== 0) continue;
      visited[slot >> 5] |= 1 << slot;
      stack.push(~slot);
      for (let each = owning.length - 1; each >= 0; each--) {
        const { index } = owning[each];
        let source = index.firstOf(slot) & slotMask;
        for (let left = index.countOf(slot); left > 0; left--)
          stack.push((source = index.previousOf(source) & slotMask));
      }
    }
    for (let at = 0; at < doomed.length; at++) visited[(doomed.data[at] & slotMask) >> 5] = 0;
  }
}

function hasSources(sets: readonly RelationSet[], slot: number): boolean {
  for (let at = 0; at < sets.length; at++) if (sets[at].index.countOf(slot) > 0) return true;
  return false;
}

/** A list that keeps its memory, so that steady use allocates nothing. */
class IntList {
  data = new Int32Array(64);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) this.data = resized(this.data, 2 * this.length);
    this.data[this.length++] = value;
  }
}
