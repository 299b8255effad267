import type { Archetype } from '@ordo-ecs/archetype/internal';
import { OK } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '../iteration/loop.js';
import type { LoopCache, RecentLoops } from '../iteration/loop-cache.js';
import { STOP_IF_ASYNC, isPromise, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../matching/access.js';
import type { Matcher } from '../matching/matcher.js';
import { ChunkBinding } from './chunks.js';
import { makeLoopCache } from './runner.js';
import type { LoopContext, Runner } from './runner.js';
import { Scanner } from './scanner.js';

/** Runs a query that requires a component, an archetype at a time. */
export class PackedRunner implements Runner {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly lock: Lock;
  private readonly matcher: Matcher;
  private readonly loops: LoopCache;
  private readonly scanner: Scanner;
  private lister: Matcher | undefined = undefined;
  private chunks: ChunkBinding[] = [];
  private chunksVersion = -1;

  constructor(context: LoopContext, access: Access) {
    this.context = context;
    this.access = access;
    this.lock = new Lock(access.label, access);
    this.matcher = access.makeMatcher();
    this.loops = makeLoopCache(context, access, STOP_IF_ASYNC, {
      followsHandles: access.isListed,
    });
    this.scanner = new Scanner(context, access);
  }

  each(callback: Callback, recent: RecentLoops): Status {
    const { matcher, lock } = this;
    const { guard, store } = this.context;
    const loop = recent.find(this.loops, callback);
    const archetypes = matcher.open();
    guard.enter(lock);
    try {
      for (let index = 0; index < archetypes.length; index++) {
        if (!matcher.select(archetypes[index])) continue;
        const binding = (lock.binding = loop.bindingFor(archetypes[index], index, archetypes.length));
        binding.prepare(matcher.entities);
        if (binding.run(callback, matcher.start, matcher.end) >= 0)
          return refuseAsync(store.reporter, this.access.label);
        binding.park();
        lock.binding = undefined;
      }
    } finally {
      if (lock.binding !== undefined) lock.binding.park();
      guard.leave(lock);
    }
    return OK;
  }

  eachChunk(callback: Callback): Status {
    const { guard, store } = this.context;
    const archetypes = this.matcher.open();
    if (this.access.selection.version !== this.chunksVersion) this.bindChunks(archetypes);
    const { chunks, matcher } = this;
    guard.enter(this.lock);
    try {
      for (let index = 0; index < chunks.length; index++) {
        if (!matcher.select(chunks[index].archetype)) continue;
        const answer = Reflect.apply(callback, undefined, chunks[index].parameters());
        if (isPromise(answer)) return refuseAsync(store.reporter, this.access.label);
      }
    } finally {
      guard.leave(this.lock);
    }
    return OK;
  }

  scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined {
    return this.scanner.scan(callback, recent);
  }

  toArray(): Entity[] {
    // This may be called inside the loop, whose matcher is then in use.
    const matcher = (this.lister ??= this.access.makeMatcher());
    const found: Entity[] = [];
    for (const archetype of matcher.open()) if (matcher.select(archetype)) matcher.appendTo(found);
    return found;
  }

  forget(): void {
    this.loops.forget();
    this.matcher.forget();
    this.lister = undefined;
    this.scanner.forget();
    this.chunks = [];
    this.chunksVersion = -1;
  }

  private bindChunks(archetypes: readonly Archetype[]): void {
    const { access } = this;
    access.requirePacked('eachChunk()');
    this.chunks = archetypes.map((archetype) => new ChunkBinding(archetype, access.passing));
    this.chunksVersion = access.selection.version;
  }
}
