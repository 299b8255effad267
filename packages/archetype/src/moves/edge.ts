import { ROW_MASK, Tiered } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import { BATCH_VALUES } from '../components/payload.js';
import type { Payload } from '../components/payload.js';
import type { TypedColumn } from '../fields/kind.js';
import type { AnyComponent } from '../schema/types.js';
import type { Archetype } from '../tables/archetype.js';
import { makeRowCopy, pairColumns } from '../tables/copy-rows.js';
import type { ColumnPair } from '../tables/copy-rows.js';
import type { RowStore } from '../tables/rows.js';
import type { Table } from '../tables/table.js';
import { bindMoveMany, bindMoveOne } from './move-loops.js';
import type { MoveMany, MoveOne } from './move-loops.js';

/** The ways to move many rows. `RELABEL` only records the new archetype, of rows that need no copy. */
const ALL = 0;
const PICKED = 1;
const RELABEL = 2;

/** Below this many rows, a block copy of each column costs more than copying row by row. */
const BLOCK_COPY_ROWS = 64;

/** The way from one archetype to another: which column feeds which, worked out once. */
export class Edge {
  readonly source: Archetype;
  readonly target: Archetype;
  readonly one: Tiered<MoveOne>;
  private readonly many: (Tiered<MoveMany> | undefined)[] = [];
  private readonly rows: RowStore;
  private readonly specialiser: Specialiser;
  private readonly carried: readonly ColumnPair[];
  /** The model table of each component that is gained. */
  private readonly models: ReadonlyMap<AnyComponent, Table>;
  private readonly gained: number;
  private readonly lost: number;

  /** `carried` are the components that keep their values. */
  constructor(
    rows: RowStore,
    specialiser: Specialiser,
    source: Archetype,
    target: Archetype,
    carried: readonly AnyComponent[],
  ) {
    const gains = target.registrations.filter(({ component }) => !source.members.has(component));
    this.rows = rows;
    this.specialiser = specialiser;
    this.source = source;
    this.target = target;
    this.models = new Map(gains.map(({ component, models }) => [component, models]));
    this.gained = gains.length;
    this.lost = source.members.size + gains.length - target.members.size;
    this.carried = pairColumns(source, target, carried);
    const initialised = gains.flatMap(({ component, models }) => pairColumns(models, target, [component]));
    // prettier-ignore
    this.one = new Tiered(specialiser, [source, target], (copy) => copy(bindMoveOne)(
      rows, source, source.entities, target, target.entities,
      makeRowCopy(this.carried, copy), makeRowCopy(initialised, copy), gains.length, this.lost,
    ));
  }

  /**
   * Moves the first `count` rows of a settled source, which are all that it had, or else the picked ones, to the
   * spare rows of the target, and returns the first of these. Gained components are left for the caller to fill.
   * `isBare` says that no spare row holds a staged value of a carried component.
   */
  moveRows(count: number, picked: Int32Array | null, isBare: boolean): number {
    const isCopied = picked === null && isBare && this.target.end === 0 && this.copyColumns(count);
    return this.move(picked !== null ? PICKED : isCopied ? RELABEL : ALL, count, picked);
  }

  get isReclaimed(): boolean {
    return this.source.isReclaimed || this.target.isReclaimed;
  }

  /** Moves a batch of new entities, listed in the empty set, to the target, and gives them these table components' values. */
  moveBatch(count: number, payloads: readonly Payload[]): void {
    const { source, target, models } = this;
    if (target.id === 0) return;
    if (target.count === target.end) {
      const first = this.move(ALL, count, null);
      for (let index = 0; index < payloads.length; index++) payloads[index].fill(target, first, count);
      return;
    }
    // One by one, so that a slot that has just left this archetype takes its own row again.
    const moveOne = this.one.for(count);
    for (let index = 0; index < payloads.length; index++) {
      payloads[index].fill(models.get(payloads[index].component)!, BATCH_VALUES, 1);
    }
    for (let index = 0; index < count; index++) moveOne(source.entities[index], BATCH_VALUES);
    for (let index = 0; target.hasReferences && index < payloads.length; index++) {
      models.get(payloads[index].component)!.dropReferences(BATCH_VALUES, BATCH_VALUES + 1);
    }
  }

  /** Lets go of the arrays of both ends, which in turn let go of this edge. */
  forget(): void {
    for (const loops of [this.one, ...this.many]) loops?.forget();
  }

  private move(way: number, count: number, picked: Int32Array | null): number {
    const { source, target, rows } = this;
    const first = target.end;
    const isDone = (way === RELABEL || (way === ALL && target.id === 0)) && this.relabelRange(count);
    const ascending = isDone || (this.many[way] ?? this.makeMany(way)).for(count)(count, picked, first);
    if (target.id === 0) target.count += count;
    else target.append(count, ascending);
    // Entities without components can be created during a pass, and these stay.
    if (source.id === 0) source.count -= count;
    else source.removeRows(count, picked);
    rows.totalAdds += count * this.gained;
    rows.totalRemoves += count * this.lost;
    return first;
  }

  /** Entities that were spawned together often have every slot of a range, which one fill can relabel. */
  private relabelRange(count: number): boolean {
    const { source, target, rows } = this;
    const firstSlot = source.entities[0] & rows.slotMask;
    if ((source.entities[count - 1] & rows.slotMask) !== firstSlot + count - 1 || source.id === 0)
      return false;
    rows.archetypeOf.fill(target.id, firstSlot, firstSlot + count);
    return true;
  }

  private makeMany(way: number): Tiered<MoveMany> {
    const { source, target, rows } = this;
    const copies = way !== RELABEL && target.id !== 0;
    // prettier-ignore
    return (this.many[way] = new Tiered(this.specialiser, [source, target], (copy) => copy(bindMoveMany)(
      rows.archetypeOf, rows.rowOf, rows.slotMask, target.id, source.entities, way === PICKED,
      copies ? target.entities : null, copies ? makeRowCopy(this.carried, copy) : null, ROW_MASK,
    )));
  }

  /** Copies whole columns, if that pays: a part of one cannot be block-copied without allocating a view of it. */
  private copyColumns(count: number): boolean {
    const { source, target, carried } = this;
    if (source.id === 0 || target.id === 0 || count < BLOCK_COPY_ROWS) return false;
    if (count * 8 < source.reserved || source.reserved > target.reserved) return false;
    target.entities.set(source.entities);
    for (let index = 0; index < carried.length; index++) {
      const from = carried[index][0];
      const to = carried[index][1].lane;
      if (from.width > 0) (to as TypedColumn).set(from.lane as TypedColumn);
      else for (let row = 0; row < count; row++) to[row] = from.lane[row];
    }
    return true;
  }
}
