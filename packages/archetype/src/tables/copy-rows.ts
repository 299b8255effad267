import { template } from '@ordo-ecs/codegen';
import type { Copy } from '@ordo-ecs/codegen';
import type { ColumnData, RowCopy } from '../fields/kind.js';
import type { AnyComponent } from '../schema/types.js';
import type { Column } from './column.js';
import type { Table } from './table.js';

export type ColumnPair = readonly [source: Column, target: Column];

const LANES = 8;

/** A template. `s0` is the first source column, `t0` its target, and so on; `rest` copies any further columns. */
// prettier-ignore
const bindRowCopy = /* @__PURE__ */ template(function (
  rest: RowCopy | null, laneCount: number,
  s0: ColumnData, t0: ColumnData, s1: ColumnData, t1: ColumnData, s2: ColumnData, t2: ColumnData,
  s3: ColumnData, t3: ColumnData, s4: ColumnData, t4: ColumnData, s5: ColumnData, t5: ColumnData,
  s6: ColumnData, t6: ColumnData, s7: ColumnData, t7: ColumnData,
): RowCopy {
  return (from, to) => {
    if (rest !== null) rest(from, to);
    t0[to] = s0[from];
    if (laneCount === 1) return;
    t1[to] = s1[from];
    if (laneCount === 2) return;
    t2[to] = s2[from];
    if (laneCount === 3) return;
    t3[to] = s3[from];
    if (laneCount === 4) return;
    t4[to] = s4[from];
    if (laneCount === 5) return;
    t5[to] = s5[from];
    if (laneCount === 6) return;
    t6[to] = s6[from];
    if (laneCount === 7) return;
    t7[to] = s7[from];
  };
});

/** Strings and objects stay out of `bindRowCopy`: a fifth array type would make its shared code megamorphic. */
function bindReferenceCopy(lanes: readonly ColumnData[]): RowCopy {
  return (from, to) => {
    for (let index = 0; index < lanes.length; index += 2) lanes[index + 1][to] = lanes[index][from];
  };
}

/** The copy of one row between the present arrays of these columns, or `null` if there are none. */
export function makeRowCopy(pairs: readonly ColumnPair[], copy: Copy): RowCopy | null {
  const lanesOf = (typed: boolean) =>
    pairs.flatMap(([{ width, stride, lane }, target]) =>
      stride === 1 && width > 0 === typed ? [lane, target.lane] : [],
    );
  const references = lanesOf(false);
  const lanes = lanesOf(true);
  let rowCopy = references.length > 0 ? bindReferenceCopy(references) : null;
  for (const [{ lane, stride, kind }, target] of pairs) {
    if (stride > 1) rowCopy = copy(kind.strided!.bindCopy)(rowCopy, lane, target.lane, stride);
  }
  while (lanes.length > 0) {
    const group = lanes.splice(0, 2 * LANES);
    rowCopy = (copy(bindRowCopy) as (...parameters: unknown[]) => RowCopy)(
      rowCopy,
      group.length / 2,
      ...group,
    );
  }
  return rowCopy;
}

/** Which column feeds which, for these components or else for all columns of two tables that are alike. */
export function pairColumns(
  source: Table,
  target: Table,
  components?: readonly AnyComponent[],
): ColumnPair[] {
  const list = (table: Table) =>
    components?.flatMap((component) => table.columnsOf(component)!) ?? table.layout;
  const targets = list(target);
  return list(source).map((column, index) => [column, targets[index]]);
}
