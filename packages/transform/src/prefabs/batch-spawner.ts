import { completerOf } from '@ordo-ecs/archetype/internal';
import type { Archetype, BatchCompleter, Payload, Shape } from '@ordo-ecs/archetype/internal';
import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Term } from '@ordo-ecs/query';
import { NO_WRITES, RecentLoops, refuseCallback } from '@ordo-ecs/query/internal';
import type { Callback, LoopContext } from '@ordo-ecs/query/internal';
import type { BatchLoop } from './batch-loop.js';

/** What the composition of a blueprint does for a prefab. */
export interface BatchSource {
  spawner(context: LoopContext, loopOf: (terms: readonly Term[]) => BatchLoop): BatchSpawner;
}

/** Makes the entities of one prefab. A blueprint with children overrides the protected steps. */
export class BatchSpawner {
  readonly context: LoopContext;
  /** How many entities there are to each one that is asked for. */
  protected readonly size: number = 1;
  private readonly loop: BatchLoop;
  private readonly payloads: readonly Payload[];
  private readonly inTable: readonly Payload[];
  private readonly inSets: readonly Payload[];
  private readonly completer: BatchCompleter | undefined;
  private readonly recent = new RecentLoops();

  constructor(context: LoopContext, loop: BatchLoop, payloads: readonly Payload[]) {
    this.context = context;
    this.loop = loop;
    this.payloads = payloads;
    this.inTable = payloads.filter(({ component }) => component.storage === 'table');
    this.inSets = payloads.filter(({ component }) => component.storage === 'sparse');
    this.completer = completerOf(payloads.map(({ component }) => component))?.forBatch(
      context.store,
      loop.label,
      payloads,
    );
  }

  /** The checks that a call has to pass when it is queued, too. */
  check(count: number, callback: unknown, isQueued?: boolean): Result<Shape> {
    const { bundles, lifecycle, reporter } = this.context.store;
    const shape = bundles.check(this.payloads);
    if (isFailure(shape)) return shape;
    if (!Number.isInteger(count) || count < 0) return this.refuseCount(count);
    const broken = lifecycle.cascade?.checkParts(undefined, this.inSets, isQueued);
    if (broken !== undefined) return broken;
    if (callback === undefined) return bundles.checkRequired(this.payloads) ?? shape;
    return typeof callback === 'function' ? shape : refuseCallback(reporter, 'spawn()', callback);
  }

  spawn(count: number, callback: Callback | undefined, isQueued?: boolean): Status {
    return this.context.store.change(this.spawnChecked, this, count, callback, isQueued);
  }

  private spawnChecked(count: number, callback: Callback | undefined, isQueued?: boolean): Status {
    const { loop } = this;
    const { store, guard } = this.context;
    const { pool } = store;
    const shape = this.check(count, callback, isQueued);
    if (isFailure(shape)) return shape;
    let refusal = guard.refuseNested(loop.label, NO_WRITES) ?? pool.checkRoom(count * this.size);
    if (refusal !== undefined || count === 0) return refusal ?? OK;
    const writeObjects = this.makeObjects(count);
    // A factory may have changed the world, so the checks that depend on it are made again.
    const target = guard.refuseNested(loop.label, NO_WRITES) ?? this.admit(shape, count, isQueued);
    if (isFailure(target)) return target;
    const handles = this.create(target, count);
    writeObjects?.(handles);
    let isWhole = false;
    try {
      if (callback !== undefined) {
        refusal =
          loop.run(target, handles, count, callback, this.recent) ?? this.completer?.check(handles, count);
      }
      isWhole = refusal === undefined;
    } finally {
      if (!isWhole) this.destroy(handles, count);
    }
    return refusal ?? OK;
  }

  private refuseCount(count: unknown): Failure {
    const message = () =>
      `${this.loop.label} takes a whole count of 0 or more, but got ${describeValue(count)}.`;
    return this.context.store.reporter.misuse('invalid_value', message);
  }

  protected makeObjects(count: number): ((handles: Int32Array) => void) | undefined {
    return this.completer?.make(count);
  }

  protected admit(shape: Shape, count: number, isQueued?: boolean): Result<Archetype> {
    const { lifecycle, spawner } = this.context.store;
    return lifecycle.cascade?.checkParts(undefined, this.inSets, isQueued) ?? spawner.admit(shape, count);
  }

  protected destroy(handles: Int32Array, count: number): void {
    const { pool, lifecycle } = this.context.store;
    for (let index = count - 1; index >= 0; index--)
      if (pool.isValid(handles[index])) lifecycle.destroy(handles[index] as Entity);
  }

  /** Creates the entities in an archetype that has reserved enough, and lists them in allocation order. */
  protected create(target: Archetype, count: number): Int32Array {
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
}
