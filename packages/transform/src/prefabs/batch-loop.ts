import { namesOf } from '@ordo-ecs/archetype/internal';
import type { Archetype } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { Lock, STOP_IF_ASYNC, makeLoopCache, refuseAsync } from '@ordo-ecs/query/internal';
import type { Callback, LoopCache, LoopContext, RecentLoops } from '@ordo-ecs/query/internal';

/** The loop over a new batch, shared by all prefabs with one list of components. */
export class BatchLoop {
  readonly label: string;
  private readonly context: LoopContext;
  private readonly lock: Lock;
  private readonly loops: LoopCache;

  constructor(context: LoopContext, terms: readonly Term[]) {
    const components = terms.map(({ component }) => component);
    const label = `prefab(${namesOf(components)})`;
    const passing = terms.filter(({ component, view }) => view && !component.isTag);
    this.label = label;
    this.context = context;
    this.lock = new Lock(label, { sparse: components });
    this.loops = makeLoopCache(context, { label, passing }, STOP_IF_ASYNC, {
      followsHandles: true,
      viewKind: 'staged',
    });
  }

  /** Calls back for the first `count` of `handles`. */
  run(
    target: Archetype,
    handles: Int32Array,
    count: number,
    callback: Callback,
    recent: RecentLoops,
  ): Failure | undefined {
    const { lock } = this;
    const { guard, store } = this.context;
    lock.lockNoTarget();
    lock.lockTarget(target);
    const binding = recent.find(this.loops, callback).bindingFor(target, 0, 1);
    binding.prepare(handles);
    lock.binding = binding;
    guard.enter(lock);
    try {
      return binding.run(callback, 0, count) < 0 ? undefined : refuseAsync(store.reporter, this.label);
    } finally {
      binding.park();
      guard.leave(lock);
    }
  }

  forget(): void {
    this.loops.forget();
  }
}
