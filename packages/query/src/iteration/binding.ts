import type { Archetype, Table } from '@ordo-ecs/archetype/internal';
import { ARCHETYPE_ROWS, TRIAL_ROWS } from '@ordo-ecs/codegen';
import type { CopyBudget } from '@ordo-ecs/codegen';
import { ViewSet, isFetched } from '../views/view-set.js';
import type { Stage, ViewPlan } from '../views/view-set.js';
import type { ViewUse } from '../views/view-use.js';
import type { FreshRows } from '../views/views.js';
import type { Callback, Loop, Picks, ResultHandler } from './loop.js';

/**
 * Rows a call. A function that runs once for long gets V8's on-stack-replacement code, in which captured
 * values are not constants; one that is called often gets the real thing.
 */
const SLICE = 2048;
/**
 * The same in a copy's first pass. V8 starts to compile it only at a call, and that must come before the callback's own
 * turn: it does not inline a long callback that has code of its own. It is a race, which this mostly wins (`cliff_views`).
 */
const EARLY_SLICE = 4;

/** What a binding needs from the `CallbackLoop` that it belongs to. */
export interface BindingOwner {
  readonly plan: LoopPlan;
  readonly use: ViewUse;
  readonly fresh: FreshRows;
  /** The loop for views that have no private one. */
  readonly sharedLoop: Loop;
  earnsCopy(rows: number, bindingTotal: number): boolean;
  copyLoop(views: ViewSet | null): Loop;
}

/** What every callback of one kind of loop over one list of terms has in common. */
export interface LoopPlan extends ViewPlan {
  readonly copyBudget: CopyBudget;
  readonly handler: ResultHandler;
  /** Whether the loop walks a list of handles rather than the archetype's rows. */
  readonly followsHandles: boolean;
  /** Whether the loop keeps the cursor of staged views, which also says how far it got. */
  readonly stages?: boolean;
}

/** One callback's views on one archetype. */
export class Binding {
  readonly archetype: Archetype;
  /** The views that were last handed out. */
  views: ViewSet | undefined = undefined;
  private readonly owner: BindingOwner;
  private entities: Int32Array | undefined = undefined;
  private stage: Stage | undefined = undefined;
  private stageTable: Table | undefined = undefined;
  private version = 0;
  private reused: ViewSet | undefined = undefined;
  private ownLoop: Loop | undefined = undefined;
  private rowsVisited = 0;

  constructor(owner: BindingOwner, archetype: Archetype) {
    this.owner = owner;
    this.archetype = archetype;
  }

  /** Makes sure that the views show the present columns. `entities` is what the loop will walk. */
  prepare(entities: Int32Array, stage?: Stage): void {
    const table = stage?.table;
    // Versions only go up, so their sum changes when either does.
    const version = this.archetype.version + (table === undefined ? 0 : table.version);
    if (entities !== this.entities || version !== this.version || table !== this.stageTable)
      this.reset(entities, stage, version);
  }

  /** Visits prepared entities from `start` up to `end`. Returns the index at which the handler stopped, or -1. */
  run(callback: Callback, start: number, end: number, picks?: Picks): number {
    const { owner, ownLoop, views } = this;
    owner.plan.copyBudget.earn(end - start);
    const loop = ownLoop === undefined ? this.warm(end - start) : ownLoop;
    // Short enough to be inlined, which `frag_iter` needs.
    return views !== undefined && views === this.reused && owner.fresh.left === 0 && end - start <= SLICE
      ? loop(views, callback, start, end, picks)
      : this.runInParts(loop, callback, start, end, ownLoop === this.ownLoop ? SLICE : EARLY_SLICE, picks);
  }

  /** The arguments for one entity, for a loop that the user drives. */
  show(index: number, base: number): unknown[] {
    const { entities, cursor, stage, all } = this.nextViews();
    const { followsHandles, store } = this.owner.plan;
    cursor.at = followsHandles ? store.rows.rowOf[entities[index] & store.rows.slotMask] : index;
    stage.at = base + index;
    return all.listFor(entities[index]).slice();
  }

  /** The index whose callback stopped the loop or threw, or `start` if none was called. */
  indexReached(start: number, base: number): number {
    const { stages } = this.owner.plan;
    const at = stages ? this.views?.stage.at : this.views?.cursor.at;
    return typeof at === 'number' ? at - (stages ? base : 0) : start;
  }

  /** Kills the views, until the next visit. */
  park(): void {
    if (this.views !== undefined) this.views.park();
  }

  private reset(entities: Int32Array, stage: Stage | undefined, version: number): void {
    // Views of the old columns keep their own cursors, and stay dead.
    this.reused = this.ownLoop = undefined;
    this.rowsVisited = 0;
    this.entities = entities;
    this.stage = stage;
    this.stageTable = stage?.table;
    this.version = version;
  }

  private runInParts(
    loop: Loop,
    callback: Callback,
    from: number,
    end: number,
    slice: number,
    picks?: Picks,
  ): number {
    const { owner } = this;
    let stop = -1;
    for (; owner.fresh.left > 0 && from < end && stop < 0; from++) {
      stop = owner.sharedLoop(this.nextViews(), callback, from, from + 1, picks);
    }
    if (from === end || stop >= 0) return stop;
    const views = this.views === this.reused && this.views !== undefined ? this.views : this.nextViews();
    for (; from < end && stop < 0; from += slice)
      stop = loop(views, callback, from, Math.min(from + slice, end), picks);
    return stop;
  }

  /** Kills the last views, and gives those for the next row. */
  private nextViews(): ViewSet {
    const { fresh } = this.owner;
    this.park();
    if (fresh.left === 0) return (this.views = this.reused ??= this.makeViews());
    fresh.left--;
    return (this.views = this.makeViews(true));
  }

  private makeViews(isFresh = false): ViewSet {
    const { plan, use } = this.owner;
    return new ViewSet(
      { ...plan, exposes: use.exposes, isFresh },
      this.archetype,
      this.entities!,
      this.stage,
    );
  }

  private warm(rows: number): Loop {
    this.rowsVisited = Math.min(this.rowsVisited + rows, 1 << 29);
    if (!this.owner.earnsCopy(rows, this.rowsVisited)) return this.owner.sharedLoop;
    this.ownLoop = this.owner.copyLoop((this.reused ??= this.makeViews()));
    // Only Firefox has this global. V8 can be left in slow code by a second closure too, if views are fetched
    // (`order_still`). Elsewhere a trial would only slow the start (`cliff_cold_move`).
    const needsTrial = 'InternalError' in globalThis || this.owner.plan.passing.some(isFetched);
    return needsTrial && rows <= ARCHETYPE_ROWS ? tryOut(this.ownLoop, this.owner.sharedLoop) : this.ownLoop;
  }
}

/**
 * For the first pass of a new copy, which gets only a few rows. Firefox inlines the one closure that a loop has met when
 * it gets hot, and never again once another comes, so the copy must meet the next frame's first (`move_closure`).
 */
function tryOut(copy: Loop, rest: Loop): Loop {
  let rowsLeft: number = TRIAL_ROWS;
  return (views, callback, start, end, picks) => {
    const middle = Math.min(start + rowsLeft, end);
    rowsLeft -= middle - start;
    const stop = copy(views, callback, start, middle, picks);
    return stop < 0 ? rest(views, callback, middle, end, picks) : stop;
  };
}
