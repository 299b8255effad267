import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Reader, ReferenceKeeper, SaveReader, SaveWriter, StatePart, Writer } from '@ordo-ecs/state';
import type { AnyComponent } from '../schema/types.js';
import type { Table } from '../tables/table.js';

/** A copy of the first rows of a table, for a checkpoint. */
export interface CapturedRows {
  readonly count: number;
  allocate(table: Table, count: number): void;
  capture(table: Table, count: number, keeper: ReferenceKeeper): void;
  /** Writes the rows to a table that has room for them. It may overwrite the numbers in later rows. */
  restore(table: Table): void;
}

/** What a part asks of its saved rows, besides that their fields fit. */
export interface RowLimits {
  /** Why they do not fit in any case, and the fix. */
  readonly problem?: string | undefined;
  /** How many rows without fields may be given the present ones, if no other bytes back their count. */
  readonly maxBlanks?: number;
}

/** What a part needs for values in a table of one definition. It is handed in, so only snapshots bundle it. */
export interface StateTools {
  copyRows(definition: AnyComponent): CapturedRows;
  /** Writes the definition's fields and the values of `count` rows. The count itself is not written. */
  writeRows(writer: Writer, definition: AnyComponent, table: Table, start: number, count: number): void;
  /** Reads what `writeRows` wrote, or makes defaults without a reader. `writeTo` is for the part's `commit`. */
  readRows(
    save: SaveReader,
    reader: Reader | undefined,
    definition: AnyComponent,
    count: number,
    limits?: RowLimits,
  ): { readonly isDropped: boolean; writeTo(table: Table, start: number): void };
}

/** A relation's links, for what copies only some of a world's entities. A relation's first field is its target. */
export interface RelationLinks {
  readonly isAcyclic: boolean;
  /** Whether a source dies with its target. */
  readonly isOwning: boolean;
  /** In link order. */
  sourcesOf(target: Entity): Entity[];
  /** `NULL_ENTITY` for an entity that is not linked. */
  targetOf(source: Entity): Entity;
  /** Links the first `count` sources, in this order, to the live targets that their values name. */
  link(sources: ArrayLike<number>, count: number): void;
  /** Makes sure that `link` cannot fail among these entities, and `unknown` others whose handles are yet to be seen. */
  reserve(entities: Iterable<number>, unknown?: number): Failure | undefined;
  /** Takes a source from its target's list, for a caller that is about to give it another target and link it. */
  unlink(source: Entity): void;
  writeOrder(save: SaveWriter, sources: Int32Array): void;
  /** Checks a save's links, after its components. The sources are there once the save has run its later steps. */
  readOrder(save: SaveReader): { readonly sources: Int32Array };
}

/** State that a definition adds to a store. Snapshots call `create` when they first need the part. */
export interface StatePartSource {
  /** Whose state it is, if it is a definition's. */
  readonly definition?: AnyComponent;
  /** Set for a relation. */
  readonly links?: RelationLinks;
  /** A resource's table, whose one row replication reads and writes. */
  readonly row?: Table;
  create(tools: StateTools): StatePart;
}
