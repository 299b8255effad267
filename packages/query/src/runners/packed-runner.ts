import type { Archetype } from '@ordo-ecs/archetype/internal';
import { OK } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Binding } from '../iteration/binding.js';
import type { LoopCache, RecentLoops } from '../iteration/loop-cache.js';
import type { Callback } from '../iteration/loop.js';
import { StopIfAsync, isPromise, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../terms/access.js';
import { ChunkBinding } from './chunks.js';
import { makeLoopCache } from './runner.js';
import type { LoopContext, Runner } from './runner.js';
import { Scanner } from './scanner.js';

/** Runs a query that requires a component: archetype by archetype, over packed rows. */
export class PackedRunner implements Runner {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly hold: Lock;
  private readonly sites: LoopCache;
  private readonly scanner: Scanner;
  private chunked: readonly Archetype[] = [];
  private chunks: ChunkBinding[] = [];

  constructor(context: LoopContext, access: Access) {
    this.context = context;
    this.access = access;
    this.hold = new Lock(access.label, access.selection, access.reads);
    this.sites = makeLoopCache(context, access, new StopIfAsync());
    this.scanner = new Scanner(context, access);
  }

  each(callback: Callback, recent: RecentLoops): Status {
    const { guard, store } = this.context;
    const { selection, label } = this.access;
    const bindings = recent.find(this.sites, callback).bind(selection.archetypes());
    let binding: Binding | undefined;
    guard.enter(this.hold);
    try {
      for (let index = 0; index < bindings.length; index++) {
        binding = bindings[index];
        const { archetype } = binding;
        if (archetype.count === 0) continue;
        guard.observe(archetype);
        binding.prepare(archetype.entities);
        if (binding.run(callback, 0, archetype.count) >= 0) return refuseAsync(store.reporter, label);
        binding.park();
      }
    } finally {
      binding?.park();
      guard.leave(this.hold);
    }
    return OK;
  }

  eachChunk(callback: Callback): Status {
    const { guard, store } = this.context;
    const archetypes = this.access.selection.archetypes();
    if (archetypes !== this.chunked) this.bindChunks(archetypes);
    const { chunks } = this;
    guard.enter(this.hold);
    try {
      for (let index = 0; index < chunks.length; index++) {
        const chunk = chunks[index];
        if (chunk.archetype.count === 0) continue;
        guard.observe(chunk.archetype);
        const answer = Reflect.apply(callback, undefined, chunk.parameters());
        if (isPromise(answer)) return refuseAsync(store.reporter, this.access.label);
      }
    } finally {
      guard.leave(this.hold);
    }
    return OK;
  }

  scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined {
    return this.scanner.scan(callback, recent);
  }

  toArray(): Entity[] {
    const found: Entity[] = [];
    for (const archetype of this.access.selection.archetypes()) {
      this.context.guard.observe(archetype);
      for (let row = 0; row < archetype.count; row++) found.push(archetype.entities[row] as Entity);
    }
    return found;
  }

  forget(): void {
    this.sites.forget();
    this.scanner.forget();
    this.chunked = this.chunks = [];
  }

  private bindChunks(archetypes: readonly Archetype[]): void {
    this.chunks = archetypes.map((archetype) => new ChunkBinding(archetype, this.access.passing));
    this.chunked = archetypes;
  }
}
