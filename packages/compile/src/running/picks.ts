import { IntBuffer, Sequence, SlotSorter } from '@ordo-ecs/archetype/internal';
import type { Archetype, Matches, Store, Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Access, Selection } from '@ordo-ecs/query/internal';
import type { Transaction, Transfer } from '@ordo-ecs/transform/internal';
import type { Place } from '../graph/node.js';
import type { Plan } from '../graph/plan.js';
import { widthOf } from '../lowering/scalars.js';
import type { Uniforms } from './uniforms.js';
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

const columnOf = (table: Table, { owner, field }: Place) => table.columnsOf(owner.component)![field];

/** The accepted entities of one archetype. */
class Accepted {
  count = 0;
  /** Whether they are all its rows, in order. They are then not listed, and may move by whole columns. */
  isWhole = false;
  /** Where the staged values of their visit start. */
  offset = 0;
  readonly handles = new IntBuffer();
  /** The place of each in that visit. */
  readonly positions = new IntBuffer();

  startList(count: number, isStaged: boolean): void {
    this.isWhole = false;
    this.offset = 0;
    this.handles.reserve(count);
    if (isStaged) this.positions.reserve(count);
  }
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
  readonly #filled: Plan['filled'];
  readonly #uniforms: Uniforms;
  readonly #despawns: boolean;
  /** 0, 1, 2 and so on, which is the list of accepted matches for every transfer. */
  readonly #counting = new Sequence();
  /** By archetype number. */
  readonly #accepted: (Accepted | undefined)[] = [];
  #sorter: SlotSorter | undefined = undefined;
  /** The slab, in the array type that each staged place is copied in. */
  #sources: TypedColumn[] = [];

  constructor(
    store: Store,
    { selection, terms }: Access,
    workspace: Workspace,
    plan: Plan,
    uniforms: Uniforms,
  ) {
    this.#store = store;
    this.#selection = selection;
    this.#workspace = workspace;
    this.#staged = plan.staged.map(({ place }) => ({
      place,
      copy: store.specialiser.copy(bindCopy)(place.stride),
    }));
    this.#filled = plan.filled;
    this.#uniforms = uniforms;
    this.#despawns = terms.some(({ kind }) => kind === 'despawn');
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
    const accepted = (this.#accepted[archetype.id] ??= new Accepted());
    const { words, picks } = this.#workspace;
    accepted.count = count;
    accepted.offset = offset;
    accepted.isWhole = count === archetype.end && archetype.isSettled && this.#selection.filter === undefined;
    if (accepted.isWhole) return;
    const handles = accepted.handles.reserve(count);
    for (let index = 0; index < count; index++) handles[index] = words[picks + index];
    if (filters)
      accepted.count = count = this.#selection.filter!.apply(archetype, handles, 0, count, handles, 0);
    if (this.#despawns && archetype.sortedEnd < archetype.end) this.#sort(handles, count);
    if (this.#staged.length === 0) return;
    const { rowOf, slotMask } = this.#store.rows;
    const positions = accepted.positions.reserve(count);
    for (let index = 0; index < count; index++) positions[index] = rowOf[handles[index] & slotMask];
  }

  /** Takes the picks of a visit to the workspace's list, which is in slot order and is visited first. */
  takeListed(count: number): void {
    const { words, handles: list, picks } = this.#workspace;
    const { archetypeOf, slotMask, byId } = this.#store.rows;
    const isStaged = this.#staged.length > 0;
    for (let index = 0, at = 0; index < count; index++) {
      const handle = words[picks + index];
      const id = archetypeOf[handle & slotMask];
      const accepted = (this.#accepted[id] ??= new Accepted());
      if (accepted.count === 0) accepted.startList(Math.min(count - index, byId[id].count), isStaged);
      if (isStaged) {
        while (words[list + at] !== handle) at++;
        accepted.positions.data[accepted.count] = at;
      }
      accepted.handles.data[accepted.count++] = handle;
    }
  }

  open(): readonly Archetype[] {
    return this.#selection.archetypes();
  }

  select(archetype: Archetype): boolean {
    const accepted = this.#accepted[archetype.id];
    if (accepted === undefined || accepted.count === 0) return false;
    this.entities = accepted.isWhole ? archetype.entities : accepted.handles.data;
    this.end = accepted.count;
    return true;
  }

  /** Makes the changes, in a pass that has been prepared for all the matches. Returns how many entities change. */
  commit(transaction: Transaction): number {
    transaction.open(this);
    for (let index = 0; index < transaction.transferCount; index++) {
      const transfer = transaction.transfers[index];
      const { picks } = transfer;
      picks.picked = this.#counting.upTo(picks.size);
      picks.pickedCount = picks.size;
      this.#stage(transfer);
    }
    return transaction.close();
  }

  /** Overwrites the defaults that the pass has set out. An `ensure` stages nothing for an archetype that has it. */
  #stage({ source, staged, table, picks: { base } }: Transfer): void {
    const { positions, count, isWhole, offset } = this.#accepted[source.id]!;
    for (let index = 0; index < this.#staged.length; index++) {
      const { place, copy } = this.#staged[index];
      if (!staged.includes(place.owner.component)) continue;
      const target = columnOf(table, place).lane as TypedColumn;
      const from = this.#workspace.staged[index] / widthOf(place.storage) + offset;
      copy(
        this.#sourceLike(target, index),
        from,
        isWhole ? this.#counting.upTo(count) : positions.data,
        count,
        target,
        base * place.stride + place.element,
      );
    }
    for (let index = 0; index < this.#filled.length; index++) {
      const { place, value } = this.#filled[index];
      if (staged.includes(place.owner.component))
        columnOf(table, place).fill(this.#uniforms.valueOf(value), base, count);
    }
  }

  #sourceLike(target: TypedColumn, index: number): TypedColumn {
    const { buffer } = this.#workspace.slab!;
    if (this.#sources[index]?.buffer !== buffer) {
      this.#sources[index] = new (target.constructor as Int32ArrayConstructor)(buffer);
    }
    return this.#sources[index];
  }

  /** The order in which entities are destroyed decides the handles of later ones. */
  #sort(handles: Int32Array, count: number): void {
    const { pool } = this.#store;
    for (let index = 0; index < count; index++) handles[index] &= pool.slotMask;
    (this.#sorter ??= new SlotSorter(pool.capacity)).sort(handles, count);
    for (let index = 0; index < count; index++) handles[index] = pool.handles[handles[index]];
  }
}
