// Templates for the passes of the sort. They hold their arrays as constants, which halves the cost of each access (`boids_sparse`).
import type { RowCopy, TypedColumn } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { CellLayout } from './layout.js';

/** Works on the listed members from `start` to `end`, which have these rows in one table. */
export type SortPass = (rows: Int32Array, start: number, end: number) => void;

/** Finds the members' cells, counts each in `starts[cell + 2]`, and widens the layout's box around them. */
// prettier-ignore
export const bindTally = /* @__PURE__ */ template(function (
  layout: CellLayout, cellLimit: number, cells: Int32Array, starts: Int32Array,
  xs: TypedColumn, ys: TypedColumn, zs: TypedColumn | null,
): SortPass {
  return (rows, start, end) => {
    const { scaleX, scaleY, scaleZ, strideY, strideZ, size } = layout;
    let { minX, minY, minZ, maxX, maxY, maxZ } = layout;
    for (let index = start; index < end; index++) {
      const row = rows[index];
      const x = xs[row];
      const y = ys[row];
      const z = zs === null ? 0 : zs[row];
      let cell = size;
      // Zero times a finite number is 0, and times any other is NaN.
      if ((zs === null ? 0 * x * y : 0 * x * y * z) === 0) {
        const cx = Math.floor(Math.min(Math.max(x * scaleX, -cellLimit), cellLimit));
        const cy = Math.floor(Math.min(Math.max(y * scaleY, -cellLimit), cellLimit));
        const cz = zs === null ? 0 : Math.floor(Math.min(Math.max(z * scaleZ, -cellLimit), cellLimit));
        cell = ((cx | 0) + Math.imul(cy, strideY) + Math.imul(cz, strideZ)) & (size - 1);
        minX = Math.min(minX, x);
        maxX = Math.max(maxX, x);
        minY = Math.min(minY, y);
        maxY = Math.max(maxY, y);
        if (zs !== null) minZ = Math.min(minZ, z);
        if (zs !== null) maxZ = Math.max(maxZ, z);
      }
      cells[index] = cell;
      starts[(cell + 2) | 0]++;
    }
    layout.minX = minX;
    layout.minY = minY;
    layout.minZ = minZ;
    layout.maxX = maxX;
    layout.maxY = maxY;
    layout.maxZ = maxZ;
  };
});

/** Gives the listed members their places, and writes their handles there. `order` lists them by slot. */
export type Placer = (size: number, order: Int32Array, entities: Int32Array, count: number) => void;

// prettier-ignore
export const bindPlacer = /* @__PURE__ */ template(function (
  cells: Int32Array, starts: Int32Array, places: Int32Array, handles: Int32Array,
): Placer {
  const accumulate = (end: number) => {
    for (let index = 0, sum = 0; index < end; index += 2) {
      starts[index] = sum = (sum + starts[index]) | 0;
      starts[index + 1] = sum = (sum + starts[index + 1]) | 0;
    }
  };
  return (size, order, entities, count) => {
    accumulate(size + 2);
    // A cell starts at `starts[cell + 1]` now. That moves on to its end, which is the start of the next.
    for (let rank = 0; rank < count; rank++) {
      const index = order[rank];
      const place = starts[(cells[index] + 1) | 0]++;
      places[index] = place;
      handles[place] = entities[index];
    }
  };
});

/** Copies the members' values to their places, and their coordinates too if `xs` is given. */
// prettier-ignore
export const bindScatter = /* @__PURE__ */ template(function (
  copyRow: RowCopy, places: Int32Array, sortedX: Float64Array, sortedY: Float64Array, sortedZ: Float64Array | null,
  xs: TypedColumn | null, ys: TypedColumn | null, zs: TypedColumn | null,
): SortPass {
  return (rows, start, end) => {
    for (let index = start; index < end; index++) {
      const from = rows[index];
      const to = places[index];
      copyRow(from, to);
      if (xs !== null) sortedX[to] = xs[from];
      if (ys !== null) sortedY[to] = ys[from];
      if (zs !== null) sortedZ![to] = zs[from];
    }
  };
});
