import type { AnyComponent } from '@ordo-ecs/archetype';
import { DEFAULTS, IntBuffer, payloadOf } from '@ordo-ecs/archetype/internal';
import type {
  Archetype,
  CompleteRow,
  Edge,
  ListCopier,
  Registration,
  Store,
  Table,
} from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Stage } from '@ordo-ecs/query/internal';
import type { PassChanges } from './changes.js';
import { PickList } from './picks.js';

/** Settling an archetype costs about as much as giving holes, one by one, to one entity for this many of its rows. */
const ROWS_PER_SINGLE_MOVE = 8;

/** An archetype that entities move to, shared by all the transfers that lead there. */
export interface Destination {
  readonly archetype: Archetype;
  /** How many entities of this pass could arrive. */
  demand: number;
  /** Whether values wait in the staging table rather than in its spare rows. Once set it stays, and so do the views. */
  stagesApart: boolean;
}

/** Whether so few entities had better take holes than have the archetype settled to make spare rows. */
export function isCrowded({ end, count, reserved }: Archetype, arrivals: number): boolean {
  return end + arrivals > reserved && arrivals * ROWS_PER_SINGLE_MOVE < count;
}

/**
 * What a transformer does to one source archetype. The values for the match at `index` are staged in row
 * `base + index` of `table`: the target's spare rows if they can be, or else the pass's staging table.
 */
export class Transfer implements Stage {
  readonly source: Archetype;
  /** The source itself if the entities are destroyed or do not move. */
  readonly target: Archetype;
  /** Undefined if the entities are destroyed or do not move. */
  readonly destination: Destination | undefined;
  /** The components whose values are staged. */
  readonly staged: readonly AnyComponent[];
  readonly picks = new PickList();
  table: Table;
  /** The place of the source among the matching archetypes. */
  place = 0;
  /** Serves the next run of the same source, in a pass whose order comes back to it. */
  private sibling: Transfer | undefined = undefined;
  private latest: Transfer = this;
  private latestPass = 0;
  private readonly store: Store;
  private readonly changes: PassChanges;
  /** The staged components that are in the target's columns. */
  private readonly delivered: readonly Registration[];
  /** The way out of the source: to the target, or to the empty set for entities that are destroyed. */
  private readonly edge: Edge | undefined;
  private completeRow: CompleteRow | undefined = undefined;
  private toSpareRows: ListCopier | undefined = undefined;
  private toOwnRows: ListCopier | undefined = undefined;
  private readonly rows = new IntBuffer();

  constructor(store: Store, changes: PassChanges, source: Archetype, destination: Destination | undefined) {
    const exit = changes.despawns ? store.rows.empty : destination?.archetype;
    this.store = store;
    this.changes = changes;
    this.source = source;
    this.table = this.target = destination?.archetype ?? source;
    this.destination = destination;
    this.staged = changes.added.filter(
      (entry) => !entry.isTag && (!source.members.has(entry) || changes.inserted.includes(entry)),
    );
    this.delivered = store.registry.findAll(this.staged).filter(({ sparse }) => !sparse);
    this.edge = exit && store.edges.edge(source, exit, this.delivered);
  }

  get stagesApart(): boolean {
    return this.staged.length > 0 && (this.destination === undefined || this.destination.stagesApart);
  }

  /** The transfer for the next run of this source in a pass: itself, unless the pass has used it. */
  forRun(pass: number): Transfer {
    const { store, changes, source, destination } = this;
    this.latest =
      this.latestPass === pass
        ? (this.latest.sibling ??= new Transfer(store, changes, source, destination))
        : this;
    this.latestPass = pass;
    return this.latest;
  }

  /** Sets out defaults for every match. The target, and the staging table, have reserved enough. */
  stage(staging: Table): void {
    const { target, staged, picks } = this;
    if (staged.length === 0) return;
    const table = this.stagesApart ? staging : target;
    if (table !== this.table || this.toSpareRows === undefined) this.useTable(table);
    if (table === target) {
      this.store.rows.makeSpare(target, this.destination!.demand);
      picks.base += target.end;
    }
    for (let index = 0; index < staged.length; index++) {
      payloadOf(staged[index]).fill(table, picks.base + picks.start, picks.size);
    }
  }

  /** Accepts a match above all that have been accepted, unless it lacks a required value. */
  accept(index: number): Failure | undefined {
    const { picks } = this;
    const refusal = this.completeRow?.(picks.entities[index] as Entity, picks.base + index);
    if (refusal === undefined) picks.picked[picks.pickedCount++] = index;
    return refusal;
  }

  /** Runs the factories of every match. */
  completeAll(): void {
    const { entities, start, end, base } = this.picks;
    for (let index = start; this.completeRow !== undefined && index < end; index++)
      this.completeRow(entities[index] as Entity, base + index);
  }

  /** Moves the accepted entities, and gives them the staged values of their table components. */
  commit(): void {
    const { destination, target, picks } = this;
    const { pickedCount, base } = picks;
    if (destination === undefined) return this.deliverToOwnRows();
    if (destination.stagesApart && isCrowded(target, pickedCount)) return this.moveSingly();
    this.store.rows.makeSpare(target, pickedCount);
    const isBare = destination.stagesApart || destination.demand === picks.size;
    const first = this.edge!.moveRows(pickedCount, this.sourceRows(), isBare);
    // With nothing rejected, values that were staged in spare rows are usually where they belong already.
    const isInPlace = this.table === target && pickedCount === picks.size && base === first;
    if (this.delivered.length === 0 || isInPlace) return;
    this.toSpareRows!.for(pickedCount)(picks.list(), picks.picked, pickedCount, base, first);
  }

  /** Destroys the accepted entities, last first. */
  destroy(): void {
    this.store.lifecycle.destroyMany(this.edge!, this.sourceRows(), this.picks.pickedCount);
  }

  /** Lets go of staged objects and strings that no entity took. Call it when every transfer is committed. */
  unstage(): void {
    const { table, target } = this;
    if (this.staged.length === 0 || !table.hasReferences) return;
    const { base, start, end } = this.picks;
    table.dropReferences(Math.max(base + start, table === target ? target.end : 0), base + end);
  }

  private useTable(table: Table): void {
    const { target, delivered } = this;
    const { edges } = this.store;
    this.table = table;
    this.completeRow = this.changes.completer?.forStage(this.staged, table);
    this.toSpareRows = edges.delivery(table, target, delivered, 'source');
    this.toOwnRows = edges.delivery(table, target, delivered, 'both');
  }

  /** The accepted entities as an edge takes them: rows of the source, or `null` for its first rows, which are all. */
  private sourceRows(): Int32Array | null {
    const { source, picks } = this;
    const { entities, pickedCount } = picks;
    if (entities === source.entities) return pickedCount === picks.size ? null : picks.list();
    if (source.id > 0) return this.presentRows();
    const picked = picks.list();
    const leavers = this.store.rows.reserveList(pickedCount);
    for (let index = 0; index < pickedCount; index++) leavers[index] = entities[picked[index]];
    return null;
  }

  /** The rows that the accepted entities have now. A hole keeps the slot of the entity that left it. */
  private presentRows(): Int32Array {
    const { entities, pickedCount } = this.picks;
    const { rowOf, slotMask } = this.store.rows;
    const picked = this.picks.list();
    const rows = this.rows.reserve(pickedCount);
    for (let index = 0; index < pickedCount; index++) rows[index] = rowOf[entities[picked[index]] & slotMask];
    return rows;
  }

  private moveSingly(): void {
    const { entities, pickedCount } = this.picks;
    const picked = this.picks.list();
    const moveOne = this.edge!.one.for(pickedCount);
    for (let index = 0; index < pickedCount; index++) moveOne(entities[picked[index]], DEFAULTS);
    this.deliverToOwnRows();
  }

  private deliverToOwnRows(): void {
    if (this.delivered.length === 0) return;
    const { pickedCount, base } = this.picks;
    this.toOwnRows!.for(pickedCount)(this.picks.list(), this.presentRows(), pickedCount, base, 0);
  }
}
