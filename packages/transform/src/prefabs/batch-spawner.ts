import { completerOf } from '@ordo-ecs/archetype/internal';
import type { Archetype, BatchCompleter, Payload, Shape } from '@ordo-ecs/archetype/internal';
import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { NO_WRITES, RecentLoops, refuseCallback } from '@ordo-ecs/query/internal';
import type { Callback, LoopContext } from '@ordo-ecs/query/internal';
import type { BatchLoop } from './batch-loop.js';

/** Makes the entities of one prefab. */
export class BatchSpawner {
  readonly context: LoopContext;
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
    const { pool, lifecycle } = store;
    const shape = this.check(count, callback, isQueued);
    if (isFailure(shape)) return shape;
    let refusal = guard.refuseNested(loop.label, NO_WRITES) ?? pool.checkRoom(count);
    if (refusal !== undefined || count === 0) return refusal ?? OK;
    const writeObjects = this.completer?.make(count);
    // A factory may have changed the world, so the checks that depend on it are made again.
    const target =
      guard.refuseNested(loop.label, NO_WRITES) ??
      lifecycle.cascade?.checkParts(undefined, this.inSets, isQueued) ??
      store.spawner.admit(shape, count);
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
      if (!isWhole)
        for (let index = count - 1; index >= 0; index--)
          if (pool.isValid(handles[index])) lifecycle.destroy(handles[index] as Entity);
    }
    return refusal ?? OK;
  }

  private refuseCount(count: unknown): Failure {
    const message = () =>
      `${this.loop.label} takes a whole count of 0 or more, but got ${describeValue(count)}.`;
    return this.context.store.reporter.misuse('invalid_value', message);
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
}
