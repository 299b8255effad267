import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer, membershipVersion, structureVersion } from '@ordo-ecs/archetype/internal';
import type { Archetype, Store } from '@ordo-ecs/archetype/internal';
import { Matcher } from '@ordo-ecs/query/internal';
import type { Selection } from '@ordo-ecs/query/internal';
import { Marks } from './marks.js';

const NONE: readonly AnyComponent[] = [];

/** One loop's order. */
export interface Order {
  /**
   * Brings the list of handles in `out`, which has room for one more, up to date. Unless `isNew`, it is the last
   * call's, of the same matches. Returns whether it may have changed.
   */
  arrange(marks: Marks, isNew: boolean, out: Int32Array): boolean;
  /** Lets go of working memory. */
  forget?(): void;
}

/**
 * Gives all the matches in some order, as one list. A transformer changes an archetype at a time, so for one the
 * list is cut into runs, and `open` returns the archetype of each. They must be selected in turn.
 */
export class OrderedMatcher extends Matcher {
  private readonly order: Order;
  private readonly marks: Marks;
  /** For a query: the components that it has views of. */
  private readonly viewed: readonly AnyComponent[] | undefined;
  private readonly handles = new IntBuffer();
  private readonly runEnds = new IntBuffer();
  private readonly runs: Archetype[] = [];
  /** `handles`, as the loop sees it. It makes its views anew when this is another object. */
  private listed = new Int32Array(0);
  private layout = -1;
  private version = -1;
  private nextRun = 0;
  /** The version of all that decides the matches, as it was when they were marked. */
  private changes = -1;

  constructor(store: Store, selection: Selection, order: Order, viewed?: readonly AnyComponent[]) {
    super(store, selection);
    this.order = order;
    this.marks = new Marks(new Matcher(store, selection));
    this.viewed = viewed;
  }

  override open(): readonly Archetype[] {
    const { marks, store } = this;
    // A `via` term matches by links.
    const changes = this.selection.filter ? structureVersion(store) : membershipVersion(store);
    const isNew = changes !== this.changes;
    if (isNew) marks.update();
    if (this.order.arrange(marks, isNew, this.handles.reserve(marks.count + 1))) this.cut(marks.count);
    this.changes = changes;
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
    this.marks.forget();
    this.order.forget?.();
    for (const buffer of [this.handles, this.runEnds]) buffer.release();
    this.listed = this.handles.data;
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
    const { data } = this.handles;
    if (layout !== this.layout || version !== this.version || data.buffer !== this.listed.buffer)
      this.listed = data.subarray();
    this.layout = layout;
    this.version = version;
  }

  private cut(length: number): void {
    const { runs } = this;
    const inRuns = this.viewed === undefined;
    const { archetypeOf, byId, slotMask } = this.store.rows;
    const handles = this.handles.data;
    const ends = this.runEnds.reserve(inRuns ? length : 1);
    let count = 0;
    for (let at = 0; at < length; count++) {
      const id = archetypeOf[handles[at] & slotMask];
      if (inRuns) while (at < length && archetypeOf[handles[at] & slotMask] === id) at++;
      else at = length;
      // A query's views are fastest in the archetype that it is bound to.
      runs[count] = inRuns ? byId[id] : this.marks.largest!;
      ends[count] = at;
    }
    runs.length = count;
  }
}
