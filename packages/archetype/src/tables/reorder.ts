import { ROW_MASK, Tiered, template } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { EntityPool } from '@ordo-ecs/entity';
import type { RowCopy } from '../fields/kind.js';
import type { Allocator } from './allocator.js';
import type { Archetype } from './archetype.js';
import { makeRowCopy, pairColumns } from './copy-rows.js';
import { IntBuffer } from './int-buffer.js';
import { makeListCopier } from './list-copy.js';
import type { ListCopier } from './list-copy.js';
import { SlotSorter } from './slot-sorter.js';

const ABOVE_EVERY_SLOT = 1 << 24;

/** A template for the passes of a reordering. `origins[row]` is the row whose entity goes to `row`. */
const bindPasses = /* @__PURE__ */ template(function (
  entities: Int32Array,
  rowOf: Int32Array,
  origins: Int32Array,
  slotMask: number,
  copyRow: RowCopy,
  rowMask: number,
) {
  return {
    /** Lists the slots of the arrivals. Returns how many there are, as its complement if they are not in order. */
    list(start: number, end: number, slots: Int32Array): number {
      let count = 0;
      let previous = 0;
      let descents = 0;
      for (let row = start; row < end; row++) {
        const slot = entities[row] & slotMask;
        if (slot === entities[row]) continue;
        descents |= slot - previous;
        slots[count++] = previous = slot;
      }
      return descents < 0 ? ~count : count;
    },
    /** Fills `origins`. Each arrival's slot is replaced by its present row, and its new row goes to `places`. */
    merge(start: number, sortedEnd: number, slots: Int32Array, places: Int32Array, arrived: number): void {
      const end = sortedEnd & rowMask;
      let from = start & rowMask;
      let to = from;
      for (let next = 0; next <= arrived; next++) {
        const arrival = next < arrived ? slots[next] : slotMask + 1;
        for (; from < end && (entities[from] & slotMask) < arrival; from++) {
          origins[to] = from;
          // 0 for a hole and 1 for an entity, without a branch: in `scattered` it would be mispredicted.
          to = (to + 1 - (Math.clz32(entities[from] & ~slotMask) >> 5)) | 0;
        }
        if (next === arrived) break;
        // The arrival will overwrite this copy, which keeps the rows around it moving in one direction.
        origins[to] = from;
        slots[next] = rowOf[arrival];
        places[next] = to++;
      }
    },
    /** Moves rows to their places: those that go down lowest first, and those that go up highest first. */
    shift(start: number, count: number): void {
      const end = count & rowMask;
      for (let row = start & rowMask; row < end;) {
        while (row < end && origins[row] === row) row++;
        for (; row < end && origins[row] > row; row++) copyRow(origins[row], row);
        const first = row;
        while (row < end && origins[row] < row) row++;
        for (let to = row - 1; to >= first; to--) copyRow(origins[to], to);
      }
    },
    index(start: number, count: number): void {
      for (let row = start & rowMask, end = count & rowMask; row < end; row++)
        rowOf[entities[row] & slotMask] = row;
    },
  };
});

/** The two passes that look at every row and move it. `places` is filled by the end of the second. */
export type Shifter = Pick<ReturnType<typeof bindPasses.shared>, 'merge' | 'shift'>;

/** An allocator whose memory has a faster way to move rows. */
export interface ShiftingAllocator extends Allocator {
  shifterFor?(archetype: Archetype, rowOf: Int32Array, slotMask: number): Shifter | undefined;
}

interface Tools {
  readonly passes: Tiered<ReturnType<typeof bindPasses.shared>>;
  readonly toScratch: ListCopier;
  readonly fromScratch: ListCopier;
}

/**
 * Packs a disturbed archetype and merges its arrivals into slot order, in place. Rows before the first
 * disturbance, and rows that end up where they are, are not copied. Spare rows are never touched, because
 * an open transformer may have values staged there.
 */
export class Reorderer {
  private readonly pool: EntityPool;
  private readonly rowOf: Int32Array;
  private readonly specialiser: Specialiser;
  private readonly sorter: SlotSorter;
  private readonly tools = new Map<Archetype, Tools>();
  private readonly slots = new IntBuffer();
  private readonly places = new IntBuffer();
  private origins = new Int32Array(0);

  constructor(pool: EntityPool, rowOf: Int32Array, specialiser: Specialiser) {
    this.pool = pool;
    this.rowOf = rowOf;
    this.specialiser = specialiser;
    this.sorter = new SlotSorter(pool.capacity);
  }

  settle(archetype: Archetype): void {
    const { count, sortedEnd, end, scratch } = archetype;
    const tools = this.tools.get(archetype) ?? this.makeTools(archetype);
    const passes = tools.passes.for(end);
    const tail = end - sortedEnd;
    const slots = this.slots.reserve(tail);
    const places = this.places.reserve(tail);
    // With a margin, so that steady use stops growing it.
    if (tail > scratch.reserved) scratch.resizeOrThrow(Math.min(2 * tail + 64, archetype.reserved), 0);
    let arrived = passes.list(sortedEnd, end, slots);
    if (arrived < 0) this.sorter.sort(slots, (arrived = ~arrived));
    const start = Math.min(
      archetype.firstHole,
      archetype.searchAbove(arrived > 0 ? slots[0] : ABOVE_EVERY_SLOT),
    );
    const shifter =
      (archetype.memory as ShiftingAllocator).shifterFor?.(archetype, this.rowOf, this.pool.slotMask) ??
      passes;
    shifter.merge(start, sortedEnd, slots, places, arrived);
    if (arrived > 0) tools.toScratch.for(arrived)(slots, slots, arrived, 0, 0);
    // Past the last sorted row there are only arrivals, and nothing to shift.
    if (start < sortedEnd) shifter.shift(start, count);
    if (arrived > 0) tools.fromScratch.for(arrived)(places, places, arrived, 0, 0);
    passes.index(start, count);
    scratch.dropReferences(0, arrived);
    archetype.dropReferences(count, end);
    archetype.markSettled(count);
  }

  forget(archetype: Archetype): void {
    this.tools.delete(archetype);
  }

  releaseMemory(): void {
    this.slots.release();
    this.places.release();
    this.origins = new Int32Array(0);
    for (const { passes } of this.tools.values()) passes.forget();
  }

  private makeTools(archetype: Archetype): Tools {
    const { pool, rowOf, specialiser } = this;
    const passes = new Tiered(specialiser, [archetype], (copy) => {
      const copyRow = makeRowCopy(pairColumns(archetype, archetype), copy)!;
      if (this.origins.length <= archetype.reserved) this.origins = new Int32Array(archetype.reserved + 1);
      return copy(bindPasses)(archetype.entities, rowOf, this.origins, pool.slotMask, copyRow, ROW_MASK);
    });
    const toScratch = makeListCopier(specialiser, archetype, archetype.scratch, 'source');
    const tools = {
      passes,
      toScratch,
      fromScratch: makeListCopier(specialiser, archetype.scratch, archetype, 'target'),
    };
    this.tools.set(archetype, tools);
    return tools;
  }
}
