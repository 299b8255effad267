import { Tiered, template } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { RowCopy } from '../fields/kind.js';
import type { AnyComponent } from '../schema/types.js';
import { makeRowCopy, pairColumns } from './copy-rows.js';
import type { Table } from './table.js';

/** Which end of a copy is given as a list of rows. An end that is not listed is consecutive rows. */
export type ListedEnd = 'source' | 'target' | 'both';

/** Copies `count` rows. `from` and `to` are added to the rows of the source and of the target. */
type ListCopy = (sources: Int32Array, targets: Int32Array, count: number, from: number, to: number) => void;

/** Copies lists of rows from one table to another, or within one table to rows that are no higher. */
export type ListCopier = Tiered<ListCopy>;

const bindListCopy = /* @__PURE__ */ template(function (copyRow: RowCopy, listed: ListedEnd): ListCopy {
  return (sources, targets, count, from, to) => {
    for (let index = 0; index < count; index++) {
      copyRow(
        from + (listed === 'target' ? index : sources[index]),
        to + (listed === 'source' ? index : targets[index]),
      );
    }
  };
});

/** A copier for components that have fields, or else for all columns of two tables that are alike. */
export function makeListCopier(
  specialiser: Specialiser,
  source: Table,
  target: Table,
  listed: ListedEnd,
  components?: readonly AnyComponent[],
): ListCopier {
  const pairs = pairColumns(source, target, components);
  return new Tiered(specialiser, [source, target], (copy) =>
    copy(bindListCopy)(makeRowCopy(pairs, copy)!, listed),
  );
}
