import type { AnyComponent } from '@ordo-ecs/archetype';
import { makeRowCopy, pairColumns } from '@ordo-ecs/archetype/internal';
import type { Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { Tiered } from '@ordo-ecs/codegen';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { CellGrid } from '../grid/grid.js';
import { CELL_LIMIT } from '../grid/layout.js';
import { bindScatter, bindTally } from '../grid/sort-loops.js';
import type { SortPass } from '../grid/sort-loops.js';
import type { Setup } from './setup.js';

/** The passes over one archetype or sparse set. Each is absent if the table has nothing for it. */
export interface Passes {
  /** The sum of the versions of the source and the target whose arrays they hold. */
  readonly version: number;
  readonly tally: Tiered<SortPass> | undefined;
  readonly scatter: Tiered<SortPass> | undefined;
}

/** The tables do not know of the passes, because then they would keep an index that has been dropped. */
export function makePasses(
  specialiser: Specialiser,
  setup: Setup,
  grid: CellGrid,
  source: Table,
  target: Table,
): Passes {
  const { layout, cells, starts, places, coordinates } = grid;
  const isHeld = (component: AnyComponent) => source.members.has(component);
  const pairs = pairColumns(source, target, [...target.members.keys()].filter(isHeld));
  const position = source.columnsOf(setup.position);
  const [xs, ys, zs = null] = setup.axes.map(({ index }) => (position?.[index].data ?? null) as TypedColumn);
  const [sortedX, sortedY, sortedZ = null] = coordinates;
  return {
    version: source.version + target.version,
    tally:
      position &&
      new Tiered(specialiser, [], (copy) => copy(bindTally)(layout, CELL_LIMIT, cells, starts, xs, ys, zs)),
    scatter:
      pairs.length === 0
        ? undefined
        : new Tiered(specialiser, [], (copy) =>
            copy(bindScatter)(makeRowCopy(pairs, copy)!, places, sortedX, sortedY, sortedZ, xs, ys, zs),
          ),
  };
}
