import { template } from '@ordo-ecs/codegen';
import type { RowCopy } from '../tables/copy-rows.js';
import type { Table } from '../tables/table.js';

interface Members {
  count: number;
  readonly table: Table;
}

export interface SparseLoops {
  /** For a slot that has a page. Returns whether it was new. */
  add(slot: number, model: number): boolean;
  remove(slot: number): void;
  /** Stops at the first entity that has no page, and returns its place among the picks, or else `count`. */
  addMany(
    entities: Int32Array,
    picked: Int32Array,
    start: number,
    count: number,
    rows: Int32Array,
    keeps: boolean,
  ): number;
  removeMany(entities: Int32Array, picked: Int32Array, count: number): void;
  /**
   * Copies those of `entities[start..end)` whose membership is `wanted` (1 or 0) to `out` from `at` on, and returns
   * the new end. It leaves holes out, and `out` may be `entities` itself.
   */
  filter(
    entities: Int32Array,
    start: number,
    end: number,
    wanted: number,
    out: Int32Array,
    at: number,
  ): number;
}

/** A template for the changes to one sparse set, and the test for it. */
// prettier-ignore
export const bindSparseLoops = /* @__PURE__ */ template(function (
  set: Members, pageOf: Int32Array, bits: Int32Array, marks: Uint16Array, mark: number, slotMask: number,
  totals: { totalAdds: number; totalRemoves: number }, initialise: RowCopy | null, hasReferences: boolean,
): SparseLoops {
  const words = pageOf.length;
  const loops: SparseLoops = {
    add(slot, model) {
      const page = pageOf[slot >> 5];
      const members = bits[page];
      if ((members & (1 << slot)) !== 0) return false;
      bits[page] = members | (1 << slot);
      marks[slot] |= mark;
      set.count++;
      totals.totalAdds++;
      if (initialise !== null) initialise(model, (page << 5) | (slot & 31));
      return true;
    },
    remove(slot) {
      const page = slot >> 5 < words ? pageOf[slot >> 5] : 0;
      const members = bits[page];
      if ((members & (1 << slot)) === 0) return;
      bits[page] = members ^ (1 << slot);
      set.count--;
      totals.totalRemoves++;
      if (hasReferences) set.table.dropReferences((page << 5) | (slot & 31), (page << 5) + (slot & 31) + 1);
    },
    addMany(entities, picked, start, count, rows, keeps) {
      let added = 0;
      let index = start;
      for (; index < count; index++) {
        const slot = entities[picked[index]] & slotMask;
        const page = slot >> 5 < words ? pageOf[slot >> 5] : 0;
        if (page === 0) break;
        const had = (bits[page] >> slot) & 1;
        bits[page] |= 1 << slot;
        marks[slot] |= mark;
        added += had ^ 1;
        rows[index] = keeps && had === 1 ? 0 : (page << 5) | (slot & 31);
      }
      set.count += added;
      totals.totalAdds += added;
      return index;
    },
    removeMany(entities, picked, count) {
      for (let index = 0; index < count; index++) loops.remove(entities[picked[index]] & slotMask);
    },
    filter(entities, start, end, wanted, out, at) {
      for (let index = start; index < end; index++) {
        const entity = entities[index];
        const slot = entity & slotMask;
        const page = slot >> 5 < words ? pageOf[slot >> 5] : 0;
        out[at] = entity;
        // Without a branch, which in `scattered` would be mispredicted. Only a hole has 32 leading zeros here.
        at = (at + (~((bits[page] >> slot) ^ wanted) & ~(Math.clz32(entity & ~slotMask) >> 5) & 1)) | 0;
      }
      return at;
    },
  };
  return loops;
});
