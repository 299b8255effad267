import { type Archetype, IntBuffer, type SparseSet, type Store } from '@ordo-ecs/archetype/internal';
import type { Selection } from '@ordo-ecs/query/internal';
import { padded, type Workspace } from './workspace.js';

/** Visiting a member of a sparse set through a list costs about as much as testing this many rows (game). */
const ROWS_PER_MEMBER = 6;

/**
 * The entities that a run visits through a list, in slot order, rather than in their archetype's rows: the members
 * of a rare sparse component that the terms require, or else the entities that have no row.
 */
export class EntityList {
  /** The most that the list can hold in this run, and what it does hold. */
  limit = 0;
  count = 0;
  readonly #store: Store;
  readonly #selection: Selection;
  readonly #candidates = new IntBuffer();
  #driver: SparseSet | undefined = undefined;

  constructor(store: Store, selection: Selection) {
    this.#store = store;
    this.#selection = selection;
  }

  /** Starts a run, and returns the matching archetypes. */
  open(): readonly Archetype[] {
    const archetypes = this.#selection.archetypes();
    const bare = archetypes.length > 0 && archetypes[0].id === 0 ? archetypes[0].count : 0;
    const rarest = this.#selection.filter?.rarest();
    let rows = 0;
    for (let index = 0; rarest !== undefined && index < archetypes.length; index++)
      rows += archetypes[index].end;
    // Listing the entities that have no row takes a pass over every slot.
    this.#driver =
      rarest !== undefined && (bare > 0 || rarest.count * ROWS_PER_MEMBER < rows) ? rarest : undefined;
    this.limit = this.#driver?.count ?? bare;
    return archetypes;
  }

  covers({ id }: Archetype): boolean {
    return this.#driver !== undefined || id === 0;
  }

  /** Writes the handles of those that are in a matching archetype, and if `withRows`, where they are. */
  fill({ words, handles, homes, rows }: Workspace, withRows: boolean): void {
    const { limit } = this;
    let count = (this.count = 0);
    if (limit === 0) return;
    const candidates = this.#candidates.reserve(limit);
    if (this.#driver === undefined) this.#store.rows.listEmpty(candidates);
    else this.#driver.list(candidates);
    const { archetypeOf, rowOf, slotMask } = this.#store.rows;
    const { verdicts } = this.#selection;
    for (let index = 0; index < limit; index++) {
      const handle = (words[handles + count] = candidates[index]);
      const id = archetypeOf[handle & slotMask];
      if (withRows) {
        words[homes + count] = id;
        words[rows + count] = rowOf[handle & slotMask];
      }
      // Without a branch, which would be mispredicted.
      count = (count + verdicts[id]) | 0;
    }
    // The empty set has no columns, so nothing is read or written for these.
    for (let index = count; index < padded(count); index++) words[homes + index] = 0;
    this.count = count;
  }
}
