import type { Archetype, Storage } from '@ordo-ecs/archetype/internal';
import { THRESHOLDS } from '@ordo-ecs/codegen';
import type { CopyBudget } from '@ordo-ecs/codegen';
import { QUERY_KINDS } from '../terms/access.js';
import type { Term } from '../terms/terms.js';
import type { Views } from '../views/views.js';
import { Binding } from './binding.js';
import { USE_OWN_VIEWS, ViewSet, bindLoop } from './loop.js';
import type { Loop, ResultHandler } from './loop.js';

/** What every site of one kind of loop over one list of terms has in common. */
export interface LoopPlan {
  readonly label: string;
  readonly store: Storage;
  readonly views: Views;
  readonly copyBudget: CopyBudget;
  readonly passing: readonly Term[];
  readonly handler: ResultHandler;
  /** Whether `write` terms give read-only views too. */
  readonly readOnly: boolean;
  /** Whether the loop walks a list of handles rather than the archetype's rows. */
  readonly followsHandles: boolean;
}

/** One callback's use of a loop: its own call site, and its views on each archetype. */
export class CallbackLoop {
  readonly plan: LoopPlan;
  /** The loop for archetypes that have no private one. */
  sharedLoop: Loop;
  private archetypes: readonly Archetype[] = [];
  private bindings: Binding[] = [];
  private rowsUntilWarm: number;

  constructor(plan: LoopPlan) {
    this.plan = plan;
    this.sharedLoop = this.bindLoop(bindLoop.shared, null);
    this.rowsUntilWarm = plan.copyBudget.warmRows;
  }

  /** A binding for each of the archetypes, in their order. */
  bind(archetypes: readonly Archetype[]): readonly Binding[] {
    if (archetypes !== this.archetypes) this.rebind(archetypes);
    return this.bindings;
  }

  /** Lets go of all views, and so of the columns behind them. */
  forget(): void {
    this.archetypes = this.bindings = [];
  }

  /** Counts `rows` that a binding is about to visit. Returns whether it has earned a loop of its own. */
  earnsCopy(rows: number, bindingTotal: number): boolean {
    const { copyBudget } = this.plan;
    // With one archetype, the site's copy might as well be that archetype's.
    if (this.bindings.length === 1)
      return bindingTotal > copyBudget.warmRows && copyBudget.spend(THRESHOLDS.rowsPerCallbackCopy);
    if (bindingTotal >= copyBudget.hotRows && copyBudget.spend(copyBudget.hotRows)) return true;
    if (this.rowsUntilWarm < 0) return false;
    if (rows <= this.rowsUntilWarm) this.rowsUntilWarm -= rows;
    else if (copyBudget.spend(THRESHOLDS.rowsPerCallbackCopy)) {
      this.rowsUntilWarm = -1;
      this.sharedLoop = this.copyLoop(null);
    }
    return false;
  }

  copyLoop(frame: ViewSet | null): Loop {
    return this.bindLoop(
      this.plan.store.specialiser.copy(bindLoop, frame ? USE_OWN_VIEWS : undefined),
      frame,
    );
  }

  private bindLoop(template: typeof bindLoop.shared, frame: ViewSet | null): Loop {
    const { handler, passing, store, followsHandles } = this.plan;
    const rowOf = followsHandles ? store.rows.rowOf : null;
    const stages = passing.some(({ kind }) => !QUERY_KINDS.includes(kind));
    return template(
      handler,
      handler.style,
      passing.length,
      stages,
      rowOf,
      store.pool.slotMask,
      frame ?? ViewSet.prototype,
    );
  }

  private rebind(archetypes: readonly Archetype[]): void {
    const known = new Map(this.bindings.map((binding) => [binding.archetype, binding]));
    this.bindings = archetypes.map((archetype) => known.get(archetype) ?? new Binding(this, archetype));
    this.archetypes = archetypes;
  }
}
