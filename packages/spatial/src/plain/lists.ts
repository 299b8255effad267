import { template } from '@ordo-ecs/codegen';
import type { Grid } from '../grid/grid.js';
import type { Span } from '../grid/searches.js';

/** The numbers of the members that a search has found. */
export interface List {
  members: Int32Array;
  count: number;
}

/** A template for listing. A candidate is written down before it is tested, so that no branch depends on the test. */
export const bindLists = /* @__PURE__ */ template(function (grid: Grid, isSolid: boolean) {
  const { layout, coordinates } = grid;
  /** Lists that no search is using. One that is never released is simply collected. */
  const spare: List[] = [];

  /** Lists the members within `limit` of the point a, or with a NaN limit those in the box from a to b. */
  // prettier-ignore
  const list = (
    span: Span, limit: number, ax: number, ay: number, az: number, bx: number, by: number, bz: number,
  ): List => {
    const found = spare.pop() ?? { members: new Int32Array(64), count: 0 };
    const { size, strideY, strideZ } = layout;
    const { starts } = grid;
    const xs = coordinates[0];
    const ys = coordinates[1];
    const zs = coordinates[isSolid ? 2 : 1];
    let { members } = found;
    let count = 0;
    for (let k = 0; k < span.stripsZ; k++) {
      for (let j = 0; j < span.stripsY; j++) {
        let first = (span.start + j * strideY + k * strideZ) & (size - 1);
        for (let last = first + span.length; last > 0; last -= size, first = 0) {
          const start = starts[first];
          const end = starts[Math.min(last, size)];
          if (count + end - start > members.length) {
            found.members = new Int32Array(2 * (count + end - start));
            found.members.set(members);
            members = found.members;
          }
          if (limit === limit) {
            for (let member = start; member < end; member++) {
              const dx = xs[member] - ax;
              const dy = ys[member] - ay;
              const dz = isSolid ? zs[member] - az : 0;
              members[count] = member;
              count += +((isSolid ? dx * dx + dy * dy + dz * dz : dx * dx + dy * dy) <= limit);
            }
          } else {
            for (let member = start; member < end; member++) {
              const x = xs[member];
              const y = ys[member];
              const z = zs[member];
              members[count] = member;
              count += +(x >= ax) & +(x <= bx) & +(y >= ay) & +(y <= by) & (isSolid ? +(z >= az) & +(z <= bz) : 1);
            }
          }
        }
      }
    }
    found.count = count;
    return found;
  };

  return { list, release: (found: List) => void spare.push(found) };
});
