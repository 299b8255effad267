import { namesOf } from '../schema/names.js';
import type { AnyComponent } from '../schema/types.js';
import type { Allocator } from './allocator.js';
import { Table } from './table.js';

/** A component, and its number in one world: its place in the order of registration. */
export interface Member {
  readonly component: AnyComponent;
  readonly id: number;
  /** A few rows of values, from which new rows are copied. */
  readonly models: Table;
}

/** A set of table components: an archetype, or one that a call would have to make. */
export interface Shape {
  /** The archetype's number, or -1 if it does not exist. The empty set is 0. */
  readonly id: number;
  /** In the order of registration. */
  readonly registrations: readonly Member[];
  readonly members: { has(component: AnyComponent): boolean };
  readonly isReclaimed?: boolean;
}

export function keyOf(members: readonly Member[]): string {
  return members.map(({ id }) => id).join();
}

export function componentsOf(members: readonly Member[]): AnyComponent[] {
  return members.map(({ component }) => component);
}

export function describeShape({
  registrations,
}: {
  readonly registrations: readonly { readonly component: AnyComponent }[];
}): string {
  return `[${namesOf(registrations.map(({ component }) => component))}]`;
}

/** The order of visits: lists of component numbers, compared as words in a dictionary are. */
export function compareShapes({ registrations: left }: Shape, { registrations: right }: Shape): number {
  for (let index = 0; index < left.length && index < right.length; index++) {
    if (left[index] !== right[index]) return left[index].id - right[index].id;
  }
  return left.length - right.length;
}

const NO_HOLE = 1 << 29;

/**
 * The entities that have exactly one set of components. Changes disturb the rows, and `RowStore.settle` packs
 * them again before they are observed:
 *
 * ```text
 *            0                  sortedEnd          end          reserved
 * disturbed  | ascending slots, | arrivals in any  | spare rows |
 *            | with holes       | order, and holes |            |
 * settled    | ascending slots  | spare rows                    |    count = sortedEnd = end
 * ```
 *
 * A hole keeps the bare slot of the entity that left it. That is a handle of generation 0, which no entity
 * has; it keeps the rows searchable, and lets a slot that comes back take its own row again.
 */
export class Archetype extends Table implements Shape {
  readonly id: number;
  readonly registrations: readonly Member[];
  count = 0;
  end = 0;
  sortedEnd = 0;
  /** No row below this one is a hole. */
  firstHole = NO_HOLE;
  /** The steps that `rowAfter` has taken since the rows were last in order. */
  searchSteps = 0;
  /** Set while it is a target of an open pass, which must not be reclaimed though it may be empty. */
  isPinned = false;
  /** Set once it has been dropped. Its number may then be another's, and it never has a row again. */
  isReclaimed = false;
  private readonly slotMask: number;
  private readonly firstColumns: Int32Array;
  /** Recent holes, so that a full archetype finds one without a search. */
  private vacancies = new Int32Array(0);
  private vacancyCount = 0;
  /** Holes are recorded from this count up. Below it, settling frees enough rows to pay for itself. */
  private crowdedFrom = 0;
  private scratchTable: Table | undefined = undefined;

  constructor(id: number, registrations: readonly Member[], slotMask: number, memory?: Allocator) {
    super(componentsOf(registrations), true, memory);
    this.id = id;
    this.registrations = registrations;
    this.slotMask = slotMask;
    this.firstColumns = new Int32Array((registrations.at(-1)?.id ?? -1) + 1).fill(-1);
    let first = 0;
    for (const registration of registrations) {
      this.firstColumns[registration.id] = first;
      first += registration.component.fields.length;
    }
  }

  get isSettled(): boolean {
    return this.count === this.end && this.sortedEnd === this.end;
  }

  /** A table with the same columns, where arrivals wait while the rows are put in order. */
  get scratch(): Table {
    return (this.scratchTable ??= new Table([...this.members.keys()]));
  }

  /** Where a component's columns start in `columns`, or -1 if the archetype lacks it. */
  firstColumnOf(componentId: number): number {
    const { firstColumns } = this;
    return componentId < firstColumns.length ? firstColumns[componentId] : -1;
  }

  override resize(rows: number, kept: number, memory?: Allocator): boolean {
    if (!super.resize(rows, kept, memory)) return false;
    this.vacancies = new Int32Array(rows >> 3);
    this.vacancyCount = 0;
    this.crowdedFrom = rows - (rows >> 3);
    return true;
  }

  releaseScratch(): void {
    this.scratchTable?.resize(0, 0);
  }

  /** Records that the first `count` rows, and no others, are live and in slot order. */
  markSettled(count: number): void {
    this.count = this.end = this.sortedEnd = count;
    this.firstHole = NO_HOLE;
    this.vacancyCount = this.searchSteps = 0;
  }

  removeAll(): void {
    this.dropReferences(0, this.end);
    this.markSettled(0);
  }

  /** Records that the picked rows have become holes, or with `null` that all have left. */
  removeRows(count: number, picked: Int32Array | null): void {
    if (picked === null) return this.removeAll();
    this.count -= count;
    let { firstHole } = this;
    for (let index = 0; index < count; index++) firstHole = Math.min(firstHole, picked[index]);
    this.firstHole = firstHole;
    if (this.count >= this.crowdedFrom)
      for (let index = 0; index < count; index++) this.noteVacancy(picked[index]);
    if (!this.hasReferences) return;
    for (let index = 0; index < count; index++) this.dropReferences(picked[index], picked[index] + 1);
  }

  /** Leaves a hole at `row`. The caller passes `this.entities`, which it holds as a constant. */
  vacate(entities: Int32Array, row: number, slot: number): void {
    entities[row] = slot;
    if (row < this.firstHole) this.firstHole = row;
    if (--this.count >= this.crowdedFrom) this.noteVacancy(row);
    if (this.hasReferences) this.dropReferences(row, row + 1);
  }

  /** Gives an entity its slot's last row, if that is still its hole, or a spare row. Returns -1 if there is neither. */
  admit(entities: Int32Array, entity: number, lastRow: number): number {
    const slot = entity & this.slotMask;
    let row = this.end;
    if (lastRow < row && entities[lastRow] === slot) {
      row = lastRow;
    } else {
      if (row === this.reserved || (this.count === 0 && row > 0)) return -1;
      if (this.sortedEnd === row && (row === 0 || (entities[row - 1] & this.slotMask) < slot))
        this.sortedEnd++;
      this.end = row + 1;
    }
    entities[row] = entity;
    this.count++;
    return row;
  }

  /** Records that `count` entities have been written to the first spare rows. */
  append(count: number, ascending: boolean): void {
    const { end, entities, slotMask } = this;
    const follows = end === 0 || (entities[end - 1] & slotMask) < (entities[end] & slotMask);
    this.end += count;
    this.count += count;
    if (ascending && follows && this.sortedEnd === end) this.sortedEnd = this.end;
  }

  /** The first of the sorted rows whose slot is above `slot`. */
  searchAbove(slot: number): number {
    let low = 0;
    let high = this.sortedEnd;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.entities[middle] & this.slotMask) > slot) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The row of the next entity after `slot` in slot order, or -1. It works on disturbed rows, and moves none. */
  rowAfter(slot: number): number {
    const { entities, slotMask, sortedEnd, end } = this;
    const start = slot < 0 ? 0 : this.searchAbove(slot);
    let best = start;
    while (best < sortedEnd && (entities[best] & ~slotMask) === 0) best++;
    this.searchSteps += 32 + best - start + end - sortedEnd;
    let bestSlot = best < sortedEnd ? entities[best] & slotMask : NO_HOLE;
    for (let row = sortedEnd; row < end; row++) {
      const candidate = entities[row] & slotMask;
      if (candidate < bestSlot && candidate > slot && candidate !== entities[row]) {
        best = row;
        bestSlot = candidate;
      }
    }
    return bestSlot === NO_HOLE ? -1 : best;
  }

  /**
   * Gives an entity any hole of a nearly full archetype, where settling for each would cost O(rows) a call.
   * Returns -1 if no hole is known.
   */
  admitToVacancy(entity: number): number {
    while (this.vacancyCount > 0 && this.count >= this.crowdedFrom) {
      const row = this.vacancies[--this.vacancyCount];
      if ((this.entities[row] & ~this.slotMask) !== 0) continue;
      this.sortedEnd = Math.min(this.sortedEnd, row);
      this.entities[row] = entity;
      this.count++;
      return row;
    }
    return -1;
  }

  private noteVacancy(row: number): void {
    if (this.vacancyCount < this.vacancies.length) this.vacancies[this.vacancyCount++] = row;
  }
}
