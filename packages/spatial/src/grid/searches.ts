// The logic of searches. Plain searches run this template, and the compiler traces its text for four rows at once.
// So it keeps to what the compiler can trace, and chooses with `?:` rather than branching.
import { template } from '@ordo-ecs/codegen';
import type { Layout } from './layout.js';

/**
 * The cells that a search reads, in this order, none of them twice:
 *
 * ```text
 * for k in 0..stripsZ, for j in 0..stripsY:
 *   `length` cells from (start + j * strideY + k * strideZ) & (size - 1), going on from cell 0 past the table's end
 * ```
 *
 * An empty span has 0 for all but `start`. One that has every member is `{ 0, size, 1, 1 }`.
 */
export interface Span {
  readonly start: number;
  readonly length: number;
  readonly stripsY: number;
  readonly stripsZ: number;
}

/** What `nearest` needs to know about members, which it has by number. */
export interface Primitives<List extends { readonly count: number }, Neighbour> {
  /** The members of the span whose `distanceTo` is at most `limit`, in the span's order. */
  listBall(span: Span, x: number, y: number, z: number, limit: number): List;
  memberAt(list: List, index: number): number;
  /** Called when a list has been walked. */
  release(list: List): void;
  /** `dx * dx + dy * dy`, and `+ dz * dz` in three dimensions. */
  distanceTo(member: number, x: number, y: number, z: number): number;
  slotOf(member: number): number;
  /** Always true, if the dead are never listed. */
  isAlive(member: number): boolean;
  neighbourOf(member: number): Neighbour;
}

/** In two dimensions, every `z` is ignored. */
// prettier-ignore
export const bindSearches = /* @__PURE__ */ template(function <List extends { readonly count: number }, Neighbour>(
  layout: Layout, isSolid: boolean, primitives: Primitives<List, Neighbour>,
) {
  // The limit is CELL_LIMIT, which a template cannot name.
  const cellOf = (scaled: number) => Math.floor(Math.min(Math.max(scaled, -1125899906842624), 1125899906842624));

  const boxSpan = (minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): Span => {
    const { size, strideY, strideZ } = layout;
    const x0 = Math.max(minX, layout.minX);
    const y0 = Math.max(minY, layout.minY);
    const z0 = isSolid ? Math.max(minZ, layout.minZ) : 0;
    const x1 = Math.min(maxX, layout.maxX);
    const y1 = Math.min(maxY, layout.maxY);
    const z1 = isSolid ? Math.min(maxZ, layout.maxZ) : 0;
    const cx = cellOf(x0 * layout.scaleX);
    const cy = cellOf(y0 * layout.scaleY);
    const cz = isSolid ? cellOf(z0 * layout.scaleZ) : 0;
    let length = Math.min(cellOf(x1 * layout.scaleX) - cx + 1, size);
    let stripsY = Math.min(cellOf(y1 * layout.scaleY) - cy + 1, size);
    let stripsZ = isSolid ? Math.min(cellOf(z1 * layout.scaleZ) - cz + 1, size / strideZ) : 1;
    // Strips that would meet in the wrapped table become one run, and planes that would meet one series of strips.
    if (length > strideY || stripsY * strideY > strideZ) {
      if (stripsY * strideY + Math.max(length - strideY, 0) > strideZ) {
        stripsY = Math.min(stripsY + ((stripsZ - 1) * strideZ) / strideY, size / strideY);
        stripsZ = 1;
      }
      if (length > strideY) {
        length += (stripsY - 1) * strideY;
        stripsY = 1;
      }
    }
    const isFound = x0 <= x1 && y0 <= y1 && z0 <= z1;
    const isWhole =
      length * stripsY * stripsZ >= size ||
      (x0 === layout.minX && x1 === layout.maxX && y0 === layout.minY && y1 === layout.maxY &&
        (!isSolid || (z0 === layout.minZ && z1 === layout.maxZ)));
    return {
      start: isWhole ? 0 : ((cx | 0) + Math.imul(cy, strideY) + Math.imul(cz, strideZ)) & (size - 1),
      length: isFound ? (isWhole ? size : length) | 0 : 0,
      stripsY: isFound ? (isWhole ? 1 : stripsY) | 0 : 0,
      stripsZ: isFound ? (isWhole ? 1 : stripsZ) | 0 : 0,
    };
  };

  const ballSpan = (x: number, y: number, z: number, radius: number): Span => {
    // The exact test rounds, and its squares underflow, so it passes members that are a little further off.
    const wide = radius * radius === Infinity ? Infinity : radius * 1.000000001 + 1e-150;
    const reach = radius >= 0 ? wide : NaN;
    // An infinite point is within an infinite radius of everything, but Infinity - Infinity is NaN.
    const finite = (value: number) => Math.min(Math.max(value, -1.7976931348623157e308), 1.7976931348623157e308);
    const px = finite(x);
    const py = finite(y);
    const pz = isSolid ? finite(z) : 0;
    return boxSpan(px - reach, py - reach, pz - reach, px + reach, py + reach, pz + reach);
  };

  /** Gives a member's number, or -1. Each round reaches further, and looks only at what the last did not reach. */
  const nearest = (
    x: number, y: number, z: number, radius: number, accept: ((neighbour: Neighbour) => unknown) | undefined,
  ): number => {
    const gapZ = isSolid ? Math.max(layout.minZ - z, z - layout.maxZ) : 0;
    const gap = Math.max(layout.minX - x, x - layout.maxX, layout.minY - y, y - layout.maxY, gapZ, 0);
    let step = 0.6 * layout.height + gap / 64;
    let seen = -1;
    let best = -1;
    let bestDistance = Infinity;
    let bestSlot = 1 << 30;
    for (;;) {
      const wanted = Math.min(gap + step, radius);
      const span = ballSpan(x, y, z, wanted);
      const reach = span.length === layout.size ? radius : wanted;
      const list = primitives.listBall(span, x, y, z, reach * reach);
      for (let index = 0; index < list.count; index++) {
        const member = primitives.memberAt(list, index);
        const distance = primitives.distanceTo(member, x, y, z);
        if (distance <= seen || distance > bestDistance) continue;
        const slot = primitives.slotOf(member);
        if ((distance === bestDistance && slot > bestSlot) || !primitives.isAlive(member)) continue;
        if (accept !== undefined && !accept(primitives.neighbourOf(member))) continue;
        best = member;
        bestDistance = distance;
        bestSlot = slot;
      }
      primitives.release(list);
      if (best >= 0 || !(reach < radius)) return best;
      seen = reach * reach;
      step *= 2;
    }
  };

  return { boxSpan, ballSpan, nearest };
});
