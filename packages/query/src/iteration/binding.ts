import type { Archetype, Table } from '@ordo-ecs/archetype/internal';
import type { Term } from '../terms/terms.js';
import { Cursor } from '../views/cursor.js';
import type { CallbackLoop } from './callback-loop.js';
import { ViewSet } from './loop.js';
import type { Callback, Loop, LoopStep } from './loop.js';

/** Where a transformer keeps the values that it is about to insert. */
export interface Stage {
  readonly table: Table;
  stages(term: Term): boolean;
}

/**
 * RowStore a call. A function that runs once for long gets V8's on-stack-replacement code, in which captured
 * values are not constants; one that is called often gets the real thing.
 */
const SLICE = 2048;

/** One site's views on one archetype. */
export class Binding {
  readonly archetype: Archetype;
  /** Set by `prepare`. */
  frame: ViewSet | undefined = undefined;
  private readonly site: CallbackLoop;
  private version = 0;
  private ownLoop: Loop | undefined = undefined;
  private rowsVisited = 0;

  constructor(site: CallbackLoop, archetype: Archetype) {
    this.site = site;
    this.archetype = archetype;
  }

  /** Makes sure that the views show the present columns. `entities` is what the loop will walk. */
  prepare(entities: Int32Array, stage?: Stage): void {
    // Versions only go up, so their sum changes when either does.
    const version = this.archetype.version + (stage === undefined ? 0 : stage.table.version);
    if (entities !== this.frame?.entities || version !== this.version)
      this.bindViews(entities, stage, version);
  }

  /** Visits prepared rows from `start` up to `end`. Returns the index at which the handler stopped, or -1. */
  run(callback: Callback, start: number, end: number, step?: LoopStep): number {
    this.site.plan.copyBudget.earn(end - start);
    const loop = this.ownLoop ?? this.warm(end - start);
    let stop = -1;
    for (let from = start; from < end && stop < 0; from += SLICE) {
      stop = loop(this.frame!, callback, from, Math.min(from + SLICE, end), step);
    }
    return stop;
  }

  /** How many rows a loop from row 0 had finished when it stopped or threw. */
  rowsDone(): number {
    const { at } = this.frame!.cursor;
    return typeof at === 'number' ? at : 0;
  }

  /** Kills the views, until the next visit. */
  park(): void {
    const { frame } = this;
    frame?.cursor.park();
    frame?.stage.park();
  }

  private bindViews(entities: Int32Array, stage: Stage | undefined, version: number): void {
    const { archetype, site } = this;
    const { label, store, views, passing, readOnly } = site.plan;
    // Views of the old columns keep the old cursor, which stays dead.
    const cursor = new Cursor(label, store.reporter);
    const stageCursor = new Cursor(label, store.reporter);
    const passed = passing.map((term) => {
      const { component, view } = term;
      if (stage?.stages(term))
        return views.make(component, 'staged', stage.table.columnsOf(component)!, stageCursor);
      const columns = archetype.columnsOf(component);
      if (component.isTag) return columns !== undefined;
      return columns && views.make(component, readOnly ? 'read' : view!, columns, cursor);
    });
    this.frame = new ViewSet(entities, cursor, stageCursor, passed);
    this.version = version;
    this.ownLoop = undefined;
    this.rowsVisited = 0;
  }

  private warm(rows: number): Loop {
    this.rowsVisited = Math.min(this.rowsVisited + rows, 1 << 29);
    if (!this.site.earnsCopy(rows, this.rowsVisited)) return this.site.sharedLoop;
    return (this.ownLoop = this.site.copyLoop(this.frame!));
  }
}
