import { OK, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Edge } from '../moves/edge.js';
import type { AnyComponent, BareComponent, Component, Init, Schema } from '../schema/types.js';
import type { Archetype, Shape } from '../tables/archetype.js';
import { writePayload } from '../tables/column.js';
import { DEFAULTS, Payload, READ_VALUES } from '../values/payload.js';
import { ValueReader } from '../values/value-reader.js';
import { EntityStore } from './entity-store.js';
import type { Registration } from './registry.js';

/** Entities and their components, changed one checked call at a time. A refused call has changed nothing. */
export class ArchetypeStore extends EntityStore {
  private readonly readers: (ValueReader | undefined)[] = [];

  has(entity: Entity, component: AnyComponent): boolean {
    if (!this.pool.isValid(entity)) return false;
    const registration = this.registry.find(component);
    if (registration !== undefined) return this.rows.homeOf(entity).firstColumnOf(registration.id) > 0;
    this.registry.requireUnambiguous(component);
    return false;
  }

  addComponent<S extends Schema>(entity: Entity, component: Component<S>, values: Init<S>): Status;
  addComponent(entity: Entity, component: BareComponent): Status;
  addComponent(entity: Entity, component: AnyComponent, values?: unknown): Status {
    const registration = this.registry.find(component);
    if (registration === undefined || !this.pool.isValid(entity)) return this.refuseChange(entity, component);
    if (values !== undefined) return this.addValues(entity, registration, values);
    const { payload } = component as unknown as Payload;
    const isDone = !payload.lacksObjects && this.tryEdge(entity, registration.additions, DEFAULTS);
    return isDone ? OK : this.putChecked(entity, registration, payload);
  }

  removeComponent(entity: Entity, component: AnyComponent): Status {
    const registration = this.registry.find(component);
    if (registration === undefined || !this.pool.isValid(entity)) return this.refuseChange(entity, component);
    return this.tryEdge(entity, registration.removals, DEFAULTS)
      ? OK
      : this.removeChecked(entity, registration);
  }

  /** `addComponent` for a live entity, a registered component and sound values. */
  put(entity: Entity, registration: Registration, payload: Payload): Status {
    const isMoved = !payload.lacksObjects && this.tryEdge(entity, registration.additions, DEFAULTS);
    if (!isMoved) return this.putChecked(entity, registration, payload);
    this.write(entity, payload);
    return OK;
  }

  /** Gives a live entity several checked parts in one move. */
  putAll(entity: Entity, parts: readonly Payload[]): Status {
    const payloads = parts.map((payload) => payload.completed());
    if (!this.pool.isValid(entity)) return this.refuseStale(entity);
    const { graph, bundles } = this;
    const home = this.rows.homeOf(entity);
    const added = bundles.check(payloads) as Shape;
    const shape = home.id === 0 ? added : graph.shapeOf([...home.registrations, ...added.registrations]);
    const target = this.clearMove(entity, home, shape);
    if (isFailure(target)) return target;
    if (target !== home) {
      const edge = home.id === 0 ? bundles.edgeFor(payloads, target) : this.edges.edge(home, target);
      edge.one.for(1)(entity, DEFAULTS);
    }
    for (const payload of payloads) this.write(entity, payload);
    this.rows.announce();
    return OK;
  }

  /** Writes values for a component that the entity has. */
  write(entity: Entity, payload: Payload): void {
    const { rows } = this;
    const home = rows.homeOf(entity);
    const first = home.firstColumnOf(this.registry.find(payload.component)!.id);
    writePayload(payload, home.columns, first, rows.rowOf[entity & rows.slotMask]);
  }

  private refuseChange(entity: Entity, component: AnyComponent): Failure {
    return this.pool.isValid(entity) ? this.registry.refuse(component) : this.refuseStale(entity);
  }

  private refuseStale(entity: Entity): Failure {
    return this.pool.refuseStale('stale_entity_access', entity);
  }

  private addValues(entity: Entity, registration: Registration, values: unknown): Status {
    const { component } = registration;
    const poison = this.guard?.checkPoison(entity, this.rows.homeOf(entity), component);
    if (poison !== undefined) return poison;
    const reader = (this.readers[registration.id] ??= new ValueReader(registration, this.specialiser));
    if (!reader.canRead(values))
      return this.putRead(entity, registration, new Payload(component).read(values));
    try {
      const isWhole = reader.read(values) && this.pool.isValid(entity);
      if (isWhole && this.tryEdge(entity, registration.additions, READ_VALUES)) return OK;
      return this.putRead(entity, registration, reader.checked(values));
    } finally {
      reader.giveBack();
    }
  }

  /** `put` for values that were just read, by which a getter may have destroyed the entity. */
  private putRead(entity: Entity, registration: Registration, payload: Payload): Status {
    if (!this.pool.isValid(entity)) return this.refuseStale(entity);
    return payload.isSound ? this.put(entity, registration, payload) : payload.refuse(this.reporter);
  }

  /** Moves a live entity along its edge among these, if that is known and nothing is in the way. */
  private tryEdge(entity: Entity, edges: readonly (Edge | undefined)[], model: number): boolean {
    const edge = edges[this.rows.archetypeOf[entity & this.rows.slotMask]];
    return edge !== undefined && this.guard === undefined && edge.one.for(1)(entity | 0, model) >= 0;
  }

  private putChecked(entity: Entity, registration: Registration, given: Payload): Status {
    const { pool, rows } = this;
    let payload = given;
    if (given.lacksObjects && !this.has(entity, registration.component)) {
      const missing = given.checkRequired(this.reporter);
      if (missing !== undefined) return missing;
      payload = given.completed();
      // A factory may have destroyed the entity.
      if (!pool.isValid(entity)) return this.refuseStale(entity);
    }
    const home = rows.homeOf(entity);
    const refusal =
      home.firstColumnOf(registration.id) === 0
        ? this.cross(entity, home, registration, registration.additions)
        : this.guard?.checkWrite(entity, home, registration.component);
    if (refusal === undefined) this.write(entity, payload);
    rows.announce();
    return refusal ?? OK;
  }

  private removeChecked(entity: Entity, registration: Registration): Status {
    const home = this.rows.homeOf(entity);
    if (home.firstColumnOf(registration.id) === 0) return OK;
    const refusal = this.cross(entity, home, registration, registration.removals);
    this.rows.announce();
    return refusal ?? OK;
  }

  /** Adds or removes a component along one of `edges`, with every check, making the edge if it is new. */
  private cross(
    entity: Entity,
    home: Archetype,
    registration: Registration,
    edges: (Edge | undefined)[],
  ): Failure | undefined {
    const shape =
      edges[home.id]?.target ??
      this.graph.shapeOf(
        [...home.registrations, registration],
        edges === registration.removals ? [registration] : [],
      );
    const target = this.clearMove(entity, home, shape);
    if (isFailure(target)) return target;
    (edges[home.id] ??= this.edges.edge(home, target)).one.for(1)(entity | 0, DEFAULTS);
    return undefined;
  }

  private clearMove(entity: Entity, home: Archetype, shape: Shape): Result<Archetype> {
    const { guard } = this;
    return (
      guard?.checkMove(entity, home) ??
      guard?.checkMove(entity, shape) ??
      this.graph.obtain(shape, shape === home ? 0 : 1)
    );
  }
}
