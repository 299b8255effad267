import { fitTable, makeLayout } from './layout.js';
import { Survey } from './survey.js';

/** Compiled searches read four coordinates at once. */
const PADDING = 4;
const SMALLEST_TABLE = 4;
const MOST_REFINEMENTS = 3;

function tableSizeFor(count: number): number {
  return 1 << (32 - Math.clz32(Math.max(count, SMALLEST_TABLE) - 1));
}

/**
 * The arrays of a counting sort by cell, and within a cell by slot. Nothing depends on an earlier sort.
 *
 * ```text
 * starts        | 0      | 2 | 2   | …  | starts[size] |     where each cell's members start
 * coordinates   | cell 0 | cell 2  | …  | not finite   | padding
 * ```
 */
export class CellGrid {
  readonly layout = makeLayout();
  readonly survey = new Survey();
  /** By axis. */
  readonly coordinates: Float64Array<ArrayBuffer>[] = [];
  /** Its first `layout.size + 1` elements are in use. */
  starts = new Int32Array(0);
  /** Each listed member's cell, which is `layout.size` if its position is not finite, and its place in the sort. */
  cells = new Int32Array(0);
  places = new Int32Array(0);
  private refinementsLeft = 0;
  private readonly dimensions: number;
  private readonly hint: number | undefined;

  constructor(dimensions: number, hint: number | undefined) {
    this.dimensions = dimensions;
    this.hint = hint;
  }

  /** Replaces every array. */
  reserve(capacity: number): void {
    for (let axis = 0; axis < this.dimensions; axis++)
      this.coordinates[axis] = new Float64Array(capacity + PADDING);
    this.starts = new Int32Array(tableSizeFor(capacity) + 3);
    this.places = new Int32Array(capacity);
    this.cells = new Int32Array(capacity);
  }

  /** Chooses the cells for this many members, from the survey's sample. */
  plan(count: number): void {
    const { layout, survey, hint } = this;
    for (let axis = 0; axis < this.dimensions; axis++) survey.measure(axis, count);
    layout.size = tableSizeFor(count);
    survey.chooseHeight(layout, count, hint);
    this.refinementsLeft = hint === undefined ? MOST_REFINEMENTS : 0;
  }

  /** Starts a sort. */
  clear(): void {
    const { layout } = this;
    fitTable(layout, this.survey.extents);
    layout.minX = layout.minY = layout.minZ = Infinity;
    layout.maxX = layout.maxY = layout.maxZ = -Infinity;
    this.starts.fill(0, 0, layout.size + 3);
  }

  /** Returns `true` if the members turn out to be clustered, and must be sorted again into smaller cells. */
  refine(order: Int32Array): boolean {
    const { layout, starts, cells, coordinates } = this;
    return this.refinementsLeft-- > 0 && this.survey.refine(layout, starts, cells, order, coordinates);
  }
}
