import type { Archetype } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { Lock, StopIfAsync, makeLoopCache, refuseAsync } from '@ordo-ecs/query/internal';
import type { Callback, LoopCache, LoopContext, RecentLoops } from '@ordo-ecs/query/internal';

/** The loop over a new batch, shared by all prefabs with one list of components. */
export class BatchLoop {
  readonly label: string;
  private readonly targets: Archetype[] = [];
  private readonly context: LoopContext;
  private readonly hold: Lock;
  private readonly sites: LoopCache;

  constructor(context: LoopContext, terms: readonly Term[]) {
    const label = `prefab(${terms.map(({ component }) => component.name).join(', ')})`;
    const passing = terms.filter(({ component }) => !component.isTag);
    this.label = label;
    this.context = context;
    this.hold = new Lock(label);
    this.sites = makeLoopCache(context, { label, passing }, new StopIfAsync(), { followsHandles: true });
  }

  /** Calls back for the first `count` of `handles`. */
  run(
    target: Archetype,
    handles: Int32Array,
    count: number,
    callback: Callback,
    recent: RecentLoops,
  ): Failure | undefined {
    const { hold } = this;
    const { guard, store } = this.context;
    this.targets[0] = target;
    hold.lockNoTarget();
    hold.lockTarget(target);
    const binding = recent.find(this.sites, callback).bind(this.targets)[0];
    binding.prepare(handles);
    hold.unsettled = binding;
    guard.enter(hold);
    try {
      return binding.run(callback, 0, count) < 0 ? undefined : refuseAsync(store.reporter, this.label);
    } finally {
      binding.park();
      hold.unsettled = undefined;
      guard.leave(hold);
    }
  }

  forget(): void {
    this.sites.forget();
  }
}
