// What most programs use to find neighbours in two dimensions.
import KDBush from 'kdbush';
import type { Column, Ids } from './indexed.js';

/** Indexes the members, and returns the function that lists those within the radius of a point. */
export type Finder = (
  members: Ids,
  x: Column,
  y: Column,
  radius: number,
) => (px: number, py: number) => number[];

export const tree: Finder = (members, x, y, radius) => {
  const index = new KDBush(members.length, 16, Float32Array);
  for (let i = 0; i < members.length; i++) index.add(x[members[i]], y[members[i]]);
  index.finish();
  return (px, py) => {
    const found = index.within(px, py, radius);
    for (let i = 0; i < found.length; i++) found[i] = members[found[i]];
    return found;
  };
};

/** More than any scene has columns of cells. */
const ROW = 4096;

export const mapOfCells: Finder = (members, x, y, radius) => {
  const keyOf = (px: number, py: number) => Math.floor(px / radius) + Math.floor(py / radius) * ROW;
  const cells = new Map<number, number[]>();
  for (let i = 0; i < members.length; i++) {
    const key = keyOf(x[members[i]], y[members[i]]);
    const cell = cells.get(key);
    if (cell) cell.push(members[i]);
    else cells.set(key, [members[i]]);
  }
  return (px, py) => {
    const home = keyOf(px, py);
    const found: number[] = [];
    for (let row = home - ROW; row <= home + ROW; row += ROW) {
      for (let key = row - 1; key <= row + 1; key++) {
        const cell = cells.get(key);
        if (!cell) continue;
        for (const e of cell) {
          const dx = x[e] - px;
          const dy = y[e] - py;
          if (dx * dx + dy * dy <= radius * radius) found.push(e);
        }
      }
    }
    return found;
  };
};
