import type { Store } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Exported, Imports, Portable, Slab, SlabAllocator } from '@ordo-ecs/kernel/internal';
import { AREA_BYTES } from '@ordo-ecs/kernel/internal';
import { CALLER_AREA } from '../lowering/layout.js';
import type { Directory } from './directory.js';

/** Where a guess has been wrong, so many rows are done exactly before the next guess. */
export const EXACT_ROWS = 1024;
export const ALL_ROWS = 2 ** 29;

/** The address of the memory that only one thread's calls use. The caller is thread 0. */
export const areaOf = (thread: number): number => CALLER_AREA + thread * AREA_BYTES;

/** Does the rows that a program's first four parameters name. Returns whether a check has stopped at one. */
export type Rows = (entry: number, end: number, first: number, last: number) => boolean;

/** Goes on with the exact program wherever the first one stops, if there is one. A template, so that workers can run it. */
// prettier-ignore
export const bindRows = /* @__PURE__ */ template(function (
  program: Exported, exact: Exported | null, words: Int32Array, entryBytes: number, area: number, stoppedAt: number,
  exactRows: number,
): Rows {
  return (entry, end, row, last) => {
    for (; (row = program(entry, end, row, last, area)) >= 0; row += exactRows) {
      if (exact === null) return true;
      entry = words[(area >> 2) + stoppedAt];
      exact(entry, entry + entryBytes, row, Math.min(row + exactRows, last), area);
    }
    return false;
  };
});

/** Goes over all the rows of the entries between two addresses, in any order. Returns whether a check has stopped. */
export interface Sweep {
  run(entry: number, end: number): boolean;
}

/** What a sweep is made of. */
export interface SweepParts {
  /** The program, and then the exact one if there is one. */
  readonly modules: readonly Portable[];
  /** Those programs on the caller's thread. */
  readonly rows: Rows;
  readonly imports: Imports;
  readonly entryBytes: number;
  readonly store: Store;
  readonly directory: Directory;
  readonly slab: Slab;
}

/** An allocator that has threads of its own. */
export interface Sharing {
  share(parts: SweepParts): Sweep | undefined;
}

class LoneSweep implements Sweep {
  private readonly rows: Rows;

  constructor(rows: Rows) {
    this.rows = rows;
  }

  run(entry: number, end: number): boolean {
    return this.rows(entry, end, 0, ALL_ROWS);
  }
}

export function sweepOf(allocator: SlabAllocator & Partial<Sharing>, parts: SweepParts): Sweep {
  return allocator.share?.(parts) ?? new LoneSweep(parts.rows);
}
