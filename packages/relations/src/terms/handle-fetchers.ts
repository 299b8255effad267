// Fetchers for a component of any entity, rather than of the row that a loop is on.
import type { Archetype, Column } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Term } from '@ordo-ecs/query';
import { Cursor, Fetcher, OptionalFetcher } from '@ordo-ecs/query/internal';
import type { FetchExtension, ViewPlan } from '@ordo-ecs/query/internal';
import type { RelationDefinition } from '../relation.js';
import type { LinkIndex } from '../storage/link-index.js';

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

  /** Makes an archetype's view current, and puts it on the slot's row. */
  find(id: number, slot: number): unknown {
    const { plan, term, known, current } = this;
    const { rows, guard } = plan.store;
    const archetype = rows.byId[id];
    const columns = archetype.columnsOf(term.component);
    // The archetype is locked, so once it is settled no nested call moves a row from under the view.
    if (columns !== undefined) guard!.observe(archetype);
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
  index: LinkIndex | null, archetypeOf: Uint16Array, rowOf: Int32Array, slotMask: number, absent: unknown,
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

class HandleFetcher extends Fetcher {
  readonly fetch: Fetcher['fetch'];
  private readonly cursor: Cursor;
  private readonly others: ArchetypeViews;

  // prettier-ignore
  constructor(
    bind: typeof bindFetch.shared, index: LinkIndex | null, plan: ViewPlan, term: Term, home: Archetype, own: Cursor,
  ) {
    super();
    const { rows: { archetypeOf, rowOf, slotMask }, registry, reporter } = plan.store;
    const set = registry.sparseSetOf(term.component);
    const cursor = (this.cursor = index === null && !set ? own : new Cursor(plan.label, reporter));
    const view = argumentOf(plan, term, (set?.table ?? home).columnsOf(term.component), cursor);
    const absent = absentOf(term);
    const sparse = set ? new OptionalFetcher(set, slotMask, cursor, view, absent) : null;
    this.others = new ArchetypeViews(plan, term);
    this.fetch = bind(index, archetypeOf, rowOf, slotMask, absent, home, cursor, view, this.others, sparse);
  }

  park(): void {
    this.cursor.park();
    this.others.park();
  }
}

/** How a term fetches its view for any entity or, given a relation, for that entity's target. */
export function fetchByHandle(relation?: RelationDefinition): FetchExtension['fetcher'] {
  const copies = new WeakMap<ViewPlan, typeof bindFetch.shared>();
  return (plan, term, home, cursor) => {
    const { store } = plan;
    if (!copies.has(plan)) copies.set(plan, store.specialiser.copy(bindFetch));
    return new HandleFetcher(
      copies.get(plan)!,
      relation?.setIn(store).index ?? null,
      plan,
      term,
      home,
      cursor,
    );
  };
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
