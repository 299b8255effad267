import type { Table } from '@ordo-ecs/archetype/internal';
import { Cursor, freshTest } from '@ordo-ecs/query/internal';
import type { Views } from '@ordo-ecs/query/internal';
import type { WatchRecords } from './comparison/records.js';
import type { Watched } from './comparison/source.js';

export const ADDED = 0;
export const CHANGED = 1;
export const REMOVED = 2;
export type Report = typeof ADDED | typeof CHANGED | typeof REMOVED;

/** The arguments of a watcher's handlers. Its first reports get views of their own, so that keeping one fails at once. */
export class ReportViews {
  private readonly source: Watched;
  private readonly records: WatchRecords;
  private readonly views: Views;
  /** By report: whether a handler's next call gets views of its own. */
  private readonly needsFresh: readonly ((handler: object) => boolean)[];
  private readonly shared: Cursor;
  /** The cursor of the latest report. */
  private cursor: Cursor;
  /** By report: the arguments on the shared cursor, with a place for the entity first. */
  private lists: (unknown[] | undefined)[] = [];
  private boundRows = 0;

  constructor(source: Watched, records: WatchRecords, views: Views) {
    this.source = source;
    this.records = records;
    this.views = views;
    const given = [undefined, ...source.components, ...source.components];
    this.needsFresh = [ADDED, CHANGED, REMOVED].map(() => freshTest(views.freshRowsOf(this), given));
    this.cursor = this.shared = this.makeCursor();
  }

  argumentsOf(report: Report, handler: object, entity: number, place: number): unknown[] {
    const list = this.needsFresh[report](handler) ? this.ownList(report) : this.sharedList(report);
    this.cursor.at = place;
    list[0] = entity;
    return list;
  }

  /** Kills the views of the latest report. */
  park(): void {
    this.cursor.park();
  }

  private ownList(report: Report): unknown[] {
    this.park();
    return this.bind(report, (this.cursor = this.makeCursor()));
  }

  private sharedList(report: Report): unknown[] {
    if (this.cursor !== this.shared) this.park();
    this.cursor = this.shared;
    if (this.records.known.reserved !== this.boundRows) {
      this.boundRows = this.records.known.reserved;
      this.lists = [];
    }
    return (this.lists[report] ??= this.bind(report, this.shared));
  }

  private makeCursor(): Cursor {
    return new Cursor(this.source.label, this.source.store.reporter);
  }

  private bind(report: Report, cursor: Cursor): unknown[] {
    const viewsOf = (table: Table) =>
      this.source.components.map((component) =>
        this.views.make(component, 'read', table.columnsOf(component)!, cursor),
      );
    return [
      0,
      ...(report === REMOVED ? [] : viewsOf(this.records.fresh)),
      ...(report === ADDED ? [] : viewsOf(this.records.known)),
    ];
  }
}
