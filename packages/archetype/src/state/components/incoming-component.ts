import { pickRuns, runsOf } from '@ordo-ecs/state';
import type { Runs } from '@ordo-ecs/state';
import type { Registration } from '../../store/registry.js';
import type { Column } from '../../tables/column.js';
import { RowNumbers, copyCells } from '../rows/cells.js';

/** One component of some entities that are about to join a world. */
export class IncomingComponent {
  readonly registration: Registration;
  /** The places of its entities in the list of all. */
  members: Runs;
  /** Their values, by field. */
  readonly columns: readonly Column[];

  constructor(registration: Registration, members: Runs, columns: readonly Column[]) {
    this.registration = registration;
    this.members = members;
    this.columns = columns;
  }

  /** Those items of a list for all the entities that belong to its own. */
  pick(list: Int32Array): Int32Array {
    return pickRuns(list, this.members);
  }

  /** Leaves a sparse component off the entities that fail a test, which is given each one's row. */
  keep(test: (row: number) => boolean): void {
    const { pairs, count } = this.members;
    const all = new RowNumbers().upTo(count === 0 ? 0 : pairs.at(-2)! + pairs.at(-1)!);
    const places = this.pick(all);
    const rows = all.subarray(0, count).filter(test);
    for (const column of this.columns) copyCells(column, rows, column, all, 0, rows.length);
    this.members = runsOf(rows.map((row) => places[row]));
  }
}
