import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype, Store, Table } from '@ordo-ecs/archetype/internal';
import type { Term } from '../terms/terms.js';
import { Cursor } from './cursor.js';
import { Fetcher, OptionalFetcher, SparseFetcher } from './fetchers.js';
import type { ViewKind, Views } from './views.js';

/** Where a transformer keeps the values that it is about to insert. */
export interface Stage {
  readonly table: Table;
  readonly staged: readonly AnyComponent[];
}

/** What the views of one kind of loop over one list of terms have in common. */
export interface ViewPlan {
  readonly label: string;
  readonly store: Store;
  readonly views: Views;
  readonly passing: readonly Term[];
  /** The kind of every view, whatever its term says. */
  readonly viewKind?: ViewKind;
  /** Whether the views are for one row only. */
  readonly isFresh?: boolean;
  /** False for a callback that uses only the fields of its views. */
  readonly exposes?: boolean;
}

/** The `extension` of a term that finds its own argument. The loop parks it with its views. */
export interface FetchExtension {
  readonly label: string;
  /** `cursor` is on the row of the entity that is being visited. */
  fetcher(plan: ViewPlan, term: Term, archetype: Archetype, cursor: Cursor): Fetcher & { park(): void };
}

/** Whether the argument of a term is a `Fetcher`. A term that replaces a sparse component only sees staged values. */
export function isFetched({ component, kind, extension }: Term): boolean {
  return extension !== undefined || (component.storage === 'sparse' && kind !== 'insert');
}

/** The loop has a call written out for up to this many views, if none is fetched. */
export const FIXED_ARGUMENTS = 8;

/** The arguments of a callback after the entity, as the properties `p0`, `p1` and so on. */
class Arguments {
  private readonly given: readonly unknown[];
  private readonly list: unknown[];

  constructor(given: readonly unknown[]) {
    this.given = given;
    this.list = [0, ...given];
    // Only a private loop that was written for such arguments reads the properties.
    if (given.length <= FIXED_ARGUMENTS && !given.some((argument) => argument instanceof Fetcher)) return;
    given.forEach((argument, index) => Reflect.set(this, `p${index}`, argument));
  }

  /** The whole list for one entity, in an array that is used again. */
  listFor(entity: number): unknown[] {
    const { given, list } = this;
    list[0] = entity;
    for (let index = 0; index < given.length; index++) {
      const argument = given[index];
      if (argument instanceof Fetcher) list[index + 1] = argument.fetch(entity);
    }
    return list;
  }
}

/** The views of one loop on one archetype. No field is ever reassigned, so V8 can treat them all as constants. */
export class ViewSet {
  /** Itself, as the `source` of a loop. */
  readonly views: ViewSet = this;
  /** The archetype's own handles, or a list of handles whose rows are looked up. */
  readonly entities: Int32Array;
  /** The cursor of the views of the archetype's own columns. */
  readonly cursor: Cursor;
  /** The cursor of the staged views. */
  readonly stage: Cursor;
  readonly all: Arguments;
  /** The first eight arguments. */
  readonly a: unknown;
  readonly b: unknown;
  readonly c: unknown;
  readonly d: unknown;
  readonly e: unknown;
  readonly f: unknown;
  readonly g: unknown;
  readonly h: unknown;
  /** Those of the fetched arguments. */
  private readonly cursors: { park(): void }[] = [];

  constructor(plan: ViewPlan, archetype: Archetype, entities: Int32Array, stage: Stage | undefined) {
    this.entities = entities;
    this.cursor = new Cursor(plan.label, plan.store.reporter);
    this.stage = new Cursor(plan.label, plan.store.reporter);
    const given = plan.passing.map((term) => this.argumentFor(term, plan, archetype, stage));
    this.all = new Arguments(given);
    [this.a, this.b, this.c, this.d, this.e, this.f, this.g, this.h] = given;
  }

  /** Kills the views, until the next visit. */
  park(): void {
    const { cursors } = this;
    this.cursor.park();
    this.stage.park();
    for (let index = 0; index < cursors.length; index++) cursors[index].park();
  }

  private argumentFor(term: Term, plan: ViewPlan, archetype: Archetype, stage: Stage | undefined): unknown {
    const { component } = term;
    const { store, views } = plan;
    const fetcher = (term.extension as FetchExtension | undefined)?.fetcher(
      plan,
      term,
      archetype,
      this.cursor,
    );
    if (fetcher !== undefined) {
      this.cursors.push(fetcher);
      return fetcher;
    }
    const viewOf = (table: Table, cursor: Cursor) => {
      const columns = table.columnsOf(component);
      if (component.isTag) return columns !== undefined;
      return columns && views.make(component, plan.viewKind ?? term.view!, columns, cursor, plan.exposes);
    };
    const staged = stage?.staged.includes(component)
      ? views.make(component, 'staged', stage.table.columnsOf(component)!, this.stage, plan.exposes)
      : undefined;
    if (!isFetched(term)) return staged ?? viewOf(archetype, this.cursor);
    const set = store.registry.sparseSetOf(component)!;
    const cursor = new Cursor(plan.label, store.reporter);
    this.cursors.push(cursor);
    const view = viewOf(set.table, cursor);
    return term.needs === 'all'
      ? new SparseFetcher(set, store.pool.slotMask, cursor, view)
      : new OptionalFetcher(set, store.pool.slotMask, cursor, view, component.isTag ? false : staged);
  }
}
