import { OK, setupError } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '../iteration/loop.js';
import type { RecentLoops } from '../iteration/loop-cache.js';
import { STOP_IF_ASYNC, StopAtAnswer, endScan, isPromise, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import { chunkArguments } from './chunks.js';
import type { ChunkArguments } from './chunks.js';
import { QueryRunner, makeLoopCache } from './runner.js';
import { search } from './search.js';

/** Runs a query that requires a component, an archetype at a time. */
export class PackedRunner extends QueryRunner {
  private readonly lock = new Lock(this.access.label, this.access);
  private readonly loops = makeLoopCache(this.context, this.access, STOP_IF_ASYNC, {
    followsHandles: this.access.isListed,
  });
  private readonly scanLock = new Lock(this.access.label, { ...this.access, reads: [] });
  private readonly stop = new StopAtAnswer();
  private readonly scans = makeLoopCache(this.context, this.access, this.stop, {
    viewKind: 'read',
    followsHandles: this.access.isListed,
  });
  /** By an archetype's place among the matches. */
  private readonly chunks: ChunkArguments[] = [];

  each(callback: Callback, recent: RecentLoops): Status {
    const { matcher, lock } = this;
    const { store } = this.context;
    const loop = recent.find(this.loops, callback);
    const archetypes = matcher.open();
    this.enter(lock);
    try {
      for (let index = 0; index < archetypes.length; index++) {
        if (!matcher.select(archetypes[index])) continue;
        const binding = loop.bindingFor(archetypes[index], index, archetypes.length);
        lock.hold(binding);
        binding.prepare(matcher.entities);
        if (binding.run(callback, matcher.start, matcher.end) >= 0)
          return refuseAsync(store.reporter, this.access.label);
      }
    } finally {
      this.leave(lock);
    }
    return OK;
  }

  eachChunk(callback: Callback): Status {
    const { chunks, matcher, access } = this;
    const { store } = this.context;
    const sparse = access.sparse[0];
    if (sparse || access.isListed)
      throw setupError(
        `eachChunk() needs packed columns, but ${access.label} ${sparse ? `names the sparse component ${sparse.name}` : 'sets an order'}. Use each() or compile().`,
      );
    const archetypes = matcher.open();
    if (chunks.length > archetypes.length) chunks.length = 0;
    this.enter(this.lock);
    try {
      for (let index = 0; index < archetypes.length; index++) {
        const archetype = archetypes[index];
        if (chunks[index]?.[0].entities !== archetype.entities)
          chunks[index] = chunkArguments(archetype, access.passing);
        if (!matcher.select(archetype)) continue;
        chunks[index][0].count = archetype.count;
        const answer = Reflect.apply(callback, undefined, chunks[index]);
        if (isPromise(answer)) return refuseAsync(store.reporter, this.access.label);
      }
    } finally {
      this.leave(this.lock);
    }
    return OK;
  }

  scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined {
    const { access, scanLock, matcher, stop } = this;
    const { guard, store } = this.context;
    if (guard.owner !== undefined) guard.requireScannable(access);
    const loop = recent.find(this.scans, callback);
    const archetypes = matcher.open();
    let found: Entity | undefined;
    this.enter(scanLock);
    try {
      for (let index = 0; index < archetypes.length && found === undefined; index++) {
        if (archetypes[index].count === 0) continue;
        const binding = loop.bindingFor(archetypes[index], index, archetypes.length);
        scanLock.hold(binding);
        found = search(matcher, binding, callback);
      }
    } finally {
      this.leave(scanLock);
    }
    const { answer } = stop;
    stop.answer = undefined;
    return found === undefined ? undefined : endScan(store.reporter, access.label, found, answer);
  }

  toArray(): Entity[] {
    const { matcher } = this;
    const found: Entity[] = [];
    for (const archetype of matcher.open()) if (matcher.select(archetype)) matcher.appendTo(found);
    return found;
  }

  override forget(): void {
    super.forget();
    this.loops.forget();
    this.scans.forget();
    this.chunks.length = 0;
  }
}
