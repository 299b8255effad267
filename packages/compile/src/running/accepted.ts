import { IntBuffer, Sequence, SlotSorter } from '@ordo-ecs/archetype/internal';
import type { Archetype, Matches, Store, Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import { type Slab, wasm } from '@ordo-ecs/kernel/internal';
import type { Access, Selection } from '@ordo-ecs/query/internal';
import type { Transaction, Transfer } from '@ordo-ecs/transform/internal';
import type { Node, Place } from '../ir/node.js';
import { effectsOf, type Plan } from '../ir/plan.js';
import { type Layout, PARAMETER, wordFor } from '../lowering/layout.js';
import type { Uniforms } from './uniforms.js';
import { padded, type Visits } from './visits.js';
import type { Supply } from './workspace.js';

/** A template, so that each place's copy meets one type of array. */
// prettier-ignore
const bindCopy = /* @__PURE__ */ template(function (stride: number) {
  return (source: TypedColumn, from: number, positions: Int32Array, count: number, target: TypedColumn, to: number) => {
    for (let index = 0; index < count; index++) target[to + index * stride] = source[from + positions[index]];
  };
});

const columnOf = (table: Table, { owner, field }: Place) => table.columnsOf(owner.component)![field];

/** A byte of the column has the bits of four rows. This gathers those of a word. */
function sixteenRows(word: number): number {
  const pairs = (word | (word >>> 4)) & 0x00ff00ff;
  return (pairs | (pairs >>> 8)) & 0xffff;
}

/** A column in which the new values of one place wait, by position. */
interface Staged {
  readonly place: Place;
  readonly word: number;
  readonly width: number;
  readonly copy: ReturnType<typeof bindCopy.shared>;
  /** The index of its first number in `source`, which is the slab in the array type that it is copied in. */
  first: number;
  source: TypedColumn | undefined;
}

/** The accepted entities of one archetype. */
class Group {
  count = 0;
  /** Whether they are all its rows, in order. They are then not listed, and may move by whole columns. */
  isWhole = false;
  /** The position of their entry. */
  start = 0;
  readonly handles = new IntBuffer();
  /** The row of each in that entry. */
  readonly rows = new IntBuffer();
}

/** Collects the entities that a compiled callback accepts, and gives them to a pass as its only matches. */
export class Accepted implements Supply, Matches {
  entities: Int32Array = new Int32Array(0);
  readonly start = 0;
  end = 0;
  private readonly store: Store;
  private readonly selection: Selection;
  private readonly visits: Visits;
  private readonly uniforms: Uniforms;
  private readonly staged: readonly Staged[];
  private readonly filled: readonly { readonly place: Place; readonly operands: readonly Node[] }[];
  private readonly despawns: boolean;
  /** Whether the programs leave the sparse terms untested. */
  private readonly filtersLate: boolean;
  /** 0, 1, 2 and so on, which is the list of accepted matches for every transfer. */
  private readonly counting = new Sequence();
  /** By archetype number. */
  private readonly groups: (Group | undefined)[] = [];
  private readonly listed = new Group();
  private sorter: SlotSorter | undefined = undefined;
  private slab: Slab | undefined = undefined;
  /** Where the bits start among the slab's words. */
  private bits = 0;

  constructor(
    store: Store,
    { selection, terms }: Access,
    visits: Visits,
    { plan, layout, uniforms }: { plan: Plan; layout: Layout; uniforms: Uniforms },
    filtersLate: boolean,
  ) {
    this.store = store;
    this.selection = selection;
    this.visits = visits;
    this.uniforms = uniforms;
    this.staged = [...layout.staged].map(([place, parameter]) => ({
      place,
      word: wordFor(parameter),
      width: wasm.widthOf(place.storage),
      copy: store.specialiser.copy(bindCopy)(place.stride),
      first: 0,
      source: undefined,
    }));
    this.filled = effectsOf(plan, 'fill');
    this.despawns = terms.some(({ kind }) => kind === 'despawn');
    this.filtersLate = filtersLate;
  }

  bind(slab: Slab | undefined): void {
    if (slab !== this.slab) for (const staged of this.staged) staged.source = undefined;
    this.slab = slab;
  }

  measure(): number {
    const { positions } = this.visits;
    let size = positions >> 4;
    for (let index = 0; index < this.staged.length; index++)
      size += (positions >> 2) * this.staged[index].width;
    return size;
  }

  lay(words: Int32Array, at: number): void {
    const { positions } = this.visits;
    words[wordFor(PARAMETER.accepted)] = 4 * at;
    this.bits = at;
    // A program skips the rows among which it accepts none.
    words.fill(0, at, (at += positions >> 4));
    for (let index = 0; index < this.staged.length; index++) {
      const staged = this.staged[index];
      words[staged.word] = 4 * at;
      staged.first = (4 * at) / staged.width;
      at += (positions >> 2) * staged.width;
    }
  }

  has(position: number): boolean {
    return ((sixteenRows(this.slab!.words[this.bits + (position >> 4)]) >> (position & 15)) & 1) === 1;
  }

  /** The number that an accepted position is to get in a place. */
  addedAt(place: Place, position: number): number {
    const staged = this.staged.find((each) => each.place === place);
    if (staged === undefined)
      return this.uniforms.valueOf(this.filled.find((each) => each.place === place)!.operands[0]);
    const { arrayType } = place.owner.component.fields[place.field].kind;
    return new arrayType!(this.slab!.buffer, staged.width * (staged.first + position), 1)[0];
  }

  open(): readonly Archetype[] {
    return this.selection.archetypes();
  }

  select(archetype: Archetype): boolean {
    const group = this.groups[archetype.id];
    if (group === undefined || group.count === 0) return false;
    this.entities = group.isWhole ? archetype.entities : group.handles.data;
    this.end = group.count;
    return true;
  }

  /** Makes the changes, in a pass that has been prepared for all the matches. Returns how many entities change. */
  commit(transaction: Transaction): number {
    this.collect();
    transaction.open(this);
    for (let index = 0; index < transaction.transferCount; index++) {
      const transfer = transaction.transfers[index];
      const { picks } = transfer;
      picks.picked = this.counting.upTo(picks.size);
      picks.pickedCount = picks.size;
      this.stage(transfer);
    }
    return transaction.close();
  }

  private collect(): void {
    const { groups, visits } = this;
    while (groups.length < this.store.rows.byId.length) groups.push(undefined);
    for (let id = 0; id < groups.length; id++) if (groups[id] !== undefined) groups[id]!.count = 0;
    if (visits.listed > 0) this.collectListed();
    for (let index = 0, start = padded(visits.limit); index < visits.archetypes.length; index++) {
      const archetype = visits.archetypes[index];
      const rows = visits.rowsOf(archetype);
      if (rows > 0) this.collectRows(archetype, start);
      start += padded(rows);
    }
  }

  /** Lists, in a group, the accepted ones of so many entities from a position on. */
  private read(group: Group, entities: Int32Array, start: number, length: number): void {
    const { words } = this.slab!;
    const handles = group.handles.reserve(length);
    const rows = group.rows.reserve(length);
    let count = 0;
    for (let first = 0, at = this.bits + (start >> 4); first < length; first += 32, at += 2) {
      if ((words[at] | words[at + 1]) === 0) continue;
      let found = sixteenRows(words[at]) | (sixteenRows(words[at + 1]) << 16);
      for (; found !== 0; found &= (found - 1) | 0) {
        const row = first + 31 - Math.clz32(found & (-found | 0));
        rows[count] = row;
        handles[count++] = entities[row];
      }
    }
    group.count = count;
  }

  private acceptsAll(start: number, length: number): boolean {
    const { words } = this.slab!;
    let row = 0;
    while (row + 16 <= length && words[this.bits + ((start + row) >> 4)] === 0x0f0f0f0f) row += 16;
    while (row < length && this.has(start + row)) row++;
    return row === length;
  }

  private collectRows(archetype: Archetype, start: number): void {
    const group = (this.groups[archetype.id] ??= new Group());
    const { filter } = this.selection;
    group.start = start;
    group.count = archetype.end;
    group.isWhole = archetype.isSettled && filter === undefined && this.acceptsAll(start, archetype.end);
    if (group.isWhole) return;
    this.read(group, archetype.entities, start, archetype.end);
    const handles = group.handles.data;
    if (this.filtersLate) group.count = filter!.apply(archetype, handles, 0, group.count, handles, 0);
    if (this.despawns && archetype.sortedEnd < archetype.end) this.sort(handles, group.count);
    if (!this.filtersLate || this.staged.length === 0) return;
    const { rowOf, slotMask } = this.store.rows;
    const rows = group.rows.data;
    for (let index = 0; index < group.count; index++) rows[index] = rowOf[handles[index] & slotMask];
  }

  private collectListed(): void {
    const { listed, visits } = this;
    const { archetypeOf, slotMask, byId } = this.store.rows;
    this.read(listed, visits.list.data, 0, visits.listed);
    for (let index = 0; index < listed.count; index++) {
      const handle = listed.handles.data[index];
      const id = archetypeOf[handle & slotMask];
      const group = (this.groups[id] ??= new Group());
      if (group.count === 0) {
        const most = Math.min(listed.count - index, byId[id].count);
        group.isWhole = false;
        group.start = 0;
        group.handles.reserve(most);
        group.rows.reserve(most);
      }
      group.rows.data[group.count] = listed.rows.data[index];
      group.handles.data[group.count++] = handle;
    }
  }

  /** Overwrites the defaults that the pass has set out. An `ensure` stages nothing for an archetype that has it. */
  private stage({ source, staged: components, table, picks: { base } }: Transfer): void {
    const { rows, count, isWhole, start } = this.groups[source.id]!;
    for (let index = 0; index < this.staged.length; index++) {
      const staged = this.staged[index];
      const { place } = staged;
      if (!components.includes(place.owner.component)) continue;
      const target = columnOf(table, place).lane as TypedColumn;
      staged.source ??= new (target.constructor as Int32ArrayConstructor)(this.slab!.buffer);
      const positions = isWhole ? this.counting.upTo(count) : rows.data;
      staged.copy(
        staged.source,
        staged.first + start,
        positions,
        count,
        target,
        base * place.stride + place.element,
      );
    }
    for (let index = 0; index < this.filled.length; index++) {
      const { place, operands } = this.filled[index];
      if (components.includes(place.owner.component))
        columnOf(table, place).fill(this.uniforms.valueOf(operands[0]), base, count);
    }
  }

  /** The order in which entities are destroyed decides the handles of later ones. */
  private sort(handles: Int32Array, count: number): void {
    const { pool } = this.store;
    for (let index = 0; index < count; index++) handles[index] &= pool.slotMask;
    (this.sorter ??= new SlotSorter(pool.capacity)).sort(handles, count);
    for (let index = 0; index < count; index++) handles[index] = pool.handles[handles[index]];
  }
}
