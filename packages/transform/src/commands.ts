import type { AnyComponent, BareComponent, CompletePart, Component, Init, Schema } from '@ordo-ecs/archetype';
import {
  Payload,
  compositionOf,
  isSecondEntity,
  payloadOf,
  refuseSurplus,
} from '@ordo-ecs/archetype/internal';
import type { Registration } from '@ordo-ecs/archetype/internal';
import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { NO_WRITES } from '@ordo-ecs/query/internal';
import type { Callback, LoopContext } from '@ordo-ecs/query/internal';
import { spawnerOf } from './prefabs/prefab.js';
import type { Prefab, SpawnCallback } from './prefabs/prefab.js';

/** With `parts` it fills a new entity, with `payload` it adds, with only `registration` it removes; else it destroys. */
interface EntityCommand {
  readonly entity: Entity;
  readonly registration: Registration | undefined;
  readonly payload: Payload | undefined;
  readonly parts: readonly Payload[] | undefined;
}

/** A function spawns a batch, or fills an entity from a blueprint. */
type Command = EntityCommand | (() => Status);

/** A reusable buffer of changes to apply after a loop. Values are copied, and checked, when they are queued. */
export class CommandBuffer {
  private readonly context: LoopContext;
  private queue: Command[] = [];
  private next = 0;
  /** The entities that the first `indexed` commands destroy. Only `willDestroy` pays for it. */
  private readonly doomed = new Set<number>();
  private indexed = 0;
  private epoch: number;

  /** Buffers come from `world.commands`. */
  constructor(context: object) {
    this.context = context as LoopContext;
    this.epoch = this.context.store.epoch;
  }

  /** Creates an entity now. Its components follow at the flush. */
  create(...parts: CompletePart[]): Result<Entity> {
    const { store } = this.context;
    const { bundles, pool, lifecycle } = store;
    const composition = compositionOf(parts);
    const payloads = composition?.payloads ?? parts.map(payloadOf);
    return store.change(() => {
      const shape = bundles.check(payloads);
      if (isFailure(shape)) return shape;
      const refusal =
        bundles.checkRequired(payloads) ??
        lifecycle.cascade?.checkParts(undefined, payloads) ??
        composition?.check(store) ??
        pool.checkRoom(1);
      if (refusal !== undefined) return refusal;
      const entity = lifecycle.create();
      if (parts.length === 0) return entity;
      lifecycle.waiting.set(pool.slotOf(entity), true);
      if (composition === undefined) this.push(entity, undefined, undefined, payloads);
      else this.enqueue(() => composition.fill(store, entity));
      return entity;
    });
  }

  /** Runs `prefab.spawn(count, callback)` at the flush. */
  spawn<Views extends unknown[], Incomplete extends boolean>(
    prefab: Prefab<Views, Incomplete>,
    count: number,
    ...callback: SpawnCallback<Views, Incomplete>
  ): Status;
  spawn(prefab: unknown, count: number, callback?: unknown): Status {
    const spawner = spawnerOf(prefab);
    if (spawner?.context !== this.context) {
      const message = () =>
        `spawn() of a command buffer takes a prefab of the same world, but got ${describeValue(prefab)} that is not one.`;
      return this.context.store.reporter.misuse('invalid_value', message);
    }
    const shape = spawner.check(count, callback);
    return isFailure(shape)
      ? shape
      : this.enqueue(() => spawner.spawn(count, callback as Callback | undefined, true));
  }

  addComponent<S extends Schema>(entity: Entity, component: Component<S>, values: Init<S>): Status;
  addComponent(entity: Entity, component: BareComponent): Status;
  addComponent(entity: Entity, component: AnyComponent, values?: unknown, surplus?: unknown): Status {
    const { reporter } = this.context.store;
    const registration = this.check(entity, component);
    if (isFailure(registration)) return registration;
    if (surplus !== undefined) return refuseSurplus(reporter, 'addComponent', 'component');
    const payload = values === undefined ? payloadOf(component) : new Payload(component).read(values);
    if (!payload.isSound) return payload.refuse(reporter);
    return registration.sparse?.rules?.check(undefined, payload) ?? this.push(entity, registration, payload);
  }

  removeComponent(entity: Entity, component: AnyComponent): Status;
  removeComponent(entity: Entity, component: AnyComponent, surplus?: unknown): Status {
    const registration = this.check(entity, component);
    if (isFailure(registration)) return registration;
    if (typeof surplus === 'object')
      return refuseSurplus(this.context.store.reporter, 'removeComponent', 'component');
    return this.push(entity, registration);
  }

  destroy(entity: Entity): Status;
  destroy(entity: Entity, second?: unknown, third?: unknown): Status {
    const { pool, reporter } = this.context.store;
    if (!Number.isInteger(entity)) return pool.refuseStale('stale_entity_destroy', entity);
    return isSecondEntity(pool, second, third)
      ? refuseSurplus(reporter, 'destroy', 'entity')
      : this.push(entity);
  }

  /** Whether this buffer holds a `destroy` of the entity that has yet to be flushed. */
  willDestroy(entity: Entity): boolean {
    const { queue, doomed } = this;
    if (this.epoch !== this.context.store.epoch || !this.context.store.pool.isValid(entity)) return false;
    for (; this.indexed < queue.length; this.indexed++) {
      const command = queue[this.indexed];
      if (typeof command === 'object' && !command.registration && !command.parts)
        doomed.add(command.entity | 0);
    }
    return doomed.has(entity | 0);
  }

  /** Applies the commands in order, skipping dead entities. It goes on past a failure, and returns the first. */
  flush(): Status {
    const { guard, store } = this.context;
    const refusal = guard.refuseNested('flush()', NO_WRITES);
    if (refusal !== undefined) return refusal;
    return store.owners === undefined ? this.applyAll() : store.owners.together(this.applyAll, this);
  }

  private applyAll(): Status {
    const { store } = this.context;
    let outcome: Status = OK;
    const { cascade } = store.lifecycle;
    cascade?.beginFlush();
    try {
      while (this.next < this.queue.length && this.epoch === store.epoch) {
        const command = this.queue[this.next++];
        store.lifecycle.queued--;
        const status = typeof command === 'function' ? command() : this.apply(command);
        if (outcome === OK) outcome = status;
      }
    } finally {
      cascade?.endFlush();
    }
    this.reset();
    return outcome;
  }

  private check(entity: Entity, component: AnyComponent): Result<Registration> {
    const { pool, registry } = this.context.store;
    if (!Number.isInteger(entity)) return pool.refuseStale('stale_entity_access', entity);
    return registry.find(component) ?? registry.refuse(component);
  }

  private push(
    entity: Entity,
    registration?: Registration,
    payload?: Payload,
    parts?: readonly Payload[],
  ): Status {
    return this.enqueue({ entity, registration, payload, parts });
  }

  private enqueue(command: Command): Status {
    // After a restore, the queued handles mean other entities.
    if (this.epoch !== this.context.store.epoch) this.reset();
    this.queue.push(command);
    this.context.store.lifecycle.queued++;
    return OK;
  }

  private reset(): void {
    if (this.queue.length > 0) this.queue = [];
    if (this.indexed > 0) this.doomed.clear();
    this.next = this.indexed = 0;
    this.epoch = this.context.store.epoch;
  }

  private apply({ entity, registration, payload, parts }: EntityCommand): Status {
    const { pool, spawner, mutator } = this.context.store;
    if (!pool.isValid(entity)) return OK;
    if (parts !== undefined) return this.fill(entity, parts);
    if (registration === undefined) return spawner.destroy(entity);
    if (payload === undefined) return mutator.remove(entity, registration.component);
    return mutator.put(entity, registration, payload, true);
  }

  private fill(entity: Entity, parts: readonly Payload[]): Status {
    const { pool, spawner, mutator, lifecycle } = this.context.store;
    let status: Status | undefined;
    lifecycle.waiting.delete(pool.slotOf(entity));
    try {
      return (status = mutator.putAll(entity, parts));
    } finally {
      // An entity that could not be given its components would hold a slot that no system ever sees.
      if (status !== OK && pool.isValid(entity) && !mutator.has(entity, parts[0].component))
        spawner.destroy(entity);
    }
  }
}
