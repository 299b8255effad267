/**
 * How coordinates become cells. Cells are fine along x and coarse along y and z, so a search reads a few strips, each of
 * which is one run of the table:
 *
 * ```text
 * cx   = floor(x * scaleX), kept within ±CELL_LIMIT; cy and cz likewise
 * cell = (cx + cy * strideY + cz * strideZ) & (size - 1)
 * ```
 *
 * The strides and the size are powers of two, so the table wraps in every direction and a world needs no bounds.
 */
export interface CellLayout {
  scaleX: number;
  scaleY: number;
  scaleZ: number;
  strideY: number;
  strideZ: number;
  size: number;
  /** The box around the members that are in a cell. Each minimum is above its maximum if there are none. */
  minX: number;
  minY: number;
  minZ: number;
  maxX: number;
  maxY: number;
  maxZ: number;
  /** The height of a strip. */
  height: number;
}

/** Sums of cell numbers are exact up to here. */
export const CELL_LIMIT = 2 ** 50;

/** How many cells lie along x in one strip's height: at least, and at most where the table has room. */
const COARSEST = 3;
const FINEST = 12;
/** Cells grow by up to this much, if that saves the table from wrapping. */
const STRETCH = 1.5;

export function makeLayout(): CellLayout {
  // prettier-ignore
  return {
    scaleX: NaN, scaleY: NaN, scaleZ: NaN, strideY: 1, strideZ: 1, size: 1,
    minX: NaN, minY: NaN, minZ: NaN, maxX: NaN, maxY: NaN, maxZ: NaN, height: NaN,
  };
}

/** Shares the table among the axes, for strips of the layout's height in a box of these extents. */
export function fitTable(layout: CellLayout, extents: Float64Array): void {
  const { size, height } = layout;
  // A box of n cells' width touches up to n + 1 of them.
  const wantedX = (COARSEST * extents[0]) / height + 1;
  const wantedY = extents[1] / height + 1;
  const wantedZ = extents[2] / height + 1;
  let periodX = 1;
  let periodY = 1;
  let periodZ = 1;
  while (periodX * periodY * periodZ < size) {
    const lackX = wantedX / periodX;
    const lackY = wantedY / periodY;
    const lackZ = wantedZ / periodZ;
    if (lackZ > 1 && lackZ > lackY && lackZ > lackX) periodZ *= 2;
    else if (lackY > 1 && lackY > lackX) periodY *= 2;
    else periodX *= 2;
  }
  layout.strideY = periodX;
  layout.strideZ = periodX * periodY;
  const fitX = (periodX - 1) / extents[0];
  const fitY = (periodY - 1) / extents[1];
  const fitZ = (periodZ - 1) / extents[2];
  const scale = 1 / height;
  layout.scaleX = fitX * STRETCH > COARSEST * scale ? Math.min(fitX, FINEST * scale) : COARSEST * scale;
  layout.scaleY = fitY * STRETCH > scale ? Math.min(fitY, scale) : scale;
  layout.scaleZ = fitZ * STRETCH > scale ? Math.min(fitZ, scale) : scale;
}
