import type { Store, Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { gather, type Slab, type SlabAllocator } from '@ordo-ecs/kernel/internal';
import { isPlace, type Item } from '../ir/node.js';
import type { ProgramLayout } from '../lowering/layout.js';

// A slab's work areas, which all compiled callbacks share. Hints are worth keeping from run to run.
export const HINTS = 0;
export const WORK = 1;

/** Something that programs need in the work area, which is laid out anew for each run. */
export interface Supply {
  /** Called when columns may have moved, with the slab that now has them if there is one. */
  bind?(slab: Slab | undefined): void;
  /** How many words it needs in this run, in which so many threads may each use an area. */
  measure(areas: number): number;
  /** Fills those words, from `at` on, and the parameters that lead to them. */
  lay(words: Int32Array, at: number, areas: number): void;
}

/** What stands for an item in a table: -1 for a component, or the address of a place. */
export function wordIn(table: Table, item: Item): number | undefined {
  const columns = table.columnsOf(isPlace(item) ? item.owner.component : item.component);
  if (columns === undefined || !isPlace(item)) return columns && -1;
  const data = columns[item.field].data as TypedColumn;
  return data.byteOffset + item.element * data.BYTES_PER_ELEMENT;
}

/** Each supply starts where an f64 can. */
const even = (words: number) => (words + 1) & ~1;

/** Keeps all that one callback's programs reach in one slab. */
export class Workspace {
  slab: Slab | undefined = undefined;
  private readonly store: Store;
  private readonly allocator: SlabAllocator;
  private readonly layout: ProgramLayout;
  private readonly hintBytes: number;
  /** Every run has this one, so it is called directly (packed_5). */
  private readonly first: Supply;
  private firstSize = 0;
  readonly supplies: readonly Supply[];
  private readonly sizes: Int32Array;
  private allocatorVersion = -1;
  private rowsVersion = -1;
  private wordCount = 0;
  private firstWord = 0;

  constructor(
    store: Store,
    allocator: SlabAllocator,
    layout: ProgramLayout,
    hintBytes: number,
    first: Supply,
    supplies: Supply[],
  ) {
    this.store = store;
    this.allocator = allocator;
    this.layout = layout;
    this.hintBytes = hintBytes;
    this.first = first;
    this.supplies = supplies;
    this.sizes = new Int32Array(supplies.length);
  }

  /** Finds room for a run. Returns `false` if there is none. */
  reserve(): boolean {
    const { supplies, sizes } = this;
    const { areas } = this.allocator;
    let total = (this.firstSize = even(this.first.measure(areas)));
    for (let index = 0; index < supplies.length; index++)
      total += sizes[index] = even(supplies[index].measure(areas));
    const isCurrent =
      this.allocatorVersion === this.allocator.version && this.rowsVersion === this.store.rows.version;
    if (!isCurrent || total > this.wordCount) this.bind(total);
    return this.slab !== undefined;
  }

  lay(): void {
    const { supplies, sizes } = this;
    const { words } = this.slab!;
    const { areas } = this.allocator;
    this.first.lay(words, this.firstWord, areas);
    for (let index = 0, at = this.firstWord + this.firstSize; index < supplies.length; at += sizes[index++])
      supplies[index].lay(words, at, areas);
  }

  private bind(words: number): void {
    const { rows, registry } = this.store;
    const sparse = [...this.layout.sparse.keys()].filter(isPlace).map(({ owner }) => owner.component);
    const tables = [
      ...rows.archetypes.filter(({ id }) => id > 0),
      ...[...new Set(sparse)].map((component) => registry.sparseSetOf(component)!.table),
    ];
    this.wordCount = 2 ** Math.ceil(Math.log2(words));
    this.slab = gather(this.allocator, tables, [this.hintBytes, 4 * this.wordCount]);
    this.firstWord = (this.slab?.area(WORK, 0) ?? 0) >>> 2;
    this.allocatorVersion = this.allocator.version;
    this.rowsVersion = rows.version;
    for (const supply of [this.first, ...this.supplies]) supply.bind?.(this.slab);
  }
}
