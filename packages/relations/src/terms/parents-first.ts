import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer, membershipVersion } from '@ordo-ecs/archetype/internal';
import type { Archetype, Store } from '@ordo-ecs/archetype/internal';
import { requireOption, setupError } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { Matcher, makeTerm } from '@ordo-ecs/query/internal';
import type { OrderExtension, Selection } from '@ordo-ecs/query/internal';
import { requireRelation } from '../relation.js';
import type { AnyRelation } from '../relation.js';
import type { LinkIndex } from '../storage/link-index.js';
import { ByHandle } from './handle-fetchers.js';

const NONE: readonly AnyComponent[] = [];

export interface OrderTerm extends Term<[], []> {
  readonly kind: 'parentsFirst';
}

/**
 * Gives all the matches in the order of a hierarchy, as one list. A transformer changes an archetype at a time, so
 * for one the list is cut into runs, and `open` returns the archetype of each. They must be selected in turn.
 */
class HierarchyMatcher extends Matcher {
  private readonly plain: Matcher;
  private readonly index: LinkIndex;
  /** For a query: the components that it has views of. */
  private readonly viewed: readonly AnyComponent[] | undefined;
  private readonly marked = new IntBuffer();
  private readonly order = new IntBuffer();
  private readonly runEnds = new IntBuffer();
  private readonly runs: Archetype[] = [];
  /** `order`, as the loop sees it. It makes its views anew when this is another object. */
  private listed = new Int32Array(0);
  private layout = -1;
  private version = -1;
  private nextRun = 0;
  private matchCount = 0;
  /** Counters that go up whenever a component or a link changes, as they were when the order was worked out. */
  private changes = -1;
  private links = -1;

  constructor(store: Store, selection: Selection, index: LinkIndex, viewed?: readonly AnyComponent[]) {
    super(store, selection);
    this.plain = new Matcher(store, selection);
    this.index = index;
    this.viewed = viewed;
  }

  override open(): readonly Archetype[] {
    const links = this.store.lifecycle.cascade?.version ?? 0;
    const changes = membershipVersion(this.store);
    // A `via` term matches by links.
    const mayMatchOthers = changes !== this.changes || (this.selection.filter && links !== this.links);
    if (mayMatchOthers) this.markMatches();
    if (mayMatchOthers || links !== this.links) this.arrange();
    this.changes = changes;
    this.links = links;
    this.nextRun = 0;
    this.readyViews();
    return this.runs;
  }

  override select(): boolean {
    const ends = this.runEnds.data;
    const run = this.nextRun++;
    return this.give(this.listed, run === 0 ? 0 : ends[run - 1], ends[run]);
  }

  override usesRows(): boolean {
    return false;
  }

  override forget(): void {
    super.forget();
    this.plain.forget();
    for (const buffer of [this.marked, this.order, this.runEnds]) buffer.release();
    this.listed = this.order.data;
    this.runs.length = 0;
    this.changes = -1;
  }

  /** Settles what a query has views of, and renews them if any columns have been replaced. */
  private readyViews(): void {
    const { viewed = NONE, store } = this;
    const { archetypes, version } = store.rows;
    let layout = 0;
    for (let at = 1; at < archetypes.length; at++) {
      let isViewed = false;
      for (let each = 0; each < viewed.length; each++) isViewed ||= archetypes[at].members.has(viewed[each]);
      if (!isViewed) continue;
      store.observe(archetypes[at]);
      layout += archetypes[at].version;
    }
    // The loop's cursor serves every archetype, and would be moved if a nested call settled the one it is bound to.
    const bound = viewed.length > 0 && this.runs.length > 0 ? this.runs[0] : undefined;
    if (bound !== undefined && bound.id > 0) store.observe(bound);
    const { data } = this.order;
    if (layout !== this.layout || version !== this.version || data.buffer !== this.listed.buffer)
      this.listed = data.subarray();
    this.layout = layout;
    this.version = version;
  }

  private markMatches(): void {
    const { plain } = this;
    const { used, slotMask } = this.store.pool;
    const words = (used + 31) >> 5;
    const marked = this.marked.reserve(words).fill(0);
    const archetypes = plain.open();
    let count = 0;
    for (let at = 0; at < archetypes.length; at++) {
      if (!plain.select(archetypes[at], false)) continue;
      mark(plain.entities, plain.start, plain.end, slotMask, marked);
      count += plain.end - plain.start;
    }
    this.matchCount = count;
  }

  private arrange(): void {
    const { pool } = this.store;
    const words = (pool.used + 31) >> 5;
    this.cut(
      this.index.listParentsFirst(
        this.marked.data,
        words,
        pool.handles,
        this.order.reserve(this.matchCount + 1),
      ),
    );
  }

  private cut(length: number): void {
    const { runs } = this;
    const inRuns = this.viewed === undefined;
    const { archetypeOf, byId, slotMask } = this.store.rows;
    const order = this.order.data;
    const ends = this.runEnds.reserve(inRuns ? length : 1);
    let count = 0;
    for (let at = 0; at < length; count++) {
      const id = archetypeOf[order[at] & slotMask];
      if (inRuns) while (at < length && archetypeOf[order[at] & slotMask] === id) at++;
      else at = length;
      runs[count] = byId[id];
      ends[count] = at;
    }
    runs.length = count;
  }
}

function mark(entities: Int32Array, start: number, end: number, slotMask: number, bits: Int32Array): void {
  for (let at = start; at < end; at++) {
    const slot = entities[at] & slotMask;
    if (slot !== entities[at]) bits[slot >> 5] |= 1 << slot;
  }
}

/** Sets the order of a loop: entities without the relation by slot, each followed depth first by its sources. */
export function parentsFirst(relation: AnyRelation): OrderTerm {
  const definition = requireRelation(relation, 'parentsFirst()');
  if (!definition.acyclic) {
    throw setupError(
      `parentsFirst() needs a hierarchy, but ${definition.name} may have cycles. Define it with { acyclic: true }.`,
    );
  }
  const extension: OrderExtension = {
    label: `parentsFirst(${definition.name})`,
    order(store, access, user) {
      const { label, terms, selection } = access;
      const orders = terms.filter(({ kind }) => kind === 'parentsFirst').length;
      requireOption(orders < 2, `The number of orders in ${label}`, orders, 'at most 1');
      const isQuery = user === 'query';
      const viewed = isQuery ? terms.filter(({ view }) => view).map(({ component }) => component) : undefined;
      // One list crosses archetypes, so every view is found by handle.
      if (isQuery) access.passing = access.passing.map(byHandle);
      access.makeMatcher = () =>
        new HierarchyMatcher(store, selection, definition.setIn(store).index, viewed);
      access.isListed = true;
      access.isLoose = false;
    },
  };
  return { ...makeTerm<OrderTerm>('parentsFirst', [definition], undefined), extension };
}

function byHandle(term: Term): Term {
  const { relation } = (term.extension ?? {}) as Partial<ByHandle>;
  return {
    ...term,
    extension: new ByHandle(term.extension?.label ?? `${term.view}(${term.component.name})`, relation, true),
  };
}
