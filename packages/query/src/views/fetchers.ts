import type { SparseSet } from '@ordo-ecs/archetype/internal';
import type { Cursor } from './cursor.js';

/** An argument of a callback that has to be found for each entity, because it is not in the entity's row. */
export abstract class Fetcher {
  /** What `fetch` usually gives. */
  abstract readonly view: unknown;
  abstract fetch(entity: number): unknown;
}

/** The view of a sparse component that every match has. */
export class SparseFetcher extends Fetcher {
  protected readonly set: SparseSet;
  protected readonly slotMask: number;
  private readonly cursor: Cursor;
  readonly view: unknown;

  constructor(set: SparseSet, slotMask: number, cursor: Cursor, view: unknown) {
    super();
    this.set = set;
    this.slotMask = slotMask;
    this.cursor = cursor;
    this.view = view;
  }

  fetch(entity: number): unknown {
    this.cursor.at = this.set.rowOf(entity & this.slotMask);
    return this.view;
  }
}

/** The view of a sparse component, or something else for an entity that lacks it. */
export class OptionalFetcher extends SparseFetcher {
  private readonly otherwise: unknown;

  constructor(set: SparseSet, slotMask: number, cursor: Cursor, view: unknown, otherwise: unknown) {
    super(set, slotMask, cursor, view);
    this.otherwise = otherwise;
  }

  override fetch(entity: number): unknown {
    return this.set.has(entity & this.slotMask) ? super.fetch(entity) : this.otherwise;
  }
}
