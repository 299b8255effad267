// The logic of searches. Plain searches run this template, and the compiler traces its text for four rows at once.
// So it keeps to what the compiler can trace, and chooses with `?:` rather than branching.
import { template } from '@ordo-ecs/codegen';
import type { CellLayout } from './layout.js';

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
  layout: CellLayout, isSolid: boolean, primitives: Primitives<List, Neighbour>,
) {
  // Short names make short bytecode, and V8 inlines only so much of it (`boids_sparse`).
  const { floor, imul, max, min } = Math;
  // The limit is CELL_LIMIT, which a template cannot name.
  const limit = (scaled: number) => min(max(scaled, -1125899906842624), 1125899906842624);
  const finite = (value: number) => min(max(value, -1.7976931348623157e308), 1.7976931348623157e308);

  /** Strips that would meet in the wrapped table become one run, and planes that would meet one series of strips. */
  const wrap = (start: number, length: number, stripsY: number, stripsZ: number): Span => {
    const { size, strideY, strideZ } = layout;
    // This is rare, and compiled code skips all that is inside one test.
    if (length >= strideY || stripsY >= ((strideZ / strideY) | 0) || stripsZ > ((size / strideZ) | 0)) {
      stripsZ = min(stripsZ, (size / strideZ) | 0);
      if (stripsY * strideY + max(length - strideY, 0) > strideZ) {
        stripsY = min(stripsY + (((stripsZ - 1) * strideZ) / strideY), size / strideY) | 0;
        stripsZ = 1;
      }
      if (length > strideY) {
        length = min(length + (stripsY - 1) * strideY, size) | 0;
        stripsY = 1;
      }
      if (length * stripsY * stripsZ >= size) {
        start = 0;
        length = size;
        stripsY = stripsZ = 1;
      }
    }
    return { start: start & (size - 1), length, stripsY, stripsZ };
  };

  const boxSpan = (x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): Span => {
    const { size, minX, minY, minZ, maxX, maxY, maxZ, scaleX, scaleY, scaleZ } = layout;
    const isAll = x0 <= minX && x1 >= maxX && y0 <= minY && y1 >= maxY && (!isSolid || (z0 <= minZ && z1 >= maxZ));
    const cx = floor(limit(max(x0, minX) * scaleX));
    const cy = floor(limit(max(y0, minY) * scaleY));
    const cz = isSolid ? floor(limit(max(z0, minZ) * scaleZ)) : 0;
    const length = floor(limit(min(x1, maxX) * scaleX)) - cx + 1;
    const stripsY = floor(limit(min(y1, maxY) * scaleY)) - cy + 1;
    const stripsZ = isSolid ? floor(limit(min(z1, maxZ) * scaleZ)) - cz + 1 : 1;
    // This is 0 for a box that misses every member, and for NaN.
    const most = length > 0 && stripsY > 0 && stripsZ > 0 ? size : 0;
    const start = (cx + imul(cy, layout.strideY) + imul(cz, layout.strideZ)) | 0;
    return wrap(start, most > 0 && isAll ? size : clamp(length, most), clamp(stripsY, most), clamp(stripsZ, most));
  };
  const clamp = (count: number, most: number) => min(max(count, 0), most) | 0;

  const ballSpan = (x: number, y: number, z: number, radius: number): Span => {
    // The exact test rounds, and its squares underflow, so it passes members that are a little further off.
    const wide = radius * radius === Infinity ? Infinity : radius * 1.000000001 + 1e-150;
    const reach = radius >= 0 ? wide : NaN;
    // An infinite point is within an infinite radius of everything, but Infinity - Infinity is NaN.
    const px = finite(x);
    const py = finite(y);
    const pz = isSolid ? finite(z) : 0;
    return boxSpan(px - reach, py - reach, pz - reach, px + reach, py + reach, pz + reach);
  };

  /** Gives a member's number, or -1. Each round reaches further, and looks only at what the last did not reach. */
  const nearest = (
    x: number, y: number, z: number, radius: number, accept: ((neighbour: Neighbour) => unknown) | undefined,
  ): number => {
    const gapZ = isSolid ? max(layout.minZ - z, z - layout.maxZ) : 0;
    const gap = max(layout.minX - x, x - layout.maxX, layout.minY - y, y - layout.maxY, gapZ, 0);
    let step = 0.6 * layout.height + gap / 64;
    let seen = -1;
    let best = -1;
    let bestDistance = Infinity;
    let bestSlot = 1 << 30;
    for (;;) {
      const wanted = min(gap + step, radius);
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
      step *= 3;
    }
  };

  return { boxSpan, ballSpan, nearest };
});
