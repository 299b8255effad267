import { IntBuffer, SlotSorter } from '@ordo-ecs/archetype/internal';
import type { Archetype, Store, TypedColumn } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Selection } from '@ordo-ecs/query/internal';
import type { Matches, Transaction } from '@ordo-ecs/transform/internal';
import type { Place } from '../graph/node.js';
import { widthOf } from '../lowering/scalars.js';
import type { Workspace } from './workspace.js';

/** A template, so that each place's copy meets one type of array. */
const bindCopy = /* @__PURE__ */ template(function (stride: number) {
  return (
    source: TypedColumn,
    from: number,
    positions: Int32Array,
    count: number,
    target: TypedColumn,
    to: number,
  ) => {
    for (let index = 0; index < count; index++) target[to + index * stride] = source[from + positions[index]];
  };
});

/** The accepted entities of one archetype. */
class Accepted {
  count = 0;
  /** In slot order. */
  readonly handles = new IntBuffer();
  /** Where each one's values are in the staged columns. */
  readonly positions = new IntBuffer();
}

/** Collects the entities that a compiled callback accepts, and gives them to a pass as its only matches. */
export class Picks implements Matches {
  entities: Int32Array = new Int32Array(0);
  readonly start = 0;
  end = 0;
  readonly #store: Store;
  readonly #selection: Selection;
  readonly #workspace: Workspace;
  readonly #staged: readonly { readonly place: Place; readonly copy: ReturnType<typeof bindCopy.shared> }[];
  /** By archetype number. */
  readonly #accepted: (Accepted | undefined)[] = [];
  #sorter: SlotSorter | undefined = undefined;
  /** The slab, in the array type that each staged place is copied in. */
  #sources: TypedColumn[] = [];

  constructor(store: Store, selection: Selection, workspace: Workspace, staged: readonly Place[]) {
    this.#store = store;
    this.#selection = selection;
    this.#workspace = workspace;
    this.#staged = staged.map((place) => ({ place, copy: store.specialiser.copy(bindCopy)(place.stride) }));
  }

  /** Starts a run. */
  clear(): void {
    const accepted = this.#accepted;
    while (accepted.length < this.#store.rows.byId.length) accepted.push(undefined);
    for (let id = 0; id < accepted.length; id++) if (accepted[id] !== undefined) accepted[id]!.count = 0;
  }

  /**
   * Takes the picks of a visit to an archetype's rows, whose staged values start at `offset`.
   * With `filters`, the sparse terms have yet to be tested.
   */
  takeRows(archetype: Archetype, count: number, offset: number, filters: boolean): void {
    const accepted = this.#take(archetype, count);
    const handles = accepted.handles.data;
    if (filters)
      accepted.count = count = this.#selection.filter!.apply(archetype, handles, 0, count, handles, 0);
    if (archetype.sortedEnd < archetype.end) this.#sort(handles, count);
    if (this.#staged.length === 0) return;
    const { rowOf, slotMask } = this.#store.rows;
    const positions = accepted.positions.reserve(count);
    for (let index = 0; index < count; index++) positions[index] = offset + rowOf[handles[index] & slotMask];
  }

  /** Takes the picks of a visit to the workspace's list. */
  takeListed(archetype: Archetype, count: number, offset: number): void {
    const accepted = this.#take(archetype, count);
    const handles = accepted.handles.data;
    if (this.#staged.length > 0) {
      const { words, handles: list } = this.#workspace;
      const positions = accepted.positions.reserve(count);
      for (let index = 0, at = 0; index < count; at++) {
        if (words[list + at] === handles[index]) positions[index++] = offset + at;
      }
    }
  }

  open(): readonly Archetype[] {
    return this.#selection.archetypes();
  }

  select(archetype: Archetype): boolean {
    const accepted = this.#accepted[archetype.id];
    if (accepted === undefined || accepted.count === 0) return false;
    // A whole archetype may move by whole columns.
    const isWhole =
      accepted.count === archetype.end && archetype.isSettled && this.#selection.filter === undefined;
    this.entities = isWhole ? archetype.entities : accepted.handles.data;
    this.end = accepted.count;
    return true;
  }

  /** Makes the changes, in a pass that has been prepared for all the matches. Returns how many entities change. */
  commit(transaction: Transaction): number {
    transaction.open(this);
    for (let index = 0; index < transaction.transferCount; index++) {
      const { source, staged, table, picks } = transaction.transfers[index];
      const { positions, count } = this.#accepted[source.id]!;
      picks.acceptFirst(count);
      for (let each = 0; each < this.#staged.length; each++) {
        const { place, copy } = this.#staged[each];
        if (!staged.includes(place.owner.component)) continue;
        const target = table.columnsOf(place.owner.component)![place.field].lane as TypedColumn;
        const from = this.#workspace.staged[each] / widthOf(place.storage);
        copy(
          this.#sourceLike(target, each),
          from,
          positions.data,
          count,
          target,
          picks.base * place.stride + place.element,
        );
      }
    }
    return transaction.close();
  }

  #sourceLike(target: TypedColumn, index: number): TypedColumn {
    const { buffer } = this.#workspace.slab!;
    if (this.#sources[index]?.buffer !== buffer) {
      this.#sources[index] = new (target.constructor as Int32ArrayConstructor)(buffer);
    }
    return this.#sources[index];
  }

  #take({ id }: Archetype, count: number): Accepted {
    const accepted = (this.#accepted[id] ??= new Accepted());
    const { words, picks } = this.#workspace;
    const handles = accepted.handles.reserve(count);
    for (let index = 0; index < count; index++) handles[index] = words[picks + index];
    accepted.count = count;
    return accepted;
  }

  /** The order in which entities are destroyed decides the handles of later ones. */
  #sort(handles: Int32Array, count: number): void {
    const { pool } = this.#store;
    for (let index = 0; index < count; index++) handles[index] &= pool.slotMask;
    (this.#sorter ??= new SlotSorter(pool.capacity)).sort(handles, count);
    for (let index = 0; index < count; index++) handles[index] = pool.handles[handles[index]];
  }
}
