// Fetchers for a component of any entity, rather than of the row that a loop is on.
import type { Archetype, Column, SparseSet } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Term } from '@ordo-ecs/query';
import { Cursor, Fetcher, OptionalFetcher } from '@ordo-ecs/query/internal';
import type { ViewPlan } from '@ordo-ecs/query/internal';
import type { LinkIndex } from '../storage/link-index.js';

type ParkedFetcher = Fetcher & { park(): void };

interface ArchetypeView {
  readonly archetype: Archetype;
  readonly version: number;
  readonly view: unknown;
}

/** Gives the view of a table component, or what an optional term passes for an entity that lacks it. */
class TableFetcher extends Fetcher {
  private readonly plan: ViewPlan;
  private readonly term: Term;
  private readonly cursor: Cursor;
  private readonly archetypeOf: Uint16Array;
  private readonly rowOf: Int32Array;
  private readonly slotMask: number;
  /** By archetype number. */
  private readonly views: (ArchetypeView | undefined)[] = [];
  /** By archetype number: the visit in which its view was last seen to be current. */
  private readonly checkedIn: number[] = [];
  private visit = 1;
  private lastId = -1;
  private lastView: unknown = undefined;

  constructor(plan: ViewPlan, term: Term) {
    super();
    const { rows, reporter } = plan.store;
    this.plan = plan;
    this.term = term;
    this.cursor = new Cursor(plan.label, reporter);
    this.archetypeOf = rows.archetypeOf;
    this.rowOf = rows.rowOf;
    this.slotMask = rows.slotMask;
  }

  fetch(entity: number): unknown {
    const slot = entity & this.slotMask;
    const id = this.archetypeOf[slot];
    if (id !== this.lastId) this.enter(id);
    this.cursor.at = this.rowOf[slot];
    return this.lastView;
  }

  park(): void {
    this.cursor.park();
    this.lastId = -1;
    this.visit = (this.visit + 1) | 0;
  }

  private enter(id: number): void {
    if (id >= this.checkedIn.length || this.checkedIn[id] !== this.visit) this.check(id);
    this.lastId = id;
    this.lastView = this.views[id]!.view;
  }

  private check(id: number): void {
    const { plan, term, views, checkedIn } = this;
    const archetype = plan.store.rows.byId[id];
    while (checkedIn.length <= id) {
      checkedIn.push(0);
      views.push(undefined);
    }
    const columns = archetype.columnsOf(term.component);
    // The archetype is locked, so once it is settled no nested call moves a row from under the view.
    if (columns !== undefined) plan.store.guard!.observe(archetype);
    // One that is not locked can be reclaimed in the loop, but only for another that lacks the component.
    checkedIn[id] = this.visit;
    if (views[id]?.archetype === archetype && views[id].version === archetype.version) return;
    views[id] = { archetype, version: archetype.version, view: argumentOf(plan, term, columns, this.cursor) };
  }
}

class SetFetcher extends OptionalFetcher {
  private readonly own: Cursor;

  constructor(plan: ViewPlan, term: Term, set: SparseSet) {
    const cursor = new Cursor(plan.label, plan.store.reporter);
    const view = argumentOf(plan, term, set.table.columnsOf(term.component), cursor);
    super(set, plan.store.pool.slotMask, cursor, view, absentOf(term));
    this.own = cursor;
  }

  park(): void {
    this.own.park();
  }
}

/** Gives the view of a component of an entity's target. */
export class TargetFetcher extends Fetcher {
  private readonly index: LinkIndex;
  private readonly slotMask: number;
  private readonly inner: ParkedFetcher;
  private readonly absent: unknown;

  constructor(plan: ViewPlan, term: Term, index: LinkIndex) {
    super();
    this.index = index;
    this.slotMask = plan.store.pool.slotMask;
    this.inner = handleFetcher(plan, term);
    this.absent = absentOf(term);
  }

  fetch(entity: number): unknown {
    const target = this.index.targetOf(entity & this.slotMask);
    return target === NULL_ENTITY ? this.absent : this.inner.fetch(target);
  }

  park(): void {
    this.inner.park();
  }
}

/** The fetcher of a term's component for whichever entity it is given. */
export function handleFetcher(plan: ViewPlan, term: Term): ParkedFetcher {
  const set = plan.store.registry.sparseSetOf(term.component);
  return set === undefined ? new TableFetcher(plan, term) : new SetFetcher(plan, term, set);
}

const absentOf = ({ component }: Term) => (component.isTag ? false : undefined);

function argumentOf(
  plan: ViewPlan,
  term: Term,
  columns: readonly Column[] | undefined,
  cursor: Cursor,
): unknown {
  if (columns === undefined) return absentOf(term);
  return (
    term.component.isTag ||
    plan.views.make(term.component, plan.viewKind ?? term.view!, columns, cursor, plan.exposes)
  );
}
