// The grids that one would tune by hand for a peer: a counting sort of a bounded world into packed copies.
// A member is known by its place in the sorted order. An empty border of cells saves most checks at the edges.
// A program makes at most one grid of each kind, so V8 treats its arrays and sizes as constants.
import type { Column, Ids } from './indexed.js';

interface GridOptions {
  readonly x: Column;
  readonly y: Column;
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** The most members. */
  readonly capacity: number;
}

type Members = (system: (members: Ids) => void) => void;

const lineCount = (length: number, cell: number) => Math.floor(length / cell) + 3;
const integers = (arrays: number, length: number) =>
  Array.from({ length: arrays }, () => new Int32Array(length));
const floats = (arrays: number, length: number) =>
  Array.from({ length: arrays }, () => new Float32Array(length));

/** Turns each cell's count into its end. Placing the members then counts it down to its start. */
function accumulate(counts: Int32Array): void {
  for (let home = 0, end = 0; home < counts.length; home++) counts[home] = end += counts[home];
}

/** Finds each pair that is at most one `cell` apart, once. With `z`, the world is as deep as it is high. */
export function pairGrid({ x, y, z, width, height, cell, capacity }: GridOptions & { readonly z?: Column }) {
  const scale = 1 / cell;
  const columns = lineCount(width, cell);
  const layer = columns * lineCount(height, cell);
  const starts = new Int32Array(layer * (z ? lineCount(height, cell) : 1) + 1);
  const [arrivals, homes, ids, cells, found] = integers(5, capacity);
  const [xs, ys, zs] = floats(3, capacity);
  const lineOf = (coordinate: number) => ((coordinate * scale) | 0) + 1;
  let arrived = 0;

  function tally(members: Ids): void {
    let at = arrived;
    for (let i = 0, count = members.length; i < count; i++) {
      const e = members[i];
      const home = lineOf(x[e]) + lineOf(y[e]) * columns + (z ? lineOf(z[e]) * layer : 0);
      starts[home]++;
      arrivals[at] = e;
      homes[at++] = home;
    }
    arrived = at;
  }

  /** Returns the number of members. */
  function sort(members: Members): number {
    starts.fill(0);
    arrived = 0;
    members(tally);
    accumulate(starts);
    for (let i = arrived - 1; i >= 0; i--) {
      const e = arrivals[i];
      const place = --starts[homes[i]];
      ids[place] = e;
      cells[place] = homes[i];
      xs[place] = x[e];
      ys[place] = y[e];
      if (z) zs[place] = z[e];
    }
    return arrived;
  }

  // It writes every candidate and counts only the hits, as a branch here would often be mispredicted.
  function listRun(i: number, from: number, to: number, count: number): number {
    const px = xs[i];
    const py = ys[i];
    const pz = z ? zs[i] : 0;
    for (let j = from; j < to; j++) {
      const dx = xs[j] - px;
      const dy = ys[j] - py;
      const dz = z ? zs[j] - pz : 0;
      found[count] = j;
      count += +((z ? dx * dx + dy * dy + dz * dz : dx * dx + dy * dy) <= cell * cell);
    }
    return count;
  }

  /** Puts the member's later partners in `found`, and returns how many there are. */
  function listLater(i: number): number {
    const home = cells[i];
    let count = listRun(i, i + 1, starts[home + 2], 0);
    count = listRun(i, starts[home + columns - 1], starts[home + columns + 2], count);
    if (!z) return count;
    for (let above = home + layer - columns; above <= home + layer + columns; above += columns)
      count = listRun(i, starts[above - 1], starts[above + 2], count);
    return count;
  }

  return { ids, xs, ys, zs, found, sort, listLater };
}

/** Finds the members of one team near a point. `team` is 0 or 1, and each has cells of its own. */
export function targetGrid({
  x,
  y,
  team,
  width,
  height,
  cell,
  capacity,
}: GridOptions & { readonly team?: Column }) {
  const scale = 1 / cell;
  const columns = lineCount(width, cell);
  const rows = lineCount(height, cell);
  const layer = columns * rows;
  const starts = new Int32Array(layer * (team ? 2 : 1) + 1);
  const [arrivals, homes, ids, found] = integers(4, capacity);
  const [xs, ys] = floats(2, capacity);
  const lineOf = (coordinate: number) => ((coordinate * scale) | 0) + 1;
  let arrived = 0;

  function tally(members: Ids): void {
    let at = arrived;
    for (let i = 0, count = members.length; i < count; i++) {
      const e = members[i];
      const home = lineOf(x[e]) + lineOf(y[e]) * columns + (team ? team[e] * layer : 0);
      starts[home]++;
      arrivals[at] = e;
      homes[at++] = home;
    }
    arrived = at;
  }

  function sort(members: Members): void {
    starts.fill(0);
    arrived = 0;
    members(tally);
    accumulate(starts);
    for (let i = arrived - 1; i >= 0; i--) {
      const e = arrivals[i];
      const place = --starts[homes[i]];
      ids[place] = e;
      xs[place] = x[e];
      ys[place] = y[e];
    }
  }

  /** The nearest within the radius, or -1. */
  function nearest(px: number, py: number, radius: number, side: number): number {
    const left = Math.max(lineOf(px - radius), 0) + side * layer;
    const right = Math.min(lineOf(px + radius), columns - 1) + side * layer + 1;
    const last = Math.min(lineOf(py + radius), rows - 1);
    let best = -1;
    let least = radius * radius;
    for (let row = Math.max(lineOf(py - radius), 0); row <= last; row++) {
      for (let j = starts[row * columns + left], end = starts[row * columns + right]; j < end; j++) {
        const dx = xs[j] - px;
        const dy = ys[j] - py;
        const squared = dx * dx + dy * dy;
        if (squared > least) continue;
        least = squared;
        best = j;
      }
    }
    return best;
  }

  /** Puts the ids of all within the radius in `found`, and returns how many there are. */
  function within(px: number, py: number, radius: number, side: number): number {
    const left = Math.max(lineOf(px - radius), 0) + side * layer;
    const right = Math.min(lineOf(px + radius), columns - 1) + side * layer + 1;
    const last = Math.min(lineOf(py + radius), rows - 1);
    let count = 0;
    for (let row = Math.max(lineOf(py - radius), 0); row <= last; row++) {
      for (let j = starts[row * columns + left], end = starts[row * columns + right]; j < end; j++) {
        found[count] = ids[j];
        count += +((xs[j] - px) ** 2 + (ys[j] - py) ** 2 <= radius * radius);
      }
    }
    return count;
  }

  return { ids, xs, ys, found, sort, nearest, within };
}
