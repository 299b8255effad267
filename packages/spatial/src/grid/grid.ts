import { CELL_LIMIT, fitTable, makeLayout } from './layout.js';
import { Survey } from './survey.js';

/** Compiled searches read four coordinates at once. */
const PADDING = 4;
const SMALLEST_TABLE = 4;
const MOST_REFINEMENTS = 3;

function tableSizeFor(count: number): number {
  return 1 << (32 - Math.clz32(Math.max(count, SMALLEST_TABLE) - 1));
}

/**
 * Sorts points by cell, and within a cell by the order in which they were staged. Nothing depends on an earlier sort.
 *
 * ```text
 * starts        | 0      | 2 | 2   | …  | starts[size] |     where each cell's points start
 * coordinates   | cell 0 | cell 2  | …  | not finite   | padding
 * ```
 */
export class Grid {
  readonly layout = makeLayout();
  /** By axis: the points to sort. */
  readonly staged: Float64Array[];
  /** By axis: the sorted points. */
  readonly coordinates: Float64Array[];
  /** Its first `layout.size + 1` elements are in use. */
  starts = new Int32Array(0);
  /** Where each staged point went. */
  places = new Int32Array(0);
  private cells = new Int32Array(0);
  private readonly bounds = new Float64Array(6);
  private readonly survey = new Survey();
  private readonly hint: number | undefined;

  constructor(dimensions: number, hint: number | undefined) {
    this.staged = Array.from({ length: dimensions }, () => new Float64Array(0));
    this.coordinates = [...this.staged];
    this.hint = hint;
    this.reserve(0);
  }

  /** Replaces every array. */
  reserve(capacity: number): void {
    for (let axis = 0; axis < this.staged.length; axis++) {
      this.staged[axis] = new Float64Array(capacity);
      this.coordinates[axis] = new Float64Array(capacity + PADDING);
    }
    this.starts = new Int32Array(tableSizeFor(capacity) + 3);
    this.places = new Int32Array(capacity);
    this.cells = new Int32Array(capacity);
  }

  sort(count: number): void {
    const { layout, survey, staged, hint } = this;
    this.findBounds(count);
    for (let axis = 0; axis < staged.length; axis++) survey.measure(axis, staged[axis], count, this.bounds);
    layout.size = tableSizeFor(count);
    survey.chooseHeight(layout, count, hint);
    let refinements = hint === undefined ? MOST_REFINEMENTS : 0;
    do {
      fitTable(layout, survey.extents);
      this.countCells(count);
      this.place(count);
    } while (refinements-- > 0 && survey.refine(layout, this.starts, this.cells, this.coordinates));
  }

  private findBounds(count: number): void {
    const { staged, bounds, layout } = this;
    for (let axis = 0; axis < staged.length; axis++) {
      const values = staged[axis];
      let least = Infinity;
      let greatest = -Infinity;
      for (let index = 0; index < count; index++) {
        const value = values[index];
        if (value < least && value > -Infinity) least = value;
        if (value > greatest && value < Infinity) greatest = value;
      }
      bounds[axis] = least;
      bounds[axis + 3] = greatest;
    }
    layout.minX = bounds[0];
    layout.minY = bounds[1];
    layout.minZ = bounds[2];
    layout.maxX = bounds[3];
    layout.maxY = bounds[4];
    layout.maxZ = bounds[5];
  }

  /** Finds each point's cell, and leaves in `starts[cell + 1]` where that cell starts. Cell `size` is for the not finite. */
  private countCells(count: number): void {
    const { staged, cells, starts } = this;
    const { scaleX, scaleY, scaleZ, strideY, strideZ, size } = this.layout;
    const isSolid = staged.length === 3;
    const xs = staged[0];
    const ys = staged[1];
    const zs = staged[staged.length - 1];
    starts.fill(0, 0, size + 3);
    for (let index = 0; index < count; index++) {
      const x = xs[index] * scaleX;
      const y = ys[index] * scaleY;
      const z = isSolid ? zs[index] * scaleZ : 0;
      const cell =
        Math.abs(x) + Math.abs(y) + Math.abs(z) < CELL_LIMIT
          ? cellAt(x, y, z, strideY, strideZ) & (size - 1)
          : this.farCell(index);
      cells[index] = cell;
      starts[cell + 2]++;
    }
    for (let cell = 2, sum = 0; cell < size + 2; cell++) starts[cell] = sum = (sum + starts[cell]) | 0;
  }

  private farCell(index: number): number {
    const { staged } = this;
    const { scaleX, scaleY, scaleZ, strideY, strideZ, size } = this.layout;
    const x = staged[0][index];
    const y = staged[1][index];
    const z = staged.length === 3 ? staged[2][index] : 0;
    if (x - x + (y - y) + (z - z) !== 0) return size;
    return cellAt(limit(x * scaleX), limit(y * scaleY), limit(z * scaleZ), strideY, strideZ) & (size - 1);
  }

  /** Each cell's mark moves on to its end, which is the start of the next. */
  private place(count: number): void {
    const { cells, starts, places, staged, coordinates } = this;
    for (let index = 0; index < count; index++) places[index] = starts[cells[index] + 1]++;
    for (let axis = 0; axis < staged.length; axis++) {
      const source = staged[axis];
      const target = coordinates[axis];
      for (let index = 0; index < count; index++) target[places[index]] = source[index];
    }
  }
}

function cellAt(x: number, y: number, z: number, strideY: number, strideZ: number): number {
  return (Math.floor(x) | 0) + Math.imul(Math.floor(y), strideY) + Math.imul(Math.floor(z), strideZ);
}

function limit(scaled: number): number {
  return Math.min(Math.max(scaled, -CELL_LIMIT), CELL_LIMIT);
}
