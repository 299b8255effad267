import type { ColumnData } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';

/** How many columns one marker compares. */
export const MARKER_LANES = 4;

/** Sets a bit for each of the first `count` rows whose handle or bits differ from those known in its place. */
export type Marker = (count: number) => void;

/**
 * A template. `n0` is the first column as it is now, by row, `k0` the same as it is known, by place, and so on. In a
 * private copy they are constants, which the `poll` benchmarks gain most of their speed from. Marked rows are
 * confirmed elsewhere: a branch here that has never run makes the loop much slower. `pageOf` is `null` for a flat index.
 */
// prettier-ignore
export const bindMarker = /* @__PURE__ */ template(function (
  marks: Int32Array, entities: Int32Array, known: Int32Array, pageOf: Int32Array | null, places: Int32Array,
  slotMask: number, rowMask: number, lanes: number,
  n0: ColumnData, k0: ColumnData, n1: ColumnData, k1: ColumnData,
  n2: ColumnData, k2: ColumnData, n3: ColumnData, k3: ColumnData,
): Marker {
  return (count) => {
    for (let row = 0, end = count & rowMask; row < end; row++) {
      const entity = entities[row];
      const slot = entity & slotMask;
      const place = pageOf === null ? slot + 1 : places[(pageOf[slot >> 5] + (slot & 31)) | 0];
      if (
        entity !== known[place] ||
        (lanes > 0 && !Object.is(n0[row], k0[place])) ||
        (lanes > 1 && !Object.is(n1[row], k1[place])) ||
        (lanes > 2 && !Object.is(n2[row], k2[place])) ||
        (lanes > 3 && !Object.is(n3[row], k3[place]))
      ) {
        marks[row >> 5] |= 1 << row;
      }
    }
  };
});

/** A template for the marker of one array field. */
// prettier-ignore
export const bindArrayMarker = /* @__PURE__ */ template(function (
  marks: Int32Array, entities: Int32Array, pageOf: Int32Array, places: Int32Array,
  slotMask: number, stride: number, now: ColumnData, known: ColumnData,
): Marker {
  return (count) => {
    for (let row = 0; row < count; row++) {
      const from = row * stride;
      const to = places[pageOf[(entities[row] & slotMask) >> 5] + (entities[row] & 31)] * stride;
      let index = 0;
      while (index < stride && Object.is(now[from + index], known[to + index])) index++;
      if (index < stride) marks[row >> 5] |= 1 << row;
    }
  };
});
