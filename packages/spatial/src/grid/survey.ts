// Estimates from a sample of the members. They use only exactly rounded arithmetic, so every engine gets the same grid.
// Fractions travel in typed arrays, because passing or returning one allocates.
import type { CellLayout } from './layout.js';

const SAMPLES = 64;
/** The members that a square or cube of one strip's height should hold. */
const MEMBERS_PER_SQUARE = 6;
/** A square with more is measured. */
const CROWDED = 4 * MEMBERS_PER_SQUARE;
/** About how many members a search tests when the cells suit it. */
const USUAL_TESTS = 20;
/** How many of a crowded square's members are looked at. */
const PROBES = 8;
/** A gap between samples counts for at most this many usual ones. The rest of it is empty space. */
const WIDEST_GAP = 8;
/** Lengths stay within this and its inverse, so that scales are finite. */
const LONGEST = 1e290;

export class Survey {
  /** By axis: the length that the members fill, without outliers and empty space. */
  readonly extents = new Float64Array(3);
  /** By axis: the coordinates of the members at the `samplePlace`s, which `measure` uses up. */
  readonly samples = [0, 1, 2].map(() => new Float64Array(SAMPLES));
  private readonly gaps = new Float64Array(SAMPLES);
  private readonly heights = new Float64Array(SAMPLES);
  private readonly box = new Float64Array(3);

  /** Finds the extent of one axis, of `count` members. */
  measure(axis: number, count: number): void {
    const { gaps } = this;
    const samples = this.samples[axis];
    let taken = 0;
    for (let index = 0; index < sampleCount(count); index++) {
      if (Number.isFinite(samples[index])) samples[taken++] = samples[index];
    }
    samples.fill(Infinity, taken).sort();
    const trimmed = taken >> 5;
    let gapCount = 0;
    for (let index = trimmed + 1; index < taken - trimmed; index++) {
      if (samples[index] > samples[index - 1]) gaps[gapCount++] = samples[index] - samples[index - 1];
    }
    gaps.fill(Infinity, gapCount).sort();
    let filled = 0;
    for (let index = 0; index < gapCount; index++) {
      filled += Math.min(gaps[index], WIDEST_GAP * gaps[gapCount >> 1]);
    }
    // Members reach further than the sample does. A few that are further still wrap around, which costs little.
    this.extents[axis] = Math.min(1.2 * filled, LONGEST);
  }

  /** Sets the height that suits members which are spread evenly over the extents, or else `hint`. */
  chooseHeight(layout: CellLayout, count: number, hint: number | undefined): void {
    const { heights } = this;
    if (hint !== undefined) heights[0] = hint;
    else solveHeight(this.extents, count, heights, 0);
    layout.height = Math.min(Math.max(heights[0] || 1, 1 / LONGEST), LONGEST);
  }

  /** Lowers the height to suit the sorted members that are in crowded squares, if that pays. Returns whether it has. */
  refine(
    layout: CellLayout,
    starts: Int32Array,
    cells: Int32Array,
    order: Int32Array,
    coordinates: readonly Float64Array[],
  ): boolean {
    const { heights, box } = this;
    const { size, height } = layout;
    const count = starts[size];
    if (count < SAMPLES) return false;
    const width = Math.min(Math.round(height * layout.scaleX), size);
    let crowded = 0;
    let crowding = 0;
    let roomy = 0;
    for (let index = 0; index < SAMPLES; index++) {
      const cell = cells[order[samplePlace(index, count)]];
      const first = Math.max(Math.min(cell - (width >> 1), size - width), 0);
      const start = starts[first];
      const members = starts[first + width] - start;
      if (members <= CROWDED) {
        roomy++;
        continue;
      }
      for (let axis = 0; axis < coordinates.length; axis++) {
        let least = Infinity;
        let greatest = -Infinity;
        for (let probe = 0; probe < PROBES; probe++) {
          const value = coordinates[axis][start + pick(probe, PROBES, members)];
          least = Math.min(least, value);
          greatest = Math.max(greatest, value);
        }
        box[axis] = Math.min(1.25 * (greatest - least), height);
      }
      solveHeight(box, members, heights, crowded);
      // No height can part members that are at one place.
      if (heights[crowded] === 0) continue;
      crowded++;
      crowding += members;
    }
    const refined = heights.fill(Infinity, crowded).sort()[crowded >> 1];
    if (refined > 0.7 * height) return false;
    // The radius is not known. If it suits the crowds, these cells waste tests. If it suits the rest, smaller cells would,
    // because the table would wrap under each search. So choose the cells that lose less when they are the wrong ones.
    const tests = USUAL_TESTS + crowding / SAMPLES;
    const wrapped = Math.min(USUAL_TESTS * (height / refined) * (height / refined), count);
    if (tests / USUAL_TESTS <= 1 + ((roomy / SAMPLES) * wrapped) / tests) return false;
    layout.height = Math.max(refined, 1 / LONGEST);
    return true;
  }
}

export function sampleCount(count: number): number {
  return Math.min(count, SAMPLES);
}

/** Where one of the sample is among `count` members. */
export function samplePlace(index: number, count: number): number {
  return pick(index, sampleCount(count), count);
}

/** One of `count` places in each of `parts` equal ranges. An even step would keep in time with a lattice. */
function pick(part: number, parts: number, count: number): number {
  const start = ((part * count) / parts) | 0;
  const end = (((part + 1) * count) / parts) | 0;
  return start + ((Math.imul(part + 1, 0x9e3779b1) >>> 8) % (end - start));
}

/** Writes the height at which a box of `count` members has the right number in each square. It is 0 for a point. */
function solveHeight(box: Float64Array, count: number, out: Float64Array, at: number): void {
  const squares = count / MEMBERS_PER_SQUARE;
  let height = Math.max(box[0], box[1], box[2]);
  for (let step = 0.25; step < 0.99 && height > 1 / LONGEST;) {
    const next = height * step;
    const made = Math.max(box[0] / next, 1) * Math.max(box[1] / next, 1) * Math.max(box[2] / next, 1);
    if (made <= squares) height = next;
    else step = Math.sqrt(step);
  }
  out[at] = height;
}
