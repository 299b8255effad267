// Fetchers for a component of any entity, rather than of the row that a loop is on.
import type { Archetype, Column, Store } from '@ordo-ecs/archetype/internal';
import { share, template } from '@ordo-ecs/codegen';
import type { Binder, Copy } from '@ordo-ecs/codegen';
import type { Entity } from '@ordo-ecs/entity';
import type { Term } from '@ordo-ecs/query';
import { Cursor, Fetcher, OptionalFetcher } from '@ordo-ecs/query/internal';
import type { FetchExtension, Selection, ViewPlan } from '@ordo-ecs/query/internal';

interface Targets {
  targetOf(slot: number): Entity;
}

/** What a view of a target needs of its relation. */
interface FollowedRelation {
  setIn(store: Store): { readonly index: Targets };
}

interface ArchetypeView {
  readonly archetype: Archetype;
  readonly version: number;
  readonly view: unknown;
}

/** One term's views of the archetypes that a loop meets. */
class ArchetypeViews {
  readonly cursor: Cursor;
  /** By archetype number: the argument, with `null` for `undefined`, once this visit has found it current. */
  readonly current: unknown[] = [undefined];
  private readonly known: (ArchetypeView | undefined)[] = [];
  private readonly plan: ViewPlan;
  private readonly term: Term;
  private hasCurrent = false;

  constructor(plan: ViewPlan, term: Term) {
    this.plan = plan;
    this.term = term;
    this.cursor = new Cursor(plan.label, plan.store.reporter);
  }

  /** By archetype number: the argument for every archetype there is. */
  all(cursor: Cursor): unknown[] {
    const { plan, term } = this;
    return plan.store.rows.byId.map((each) => argumentOf(plan, term, each.columnsOf(term.component), cursor));
  }

  /** Makes an archetype's view current, and puts it on the slot's row. */
  find(id: number, slot: number): unknown {
    const { plan, term, known, current } = this;
    const { rows } = plan.store;
    const archetype = rows.byId[id];
    const columns = archetype.columnsOf(term.component);
    // The archetype is locked, so once it is settled no nested call moves a row from under the view.
    if (columns !== undefined) plan.store.observe(archetype);
    if (known[id]?.archetype !== archetype || known[id].version !== archetype.version) {
      known[id] = {
        archetype,
        version: archetype.version,
        view: argumentOf(plan, term, columns, this.cursor),
      };
    }
    while (current.length <= id) current.push(undefined);
    this.hasCurrent = true;
    this.cursor.at = rows.rowOf[slot];
    return (current[id] = known[id].view ?? null);
  }

  park(): void {
    this.cursor.park();
    if (this.hasCurrent) this.current.fill(undefined);
    this.hasCurrent = false;
  }
}

/**
 * A template. With an `index` it fetches for the entity's target. Most entities are in `home`, the archetype that the
 * loop is bound to, whose view is a constant (`relation_propagate`).
 */
// prettier-ignore
const bindFetch = /* @__PURE__ */ template(function (
  index: Targets | null, archetypeOf: Uint16Array, rowOf: Int32Array, slotMask: number, absent: unknown,
  home: Archetype, homeCursor: Cursor, homeView: unknown, others: ArchetypeViews, sparse: Fetcher | null,
): Fetcher['fetch'] {
  const { current, cursor } = others;
  return (entity) => {
    if (index !== null && (entity = index.targetOf(entity & slotMask)) === 0) return absent;
    if (sparse !== null) return sparse.fetch(entity);
    const slot = entity & slotMask;
    const id = archetypeOf[slot];
    // Only the loop's own cursor follows its row when the archetype is settled.
    if (id === home.id && (index === null || home.isSettled)) {
      if (index !== null) homeCursor.at = rowOf[slot];
      return homeView;
    }
    cursor.at = rowOf[slot];
    const view = id < current.length ? current[id] : undefined;
    return (view === undefined ? others.find(id, slot) : view) ?? undefined;
  };
});

/**
 * The same for a loop that has made the views of all archetypes, and settled their rows. It is short enough for V8 to
 * inline once for each term, and keeps any call out of the loop (`relation_mixed`).
 */
// prettier-ignore
const bindReadyFetch = /* @__PURE__ */ template(function (
  index: Targets | null, archetypeOf: Uint16Array, rowOf: Int32Array, slotMask: number, absent: unknown,
  homeId: number, cursor: Cursor, views: readonly unknown[],
): Fetcher['fetch'] {
  const homeView = views[homeId];
  if (index === null) return (entity) => (archetypeOf[entity & slotMask] === homeId ? homeView : views[archetypeOf[entity & slotMask]]);
  return (entity) => {
    const target = index.targetOf(entity & slotMask);
    if (target === 0) return absent;
    const id = archetypeOf[target & slotMask];
    cursor.at = rowOf[target & slotMask];
    return id === homeId ? homeView : views[id];
  };
});

class HandleFetcher extends Fetcher {
  readonly view: unknown;
  readonly fetch: Fetcher['fetch'];
  private readonly cursor: Cursor;
  private readonly others: ArchetypeViews;

  // prettier-ignore
  constructor(
    copy: Copy, index: Targets | null, plan: ViewPlan, term: Term, home: Archetype, own: Cursor,
    ordered: Selection | undefined,
  ) {
    super();
    const { rows: { archetypeOf, rowOf, slotMask }, registry, reporter } = plan.store;
    const set = registry.sparseSetOf(term.component);
    const cursor = (this.cursor = index === null && !set ? own : new Cursor(plan.label, reporter));
    const absent = absentOf(term);
    const others = (this.others = new ArchetypeViews(plan, term));
    if (index === null && !set && ordered?.archetypes().length === 1) {
      // A choice of views, even one that always comes out the same, keeps V8 from fixing the columns (`order_still`).
      this.view = argumentOf(plan, term, home.columnsOf(term.component), cursor);
      this.fetch = this.fetchOwn;
    } else if (ordered && !plan.isFresh && !set) {
      const views = others.all(cursor);
      this.view = views[home.id];
      this.fetch = copy(bindReadyFetch)(index, archetypeOf, rowOf, slotMask, absent, home.id, cursor, views);
    } else {
      const view = (this.view = argumentOf(plan, term, (set?.table ?? home).columnsOf(term.component), cursor));
      const sparse = set ? new OptionalFetcher(set, slotMask, cursor, view, absent) : null;
      this.fetch = copy(bindFetch)(index, archetypeOf, rowOf, slotMask, absent, home, cursor, view, others, sparse);
    }
  }

  park(): void {
    this.cursor.park();
    this.others.park();
  }

  private fetchOwn(): unknown {
    return this.view;
  }
}

/** The `extension` of a term whose view is found by handle: the entity's own or, given a relation, its target's. */
export class ByHandle implements FetchExtension {
  readonly label: string;
  readonly relation: FollowedRelation | undefined;
  private readonly ordered: Selection | undefined;
  /** By a loop's terms, so that each loop has its own type feedback. */
  private readonly copies = new WeakMap<object, Binder>();

  /** `ordered` is what an `OrderedMatcher` selects. That settles the archetypes, and has the views made anew when one changes. */
  constructor(label: string, relation?: FollowedRelation, ordered?: Selection) {
    this.label = label;
    this.relation = relation;
    this.ordered = ordered;
  }

  fetcher(plan: ViewPlan, term: Term, home: Archetype, cursor: Cursor): HandleFetcher {
    const { copies } = this;
    const { store, passing, isFresh } = plan;
    // One term of one loop always asks for the same template.
    const copy: Copy = (template) => {
      if (!copies.has(passing)) copies.set(passing, store.specialiser.copy(template));
      return copies.get(passing) as typeof template.shared;
    };
    return new HandleFetcher(
      isFresh ? share : copy,
      this.relation?.setIn(store).index ?? null,
      plan,
      term,
      home,
      cursor,
      this.ordered,
    );
  }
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
