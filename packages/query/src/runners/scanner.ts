import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Binding } from '../iteration/binding.js';
import type { LoopCache, RecentLoops } from '../iteration/loop-cache.js';
import type { Callback } from '../iteration/loop.js';
import { StopIfAsync, refuseAsync } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../terms/access.js';
import { makeLoopCache } from './runner.js';
import type { LoopContext } from './runner.js';

/** About how many steps of `rowAfter` cost as much as settling one row. */
const STEPS_PER_SETTLED_ROW = 4;

/** Runs `scan` for one list of terms, at one depth of nesting in itself. */
export class Scanner {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly hold: Lock;
  private readonly handler = new StopIfAsync('find');
  private readonly sites: LoopCache;
  private running = false;
  /** Serves a scan inside this one, which needs views of its own. */
  private inner: Scanner | undefined = undefined;

  constructor(context: LoopContext, access: Access) {
    this.context = context;
    this.access = access;
    this.hold = new Lock(access.label, access.selection);
    this.sites = makeLoopCache(context, access, this.handler, { readOnly: true });
  }

  scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined {
    const { context, access, hold, handler } = this;
    if (this.running) return (this.inner ??= new Scanner(context, access)).scan(callback, recent);
    const { guard, store } = context;
    if (guard.owner !== undefined) guard.requireScannable(access);
    const bindings = recent.find(this.sites, callback).bind(access.selection.archetypes());
    let binding: Binding | undefined;
    let found: Entity | undefined;
    handler.wasAsync = false;
    this.running = true;
    guard.enter(hold);
    try {
      for (let index = 0; index < bindings.length && found === undefined; index++) {
        binding = bindings[index];
        if (binding.archetype.count === 0) continue;
        found = this.search(binding, callback);
        binding.park();
      }
    } finally {
      binding?.park();
      hold.unsettled = undefined;
      this.running = false;
      guard.leave(hold);
    }
    return handler.wasAsync ? refuseAsync(store.reporter, access.label) : found;
  }

  forget(): void {
    this.sites.forget();
    this.inner?.forget();
  }

  private search(binding: Binding, callback: Callback): Entity | undefined {
    const { archetype } = binding;
    const { entities, count } = archetype;
    binding.prepare(entities);
    let start = 0;
    if (!archetype.isSettled) {
      // A scan often stops at once, so rows are put in order only when finding them one by one has cost as much.
      const { slotMask } = this.context.store.pool;
      let slot = -1;
      this.hold.unsettled = binding;
      while (!archetype.isSettled && archetype.searchSteps < STEPS_PER_SETTLED_ROW * count) {
        const row = archetype.rowAfter(slot);
        if (row < 0) return undefined;
        const entity = entities[row] as Entity;
        if (binding.run(callback, row, row + 1) >= 0) return entity;
        slot = entity & slotMask;
      }
      this.context.guard.observe(archetype);
      start = archetype.searchAbove(slot);
    }
    const row = binding.run(callback, start, count);
    return row < 0 ? undefined : (entities[row] as Entity);
  }
}
