import { type Archetype, IntBuffer, type Store, type TypedColumn } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { Selection } from '@ordo-ecs/query/internal';
import type { CellLayout } from '@ordo-ecs/spatial/internal';
import { type Grid, type Node, type Place, SEARCH_INTEGERS } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import type { ListSource } from './visits.js';

/** A smaller index stays in the processor's cache, whatever the order of the searches (cliff_members). */
const FEWEST_MEMBERS = 40_000;
/** With fewer rows than one for so many members, one search finds little that another has loaded. */
const MEMBERS_PER_ROW = 8;
/** Rows are sorted into this many stretches of the grid's table. */
const STRETCHES = 256;

/** Finds each row's stretch, and counts it in `starts[stretch + 1]`. Only speed depends on it, so it is rough. */
// prettier-ignore
const bindTally = /* @__PURE__ */ template(function (layout: CellLayout, starts: Int32Array, slotMask: number) {
  return ({ entities, end }: Archetype, xs: TypedColumn, ys: TypedColumn, zs: TypedColumn | null, out: Int32Array, at: number) => {
    const { scaleX, scaleY, scaleZ, strideY, strideZ, size } = layout;
    const shift = Math.clz32(starts.length - 1) - Math.clz32(size);
    for (let row = 0; row < end; row++) {
      if ((entities[row] & ~slotMask) === 0) continue;
      const plane = zs === null ? 0 : Math.imul(zs[row] * scaleZ, strideZ);
      const cell = ((xs[row] * scaleX) | 0) + Math.imul(ys[row] * scaleY, strideY) + plane;
      starts[(out[at++] = (cell & (size - 1)) >> shift) + 1]++;
    }
  };
});

/** The entity's own packed field that a coordinate comes from. */
function sourceOf(coordinate: Node): Place | undefined {
  const nodes = new Set([coordinate]);
  for (const node of nodes) {
    const isOwn = node.op === 'load' && node.operands.length === 0;
    if (isOwn && !node.data.owner.isSparse && node.data.stride === 1) return node.data;
    for (const operand of node.operands) nodes.add(operand);
  }
  return undefined;
}

/** Lists the rows that search a large index so that those near each other come together. */
export class CellOrder implements ListSource {
  count = 0;
  private readonly store: Store;
  private readonly selection: Selection;
  private readonly grid: Grid;
  private readonly axes: readonly Place[];
  private readonly starts = new Int32Array(STRETCHES + 1);
  private readonly stretches = new IntBuffer();
  private tally: ReturnType<typeof bindTally.shared> | undefined = undefined;

  constructor(store: Store, selection: Selection, grid: Grid, axes: readonly Place[]) {
    this.store = store;
    this.selection = selection;
    this.grid = grid;
    this.axes = axes;
  }

  /** Gives itself if this run would gain by it, and has a point for every row. */
  readonly choose = (): ListSource | undefined => {
    const members = this.grid.coordinates[0].length();
    if (members < FEWEST_MEMBERS) return undefined;
    const archetypes = this.selection.archetypes();
    this.count = 0;
    for (let index = 0; index < archetypes.length; index++) {
      for (let axis = 0; axis < this.axes.length; axis++)
        if (!this.column(archetypes[index], axis)) return undefined;
      this.count += archetypes[index].count;
    }
    const searchers = Math.min(this.count, this.selection.filter?.rarest()?.count ?? this.count);
    return searchers * MEMBERS_PER_ROW >= members ? this : undefined;
  };

  list(out: Int32Array): void {
    const { starts, store } = this;
    const { slotMask } = store.pool;
    const archetypes = this.selection.archetypes();
    const stretches = this.stretches.reserve(this.count);
    const tally = (this.tally ??= store.specialiser.copy(bindTally)(this.grid.layout, starts, slotMask));
    starts.fill(0);
    for (let index = 0, at = 0; index < archetypes.length; at += archetypes[index++].count) {
      const archetype = archetypes[index];
      const zs = this.axes.length > 2 ? this.column(archetype, 2)! : null;
      tally(archetype, this.column(archetype, 0)!, this.column(archetype, 1)!, zs, stretches, at);
    }
    for (let stretch = 1; stretch < STRETCHES; stretch++) starts[stretch] += starts[stretch - 1];
    for (let index = 0, at = 0; index < archetypes.length; index++) {
      const { entities, end } = archetypes[index];
      for (let row = 0; row < end; row++)
        if ((entities[row] & ~slotMask) !== 0) out[starts[stretches[at++]]++] = entities[row];
    }
  }

  private column(archetype: Archetype, axis: number): TypedColumn | undefined {
    const { owner, field } = this.axes[axis];
    return archetype.columnsOf(owner.component)?.[field].data as TypedColumn | undefined;
  }
}

/** The order for a callback whose first search is round a point that comes from the entity's own fields. */
export function cellOrderOf(store: Store, selection: Selection, { nodes }: Plan): CellOrder | undefined {
  const search = nodes.find((node) => node.op === 'search');
  if (search === undefined) return undefined;
  const { grid } = search.data;
  const axes = grid.coordinates.map((_, axis) => sourceOf(search.operands[SEARCH_INTEGERS + axis]));
  return axes.every((place) => place !== undefined) ? new CellOrder(store, selection, grid, axes) : undefined;
}
