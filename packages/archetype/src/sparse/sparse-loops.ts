import { template } from '@ordo-ecs/codegen';
import type { RowCopy } from '../tables/copy-rows.js';
import type { Table } from '../tables/table.js';

interface Members {
  count: number;
  readonly table: Table;
}

export interface SparseLoops {
  /** Returns whether it was new, or `undefined` if it has no page. A model of -1 leaves the values to the caller. */
  add(slot: number, model: number): boolean | undefined;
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
   * the new end. It leaves holes out, and `out` may be `entities` itself. `isSettled` says that they are in
   * slot order, without holes.
   */
  filter(
    entities: Int32Array,
    start: number,
    end: number,
    wanted: number,
    out: Int32Array,
    at: number,
    isSettled: boolean,
  ): number;
}

/** A template for the changes to one sparse set, and the test for it. */
// prettier-ignore
export const bindSparseLoops = /* @__PURE__ */ template(function (
  set: Members, pageOf: Int32Array, bits: Int32Array, marks: Uint16Array, mark: number, slotMask: number,
  totals: { totalAdds: number; totalRemoves: number }, initialise: RowCopy | null, hasReferences: boolean, rowMask: number,
): SparseLoops {
  const words = pageOf.length;
  const loops: SparseLoops = {
    add(slot, model) {
      const page = slot >> 5 < words ? pageOf[slot >> 5] : 0;
      if (page === 0) return undefined;
      const members = bits[page];
      if ((members & (1 << slot)) !== 0) return false;
      bits[page] = members | (1 << slot);
      marks[slot] |= mark;
      set.count++;
      totals.totalAdds++;
      if (initialise !== null && model >= 0) initialise(model, (page << 5) | (slot & 31));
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
      // Nothing follows the loop: code there has not run when V8 first compiles it, and would deoptimise every call.
      for (let index = start; index < count; index++) {
        const slot = entities[picked[index]] & slotMask;
        const isNew = loops.add(slot, -1);
        if (isNew === undefined) return index;
        rows[index] = keeps && !isNew ? 0 : (pageOf[slot >> 5] << 5) | (slot & 31);
      }
      return count;
    },
    removeMany(entities, picked, count) {
      for (let index = 0; index < count; index++) loops.remove(entities[picked[index]] & slotMask);
    },
    filter(entities, start, end, wanted, out, at, isSettled) {
      const flip = wanted - 1;
      let length = at & rowMask;
      for (let first = start & rowMask; first < end; first += 32) {
        const last = Math.min(first + 32, end & rowMask);
        const lowest = entities[first] & slotMask;
        if (isSettled && (entities[last - 1] & slotMask) === lowest + 31 && last === first + 32) {
          // Entities that were made together have neighbouring slots, whose bits give the matches directly.
          const low = bits[lowest >> 5 < words ? pageOf[lowest >> 5] : 0] >>> lowest;
          const high = bits[(lowest + 31) >> 5 < words ? pageOf[(lowest + 31) >> 5] : 0] << -lowest;
          for (let found = (low | high) ^ flip; found !== 0; found &= (found - 1) | 0) {
            out[length] = entities[first + 31 - Math.clz32(found & (-found | 0))];
            length = (length + 1) & rowMask;
          }
          continue;
        }
        for (let index = first; index < last; index++) {
          const entity = entities[index];
          const slot = entity & slotMask;
          const page = slot >> 5 < words ? pageOf[slot >> 5] : 0;
          out[length] = entity;
          // Without a branch, which would be mispredicted. Only a hole has 32 leading zeros here.
          length = (length + (((bits[page] ^ flip) >> slot) & ~(Math.clz32(entity ^ slot) >> 5) & 1)) & rowMask;
        }
      }
      return length;
    },
  };
  return loops;
});
