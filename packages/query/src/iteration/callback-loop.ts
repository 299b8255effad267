import { obtain } from '@ordo-ecs/archetype/internal';
import type { Archetype } from '@ordo-ecs/archetype/internal';
import { ROWS_PER_CALLBACK_COPY, ROW_MASK, share } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import { FIXED_ARGUMENTS, isFetched } from '../views/view-set.js';
import type { ViewSet } from '../views/view-set.js';
import { ANY_USE } from '../views/view-use.js';
import type { ViewUse } from '../views/view-use.js';
import type { FreshRows } from '../views/views.js';
import { Binding } from './binding.js';
import type { BindingOwner, LoopPlan } from './binding.js';
import { callSource } from './call-source.js';
import { bindLoop, callWithList } from './loop.js';
import type { Caller, Loop } from './loop.js';

const needsCall = (passing: LoopPlan['passing']) =>
  passing.length > FIXED_ARGUMENTS || passing.some(isFetched);

/** One callback's use of a loop: its own call site, and its views on each archetype. */
export class CallbackLoop implements BindingOwner {
  readonly plan: LoopPlan;
  readonly use: ViewUse;
  readonly fresh: FreshRows;
  sharedLoop: Loop;
  /** Goes up whenever another callback with the same source takes the loop over. */
  turn = 0;
  /** The views that a loop was last given. */
  views: ViewSet | undefined = undefined;
  private bindings = new WeakMap<Archetype, Binding>();
  /** By an archetype's place among the matches: the binding that was last used there. */
  private recent: (Binding | undefined)[] = [];
  private archetypeCount = 0;
  private reclaimCount = 0;
  private rowsUntilWarm: number;

  constructor(plan: LoopPlan, fresh: FreshRows, use = ANY_USE) {
    this.plan = plan;
    this.use = use;
    this.fresh = fresh;
    this.sharedLoop = this.bind(share, callWithList, null);
    this.rowsUntilWarm = plan.copyBudget.warmRows;
  }

  /** The binding for the archetype that is at `place` among `count` matching ones. */
  bindingFor(archetype: Archetype, place: number, count: number): Binding {
    const binding = place < this.recent.length ? this.recent[place] : undefined;
    this.archetypeCount = count;
    return binding !== undefined && binding.archetype === archetype ? binding : this.find(archetype, place);
  }

  /** Lets go of all views, and so of the columns behind them. */
  forget(): void {
    this.bindings = new WeakMap();
    this.recent = [];
    this.views = undefined;
  }

  /** Counts `rows` that a binding is about to visit. Returns whether it has earned a loop of its own. */
  earnsCopy(rows: number, bindingTotal: number): boolean {
    const { copyBudget } = this.plan;
    const isAlone = this.archetypeCount === 1;
    // Where copies are free, even the rows that get views of their own run in one.
    if (this.rowsUntilWarm >= 0 && (!isAlone || copyBudget.warmRows === 0)) this.warmShared(rows);
    // With one archetype, the callback's copy might as well be that archetype's.
    if (isAlone) return bindingTotal > copyBudget.warmRows && copyBudget.spend(ROWS_PER_CALLBACK_COPY);
    return bindingTotal >= copyBudget.hotRows && copyBudget.spend(copyBudget.hotRows);
  }

  copyLoop(views: ViewSet | null): Loop {
    const { passing, store } = this.plan;
    const call = needsCall(passing) ? store.specialiser.compile<Caller>(callSource(passing)) : undefined;
    return this.bind(store.specialiser.copy, call ?? callWithList, views);
  }

  // prettier-ignore
  private bind(copy: Copy, call: Caller, own: ViewSet | null): Loop {
    const { handler, passing, stages = false, followsHandles, store: { rows } } = this.plan;
    return copy(bindLoop)(
      handler, handler.style, needsCall(passing) ? -1 : passing.length, call, stages,
      followsHandles ? rows.rowOf : null, rows.slotMask, ROW_MASK, this, own ?? this,
    );
  }

  private warmShared(rows: number): void {
    if (rows <= this.rowsUntilWarm) {
      this.rowsUntilWarm -= rows;
    } else if (this.plan.copyBudget.spend(ROWS_PER_CALLBACK_COPY)) {
      this.rowsUntilWarm = -1;
      this.sharedLoop = this.copyLoop(null);
    }
  }

  private find(archetype: Archetype, place: number): Binding {
    const { reclaimCount } = this.plan.store.rows;
    // Views of a reclaimed archetype would keep its columns.
    if (reclaimCount !== this.reclaimCount) this.recent = [];
    this.reclaimCount = reclaimCount;
    while (this.recent.length < place) this.recent.push(undefined);
    return (this.recent[place] = obtain(this.bindings, archetype, () => new Binding(this, archetype)));
  }
}
