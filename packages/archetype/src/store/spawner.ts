import { OK, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { payloadOf } from '../components/component.js';
import { DEFAULTS } from '../components/payload.js';
import type { Payload } from '../components/payload.js';
import type { Archetype, Shape } from '../tables/archetype.js';
import type { Bundle } from './bundles.js';
import { compositionOf } from './composition.js';
import { isSecondEntity, refuseSurplus } from './layers.js';
import type { StoreLayers } from './layers.js';
import type { Registration } from './registry.js';

/** The checked calls that create and destroy entities. A refused call has changed nothing. */
export class Spawner {
  private readonly store: StoreLayers;

  constructor(store: StoreLayers) {
    this.store = store;
  }

  create(...parts: unknown[]): Result<Entity> {
    const { pool, bundles, lifecycle, guard } = this.store;
    // The pool is full, or has only worn slots, whose use has to be announced.
    if (pool.freeCount === 0 && pool.used === pool.capacity) return this.createChecked(...parts);
    if (parts.length === 0) return lifecycle.create();
    let bundle: Bundle | undefined = bundles.root;
    let hasValues = false;
    for (let index = 0; index < parts.length && bundle !== undefined; index++) {
      const payload = (parts[index] as Payload | undefined)?.payload;
      if (payload === undefined || !payload.isSound || payload.completer !== undefined) bundle = undefined;
      else bundle = bundle.followedBy(payload.component);
      hasValues ||= bundle !== undefined && payload!.isBare === false;
    }
    // The parts are spread because passing the rest array itself would make V8 allocate it on every call.
    if (bundle === undefined || bundle.edge === undefined) return this.createChecked(...parts);
    const { edge, hasSparse } = bundle;
    const { target } = edge;
    if (target.id === 0 ? guard !== undefined : target.count === target.reserved)
      return this.createChecked(...parts);
    if (hasSparse === true || guard !== undefined) {
      const refusal = (hasSparse ? this.checkLinks(...parts) : undefined) ?? this.checkNew(target, 1);
      if (refusal !== undefined) return refusal;
      hasValues ||= hasSparse;
    }
    const entity = lifecycle.create();
    const row = edge.one.for(1)(entity, DEFAULTS);
    for (let index = 0, step = bundles.root; hasValues && index < parts.length; index++) {
      const { payload } = parts[index] as Payload;
      step = step.followedBy(payload.component)!;
      this.give(entity, step.last!, payload, target, row);
    }
    return entity;
  }

  /** The further parameters only catch `destroy(a, b)`. */
  destroy(entity: Entity, second?: unknown, third?: unknown): Status {
    const { pool, rows, guard, lifecycle, reporter, owners } = this.store;
    if (!pool.isValid(entity)) return pool.refuseStale('stale_entity_destroy', entity);
    if (second !== undefined && isSecondEntity(pool, second, third))
      return refuseSurplus(reporter, 'destroy', 'entity');
    const refusal =
      guard && (guard.checkMove(entity, rows.homeOf(entity)) ?? lifecycle.cascade?.check(entity));
    if (refusal !== undefined) return refusal;
    lifecycle.destroy(entity);
    owners?.settle();
    return OK;
  }

  clear(): Status {
    const refusal = this.store.guard?.checkClear('clear()');
    if (refusal === undefined) this.store.lifecycle.destroyAll();
    this.store.owners?.settle();
    return refusal ?? OK;
  }

  /** Checks the guard and the budgets for `count` new entities of a shape, and reserves their rows. */
  admit(shape: Shape, count: number): Result<Archetype> {
    return this.checkNew(shape, count) ?? this.store.graph.obtain(shape, count);
  }

  private checkNew(shape: Shape, count: number): Failure | undefined {
    const { pool, guard } = this.store;
    // An entity may join the empty set at any time, as by `create()`.
    return (shape.id === 0 ? undefined : guard?.checkMove(undefined, shape)) ?? pool.checkRoom(count);
  }

  private checkLinks(...parts: unknown[]): Failure | undefined {
    return this.store.lifecycle.cascade?.checkParts(undefined, parts);
  }

  /** Gives a new entity, which is at `row` of `home`, the values of one part. */
  private give(
    entity: Entity,
    { id, sparse }: Registration,
    payload: Payload,
    home: Archetype,
    row: number,
  ): void {
    if (sparse === undefined) return payload.write(home.columns, home.firstColumnOf(id), row);
    sparse.put(entity & this.store.pool.slotMask, payload);
  }

  private createChecked(...parts: unknown[]): Result<Entity> {
    const { store } = this;
    const { bundles, registry, owners } = store;
    const composition = compositionOf(parts);
    if (composition !== undefined) return composition.create(store);
    const given = parts.map(payloadOf);
    return store.change(() => {
      const shape = bundles.check(given);
      if (isFailure(shape)) return shape;
      const fault = bundles.checkRequired(given) ?? owners?.offer(given);
      if (fault !== undefined) return fault;
      const payloads = given.map((payload) => payload.completed(owners));
      for (const { component } of shape.id === 0 ? payloads : []) {
        const refusal = store.guard?.checkSparse(undefined, shape, component);
        if (refusal !== undefined) return refusal;
      }
      const home = store.lifecycle.cascade?.checkParts(undefined, payloads) ?? this.admit(shape, 1);
      if (isFailure(home)) return home;
      const entity = store.lifecycle.create();
      const row = bundles.edgeFor(payloads, home).one.for(1)(entity, DEFAULTS);
      for (const payload of payloads)
        this.give(entity, registry.find(payload.component)!, payload, home, row);
      owners?.touch(entity);
      return entity;
    });
  }
}
