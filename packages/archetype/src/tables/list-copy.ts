import { Tiered, template } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { AnyComponent } from '../schema/types.js';
import { makeRowCopy, pairColumns } from './copy-rows.js';
import type { RowCopy } from './copy-rows.js';
import type { Table } from './table.js';

/** Which end of a route the list of rows is for. The other end is consecutive rows. */
export type Listed = 'source' | 'target' | 'both';

/** Copies `count` rows. `from` and `to` are added to the rows of the source and of the target. */
type ListCopy = (list: Int32Array, count: number, from: number, to: number) => void;

/** Copies lists of rows from one table to another, or within one table to rows that are no higher. */
export type ListCopier = Tiered<ListCopy>;

/** A template. */
const bindListCopy = /* @__PURE__ */ template(function (copyRow: RowCopy, listed: Listed): ListCopy {
  return (list, count, from, to) => {
    for (let index = 0; index < count; index++) {
      const row = list[index];
      copyRow(from + (listed === 'target' ? index : row), to + (listed === 'source' ? index : row));
    }
  };
});

/** A route for components that have fields, or else for all columns of two tables that are alike. */
export function makeListCopier(
  specialiser: Specialiser,
  source: Table,
  target: Table,
  listed: Listed,
  components?: readonly AnyComponent[],
): ListCopier {
  const pairs = pairColumns(source, target, components);
  return new Tiered(specialiser, [source, target], (copy) =>
    copy(bindListCopy)(makeRowCopy(pairs, copy)!, listed),
  );
}
