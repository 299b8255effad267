import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Binding } from '../iteration/binding.js';
import type { Callback } from '../iteration/loop.js';
import type { LoopCache, RecentLoops } from '../iteration/loop-cache.js';
import { StopAtAnswer, endScan } from '../iteration/results.js';
import { Lock } from '../locking/lock.js';
import type { Access } from '../matching/access.js';
import type { Matcher } from '../matching/matcher.js';
import { makeLoopCache } from './runner.js';
import type { LoopContext } from './runner.js';

/** About how many steps of `rowAfter` cost as much as settling one row. */
const STEPS_PER_SETTLED_ROW = 4;
/** A scan often stops at once, so it filters this many rows first, and then twice as many each time. */
const FIRST_ROWS = 16;

/** Runs `scan` for one list of terms, at one depth of nesting in itself. */
export class Scanner {
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly lock: Lock;
  private readonly matcher: Matcher;
  private readonly handler = new StopAtAnswer();
  private readonly loops: LoopCache;
  private running = false;
  /** Serves a scan inside this one, which needs views of its own. */
  private inner: Scanner | undefined = undefined;

  constructor(context: LoopContext, access: Access) {
    this.context = context;
    this.access = access;
    this.lock = new Lock(access.label, { ...access, reads: [] });
    this.matcher = access.makeMatcher();
    this.loops = makeLoopCache(context, access, this.handler, {
      viewKind: 'read',
      followsHandles: access.isListed,
    });
  }

  scan(callback: Callback, recent: RecentLoops): Entity | Failure | undefined {
    const { context, access, lock, handler } = this;
    if (this.running) return (this.inner ??= new Scanner(context, access)).scan(callback, recent);
    const { guard, store } = context;
    if (guard.owner !== undefined) guard.requireScannable(access);
    const loop = recent.find(this.loops, callback);
    const archetypes = this.matcher.open();
    let found: Entity | undefined;
    this.running = true;
    guard.enter(lock);
    try {
      for (let index = 0; index < archetypes.length && found === undefined; index++) {
        if (archetypes[index].count === 0) continue;
        const binding = (lock.binding = loop.bindingFor(archetypes[index], index, archetypes.length));
        found = this.search(binding, callback);
        binding.park();
        lock.binding = undefined;
      }
    } finally {
      if (lock.binding !== undefined) lock.binding.park();
      this.running = false;
      guard.leave(lock);
    }
    const { answer } = handler;
    handler.answer = undefined;
    return found === undefined ? undefined : endScan(store.reporter, access.label, found, answer);
  }

  forget(): void {
    this.loops.forget();
    this.matcher.forget();
    this.inner?.forget();
  }

  private search(binding: Binding, callback: Callback): Entity | undefined {
    const { matcher } = this;
    const { archetype } = binding;
    if (!matcher.usesRows(archetype))
      return matcher.select(archetype) ? this.visit(binding, callback) : undefined;
    const { entities, count } = archetype;
    let found: Entity | undefined;
    let start = 0;
    if (!archetype.isSettled) {
      // Rows are put in order only when finding them one by one has cost as much.
      const { slotMask } = this.context.store.pool;
      let slot = -1;
      while (!archetype.isSettled && archetype.searchSteps < STEPS_PER_SETTLED_ROW * count) {
        const row = archetype.rowAfter(slot);
        if (row < 0) return undefined;
        slot = entities[row] & slotMask;
        if (matcher.selectRows(archetype, row, row + 1)) found = this.visit(binding, callback);
        if (found !== undefined) return found;
      }
      this.context.guard.observe(archetype);
      start = archetype.searchAbove(slot);
    }
    let size = this.access.selection.filter === undefined ? count : FIRST_ROWS;
    for (; start < count && found === undefined; start += size, size *= 2) {
      if (matcher.selectRows(archetype, start, Math.min(start + size, count)))
        found = this.visit(binding, callback);
    }
    return found;
  }

  /** Calls back for what the matcher has selected, and gives the entity that stopped it. */
  private visit(binding: Binding, callback: Callback): Entity | undefined {
    const { entities, start, end } = this.matcher;
    const only = entities[start];
    binding.prepare(entities);
    const index = binding.run(callback, start, end);
    // The callback may have settled a disturbed archetype, in which rows are visited one at a time.
    return index < 0 ? undefined : ((index === start ? only : entities[index]) as Entity);
  }
}
