import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Archetype, Payload, Shape } from '@ordo-ecs/archetype/internal';
import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { RecentLoops, refuseCallback } from '@ordo-ecs/query/internal';
import type { Callback, LoopContext } from '@ordo-ecs/query/internal';
import type { BatchLoop } from './batch-loop.js';
import { objectMakers } from './object-makers.js';
import type { ObjectMaker } from './object-makers.js';

/** Makes the entities of one prefab. */
export class BatchSpawner {
  readonly context: LoopContext;
  private readonly loop: BatchLoop;
  private readonly payloads: readonly Payload[];
  private readonly inTable: readonly Payload[];
  private readonly inSets: readonly Payload[];
  private readonly makers: readonly ObjectMaker[];
  private readonly required: readonly { component: AnyComponent; field: Field }[];
  private readonly recent = new RecentLoops();

  constructor(context: LoopContext, loop: BatchLoop, payloads: readonly Payload[]) {
    this.context = context;
    this.loop = loop;
    this.payloads = payloads;
    this.inTable = payloads.filter(({ component }) => component.storage === 'table');
    this.inSets = payloads.filter(({ component }) => component.storage === 'sparse');
    this.makers = objectMakers(payloads);
    this.required = payloads.flatMap(({ component }) =>
      component.fields.filter(({ required }) => required).map((field) => ({ component, field })),
    );
  }

  /** The checks that a call has to pass when it is queued, too. */
  check(count: number, callback: unknown, isQueued?: boolean): Result<Shape> {
    const { bundles, reporter } = this.context.store;
    const shape = bundles.check(this.payloads);
    if (isFailure(shape)) return shape;
    if (!Number.isInteger(count) || count < 0) return this.refuseCount(count);
    const broken = bundles.checkRules(undefined, this.inSets, isQueued);
    if (broken !== undefined) return broken;
    if (callback === undefined) return bundles.checkRequired(this.payloads) ?? shape;
    return typeof callback === 'function' ? shape : refuseCallback(reporter, 'spawn()', callback);
  }

  spawn(count: number, callback: Callback | undefined, isQueued?: boolean): Status {
    const { loop } = this;
    const { store, guard } = this.context;
    const { pool, lifecycle } = store;
    const shape = this.check(count, callback, isQueued);
    if (isFailure(shape)) return shape;
    let refusal =
      guard.refuseNested(loop.label) ??
      (pool.inUse + count > pool.capacity ? pool.refuseFull(count) : undefined);
    if (refusal !== undefined || count === 0) return refusal ?? OK;
    const made = this.makers.length > 0 ? this.makeObjects(count) : undefined;
    // A factory may have changed the world, so the checks that depend on it are made again.
    const target =
      guard.refuseNested(loop.label) ??
      store.bundles.checkRules(undefined, this.inSets, isQueued) ??
      store.spawner.admit(shape, count);
    if (isFailure(target)) return target;
    const handles = this.create(target, count);
    if (made !== undefined) this.writeObjects(handles, made);
    let isWhole = false;
    try {
      if (callback !== undefined) {
        refusal = loop.run(target, handles, count, callback, this.recent) ?? this.checkBatch(handles, count);
      }
      isWhole = refusal === undefined;
    } finally {
      if (!isWhole)
        for (let index = count - 1; index >= 0; index--)
          if (pool.isValid(handles[index])) lifecycle.destroy(handles[index] as Entity);
      store.rows.announce();
    }
    return refusal ?? OK;
  }

  private refuseCount(count: unknown): Failure {
    const message = () =>
      `${this.loop.label} takes a whole count of 0 or more, but got ${describeValue(count)}.`;
    return this.context.store.reporter.misuse('invalid_value', message);
  }

  /** The objects of each new entity, made before anything changes. */
  private makeObjects(count: number): unknown[][] {
    return Array.from({ length: count }, () => this.makers.map(({ make }) => make()));
  }

  private writeObjects(handles: Int32Array, made: readonly unknown[][]): void {
    const { mutator } = this.context.store;
    for (const [at, { component, field }] of this.makers.entries()) {
      for (const [index, objects] of made.entries()) {
        const entity = handles[index] as Entity;
        mutator.columnOf(entity, component, field).write(mutator.rowOf(entity, component), objects[at]);
      }
    }
  }

  /** Creates the entities in an archetype that has reserved enough, and lists them in allocation order. */
  private create(target: Archetype, count: number): Int32Array {
    const { inSets } = this;
    const { lifecycle, bundles, registry, pool } = this.context.store;
    const edge = bundles.edgeFor(this.payloads, target);
    const handles = lifecycle.createMany(count);
    edge.moveBatch(count, this.inTable);
    for (let part = 0; part < inSets.length; part++) {
      const set = registry.find(inSets[part].component)!.sparse!;
      for (let index = 0; index < count; index++) set.put(handles[index] & pool.slotMask, inSets[part]);
    }
    return handles;
  }

  /** Reports a required field that the callback left unset, or set against the rules. */
  private checkBatch(handles: Int32Array, count: number): Failure | undefined {
    const { mutator, registry } = this.context.store;
    for (let at = 0; at < this.required.length; at++) {
      const { component, field } = this.required[at];
      for (let index = 0; index < count; index++) {
        const entity = handles[index] as Entity;
        const value = mutator.columnOf(entity, component, field).data[mutator.rowOf(entity, component)];
        if (value === field.initialCell) return this.refuseUnset(component, field);
        const refusal = field.object
          ? undefined
          : registry.find(component)!.sparse!.rules!.accept(entity, value);
        if (refusal !== undefined) return refusal;
      }
    }
    return undefined;
  }

  private refuseUnset({ name }: AnyComponent, field: Field): Failure {
    const message = () => `${name}.${field.name} is required. Set it in the callback of ${this.loop.label}.`;
    return this.context.store.reporter.misuse('invalid_value', message, { component: name });
  }
}
