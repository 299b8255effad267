import { OK, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import type { Definition } from '../components/component.js';
import { DEFAULTS, Payload, READ_VALUES } from '../components/payload.js';
import type { Edge } from '../moves/edge.js';
import type { AnyComponent } from '../schema/types.js';
import type { Archetype, Shape } from '../tables/archetype.js';
import type { RowStore } from '../tables/rows.js';
import { refuseSurplus } from './layers.js';
import type { StoreLayers } from './layers.js';
import type { Registration, Registry } from './registry.js';
import { ValueReader } from './value-reader.js';

/**
 * The checked calls that add and remove components. A refused call has changed nothing. Each tries a way that is
 * known to be clear, and otherwise makes every check.
 */
export class Mutator {
  private readonly store: StoreLayers;
  private readonly pool: EntityPool;
  private readonly registry: Registry;
  private readonly rows: RowStore;
  /** By component number. */
  private readonly readers: (ValueReader | undefined)[] = [];

  constructor(store: StoreLayers) {
    this.store = store;
    this.pool = store.pool;
    this.registry = store.registry;
    this.rows = store.rows;
  }

  has(entity: Entity, component: AnyComponent, surplus?: unknown): boolean {
    if (typeof surplus === 'object') return refuseSurplus(this.store.reporter, 'has', 'component').ok;
    if (!this.pool.isValid(entity)) return false;
    const registration = this.registry.find(component);
    if (registration !== undefined) return this.holds(entity, registration);
    this.registry.requireUnambiguous(component);
    return false;
  }

  /** `has` for a live entity and a registered component. */
  holds(entity: Entity, { id, sparse }: Registration): boolean {
    const { rows } = this;
    return sparse === undefined
      ? rows.homeOf(entity).firstColumnOf(id) >= 0
      : sparse.has(entity & rows.slotMask);
  }

  add(entity: Entity, component: AnyComponent, values?: unknown, surplus?: unknown): Status {
    const registration = this.registry.find(component);
    if (registration === undefined || surplus !== undefined || !this.pool.isValid(entity))
      return this.refuseChange('addComponent', entity, component);
    if (values !== undefined) return this.addValues(entity, registration, values);
    const { payload } = component as Definition;
    return payload.completer === undefined && this.tryAdd(entity, registration, DEFAULTS)
      ? OK
      : this.store.change(this.putChecked, this, entity, registration, payload);
  }

  remove(entity: Entity, component: AnyComponent, surplus?: unknown): Status {
    const registration = this.registry.find(component);
    if (registration === undefined || typeof surplus === 'object' || !this.pool.isValid(entity))
      return this.refuseChange('removeComponent', entity, component);
    const { sparse, isOwned } = registration;
    if (sparse === undefined || isOwned === true || this.store.guard !== undefined) {
      return isOwned === false && this.tryEdge(entity, registration.removals, DEFAULTS)
        ? OK
        : this.store.change(this.removeChecked, this, entity, registration);
    }
    sparse.remove(entity & this.rows.slotMask);
    return OK;
  }

  /** `add` for a registered component and values that have been read, by which a getter may have destroyed the entity. */
  put(entity: Entity, registration: Registration, given: Payload, isQueued?: boolean): Status {
    const isPlain = given.isSound && given.completer === undefined && this.pool.isValid(entity);
    if (
      !isPlain ||
      !(this.tryAdd(entity, registration, DEFAULTS) || this.isFreeToWrite(entity, registration))
    )
      return this.store.change(this.putChecked, this, entity, registration, given, isQueued);
    this.write(entity, registration, given);
    return OK;
  }

  /** Gives a live entity several checked parts in one move. */
  putAll(entity: Entity, parts: readonly Payload[]): Status {
    const { store } = this;
    const { graph, bundles, edges, lifecycle, owners } = store;
    return store.change(() => {
      const taken = owners?.offer(parts, entity);
      if (taken !== undefined) return taken;
      const payloads = parts.map((payload) => payload.completed(owners));
      if (!this.pool.isValid(entity)) return this.refuseStale(entity);
      const home = this.rows.homeOf(entity);
      const added = bundles.check(payloads) as Shape;
      const shape = home.id === 0 ? added : graph.shapeOf([...home.registrations, ...added.registrations]);
      const target =
        lifecycle.cascade?.checkParts(entity, payloads, true) ?? this.clearMove(entity, home, shape);
      if (isFailure(target)) return target;
      if (target !== home) {
        const edge = home.id === 0 ? bundles.edgeFor(payloads, target) : edges.edge(home, target);
        edge.one.for(1)(entity, DEFAULTS);
      }
      for (const payload of payloads) this.write(entity, this.registry.find(payload.component)!, payload);
      return OK;
    });
  }

  /** Writes values for a table component that the entity has, or for a sparse one, which it gains if need be. */
  write(entity: Entity, { id, sparse, version, isOwned, beforeWrite }: Registration, payload: Payload): void {
    const { rows } = this;
    const slot = entity & rows.slotMask;
    version.isWritten = true;
    if (isOwned) this.store.owners!.touch(entity);
    for (let at = 0; at < beforeWrite.length; at++) beforeWrite[at](entity, payload);
    if (sparse !== undefined) return sparse.put(slot, payload);
    const home = rows.homeOf(entity);
    payload.write(home.columns, home.firstColumnOf(id), rows.rowOf[slot]);
  }

  private refuseChange(call: string, entity: Entity, component: AnyComponent): Failure {
    if (!this.pool.isValid(entity)) return this.refuseStale(entity);
    if (this.registry.find(component) === undefined) return this.registry.refuse(component);
    return refuseSurplus(this.store.reporter, call, 'component');
  }

  private refuseStale(entity: Entity): Failure {
    return this.pool.refuseStale('stale_entity_access', entity);
  }

  private putChecked(entity: Entity, registration: Registration, given: Payload, isQueued?: boolean): Status {
    const { pool, store } = this;
    if (!pool.isValid(entity)) return this.refuseStale(entity);
    if (!given.isSound) return given.refuse(store.reporter);
    const taken = given.completer && store.owners?.offer([given], entity);
    if (taken !== undefined) return taken;
    if (given.completer && !this.holds(entity, registration)) {
      // The factories may change the world, so the checks start again.
      return (
        given.checkRequired(store.reporter) ??
        this.put(entity, registration, given.completed(store.owners), isQueued)
      );
    }
    const refusal =
      registration.sparse?.rules?.check(entity, given, isQueued) ??
      (this.holds(entity, registration)
        ? store.guard?.checkWrite(entity, registration.component)
        : this.move(entity, registration, registration.additions));
    if (refusal === undefined) this.write(entity, registration, given);
    return refusal ?? OK;
  }

  private addValues(entity: Entity, registration: Registration, values: unknown): Status {
    const { guard } = this.store;
    const poison = guard === undefined ? undefined : guard.checkPoison(entity, registration.component);
    if (poison !== undefined) return poison;
    const reader = this.readers[registration.id];
    if (reader === undefined || !reader.canRead(values))
      return this.addOtherValues(entity, registration, values);
    try {
      const isWhole = reader.read(values) && this.pool.isValid(entity);
      if (isWhole && this.tryAdd(entity, registration, READ_VALUES)) return OK;
      return this.put(entity, registration, reader.checked(values));
    } finally {
      reader.giveBack();
    }
  }

  private addOtherValues(entity: Entity, registration: Registration, values: unknown): Status {
    this.readers[registration.id] ??= new ValueReader(registration, this.store.specialiser);
    return this.put(entity, registration, new Payload(registration.component).read(values));
  }

  /** Gives a live entity a component that it lacks, with the values of a model row, if nothing is in the way. */
  private tryAdd(entity: Entity, registration: Registration, model: number): boolean {
    const { sparse } = registration;
    if (sparse === undefined) return this.tryEdge(entity, registration.additions, model);
    return (
      this.store.guard === undefined &&
      (sparse.rules?.tryAdd(entity, model) ?? sparse.add(entity & this.rows.slotMask, model))
    );
  }

  private isFreeToWrite(entity: Entity, registration: Registration): boolean {
    return this.store.guard === undefined && !registration.sparse?.rules && this.holds(entity, registration);
  }

  private tryEdge(entity: Entity, edges: readonly (Edge | undefined)[], model: number): boolean {
    const edge = edges[this.rows.archetypeOf[entity & this.rows.slotMask]];
    return edge !== undefined && this.store.guard === undefined && edge.one.for(1)(entity | 0, model) >= 0;
  }

  private removeChecked(entity: Entity, registration: Registration): Status {
    if (!this.holds(entity, registration)) return OK;
    const refusal = this.move(entity, registration, registration.removals);
    if (refusal === undefined) registration.sparse?.remove(entity & this.rows.slotMask);
    if (registration.isOwned) this.store.owners!.touch(entity);
    return refusal ?? OK;
  }

  /** Checks that a component may come or go, and moves the entity along one of `edges` if it is a table component. */
  private move(entity: Entity, registration: Registration, edges: (Edge | undefined)[]): Failure | undefined {
    const { store } = this;
    const home = this.rows.homeOf(entity);
    if (registration.sparse !== undefined)
      return store.guard?.checkSparse(entity, home, registration.component);
    const shape =
      edges[home.id]?.target ??
      store.graph.shapeOf(
        [...home.registrations, registration],
        edges === registration.removals ? [registration] : [],
      );
    const target = this.clearMove(entity, home, shape);
    if (isFailure(target)) return target;
    (edges[home.id] ??= store.edges.edge(home, target)).one.for(1)(entity | 0, DEFAULTS);
    return undefined;
  }

  private clearMove(entity: Entity, home: Archetype, shape: Shape): Result<Archetype> {
    const { guard, graph } = this.store;
    return (
      guard?.checkMove(entity, home) ??
      guard?.checkMove(entity, shape) ??
      graph.obtain(shape, shape === home ? 0 : 1)
    );
  }
}
