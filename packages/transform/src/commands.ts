import type { AnyComponent, BareComponent, CompletePart, Component, Init, Schema } from '@ordo-ecs/archetype';
import { Payload, payloadOf } from '@ordo-ecs/archetype/internal';
import type { Registration } from '@ordo-ecs/archetype/internal';
import { OK, isFailure } from '@ordo-ecs/core';
import type { Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { LoopContext } from '@ordo-ecs/query/internal';

/** With `parts` it fills a new entity, with `payload` it adds, with only `registration` it removes; else it destroys. */
interface Command {
  readonly entity: Entity;
  readonly registration: Registration | undefined;
  readonly payload: Payload | undefined;
  readonly parts: readonly Payload[] | undefined;
}

/** A reusable buffer of changes to apply after a loop. Values are copied, and checked, when they are queued. */
export class CommandBuffer {
  private readonly context: LoopContext;
  private queue: Command[] = [];
  private next = 0;
  private epoch: number;

  constructor(context: LoopContext) {
    this.context = context;
    this.epoch = context.store.epoch;
  }

  /** Creates an entity now. Its components follow at the flush. */
  create(...parts: CompletePart[]): Result<Entity> {
    const { store } = this.context;
    const payloads = parts.map(payloadOf);
    const shape = store.bundles.check(payloads);
    const entity = isFailure(shape) ? shape : (store.bundles.checkRequired(payloads) ?? store.create());
    if (!isFailure(entity) && payloads.length > 0) this.push(entity, undefined, undefined, payloads);
    return entity;
  }

  addComponent<S extends Schema>(entity: Entity, component: Component<S>, values: Init<S>): Status;
  addComponent(entity: Entity, component: BareComponent): Status;
  addComponent(entity: Entity, component: AnyComponent, values?: unknown): Status {
    const registration = this.check(entity, component);
    if (isFailure(registration)) return registration;
    const payload = values === undefined ? payloadOf(component) : new Payload(component).read(values);
    return payload.isSound
      ? this.push(entity, registration, payload)
      : payload.refuse(this.context.store.reporter);
  }

  removeComponent(entity: Entity, component: AnyComponent): Status {
    const registration = this.check(entity, component);
    return isFailure(registration) ? registration : this.push(entity, registration);
  }

  destroy(entity: Entity): Status {
    const { pool } = this.context.store;
    return Number.isInteger(entity) ? this.push(entity) : pool.refuseStale('stale_entity_destroy', entity);
  }

  /** Applies the commands in order, skipping dead entities. It goes on past a failure, and returns the first. */
  flush(): Status {
    const { guard, store } = this.context;
    const refusal = guard.refuseNested('flush()');
    if (refusal !== undefined) return refusal;
    let outcome: Status = OK;
    while (this.next < this.queue.length && this.epoch === store.epoch) {
      const command = this.queue[this.next++];
      const status = store.pool.isValid(command.entity) ? this.apply(command) : OK;
      if (outcome === OK) outcome = status;
    }
    this.reset();
    return outcome;
  }

  private check(entity: Entity, component: AnyComponent): Result<Registration> {
    const { pool, registry } = this.context.store;
    if (!Number.isInteger(entity)) return pool.refuseStale('stale_entity_access', entity);
    return registry.find(component) ?? registry.refuse(component);
  }

  private push(entity: Entity, registration?: Registration, payload?: Payload, parts?: Payload[]): Status {
    // After a restore, the queued handles mean other entities.
    if (this.epoch !== this.context.store.epoch) this.reset();
    this.queue.push({ entity, registration, payload, parts });
    return OK;
  }

  private reset(): void {
    if (this.queue.length > 0) this.queue = [];
    this.next = 0;
    this.epoch = this.context.store.epoch;
  }

  private apply({ entity, registration, payload, parts }: Command): Status {
    const { store } = this.context;
    if (parts !== undefined) return this.fill(entity, parts);
    if (registration === undefined) return store.destroy(entity);
    if (payload === undefined) return store.removeComponent(entity, registration.component);
    return store.put(entity, registration, payload);
  }

  private fill(entity: Entity, parts: readonly Payload[]): Status {
    const { store } = this.context;
    try {
      return store.putAll(entity, parts);
    } finally {
      // An entity that could not be given its components would hold a slot that no system ever sees.
      if (store.pool.isValid(entity) && store.rows.homeOf(entity).id === 0) store.destroy(entity);
    }
  }
}
