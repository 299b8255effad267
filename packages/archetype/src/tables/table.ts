import type { Dependent } from '@ordo-ecs/codegen';
import { SCALARS } from '../fields/scalars.js';
import { namesOf } from '../schema/names.js';
import type { AnyComponent } from '../schema/types.js';
import { HeapAllocator } from './allocator.js';
import type { Allocation, Allocator } from './allocator.js';
import { Column } from './column.js';

/** Columns for a set of components, and one for the handles, side by side in one allocation. */
export class Table {
  /** Every field of every component. */
  readonly columns: Column[] = [];
  /** For moving whole rows: the handles, which are empty in a table without any, and then `columns`. */
  readonly layout: readonly Column[];
  /** The columns of each component, in the order of registration. */
  readonly members = new Map<AnyComponent, readonly Column[]>();
  /** Whatever holds the arrays of this table, and must let go of them when it is resized. */
  readonly dependents = new Set<Dependent>();
  entities = new Int32Array(0);
  reserved = 0;
  byteLength = 0;
  /** Goes up whenever the columns are replaced. */
  version = 0;
  /** Whether any column holds strings or objects. */
  readonly hasReferences: boolean;
  private readonly references: unknown[][];
  readonly memory: Allocator;
  private allocation: Allocation | undefined = undefined;
  /** Where the allocation came from. */
  private lender: Allocator;

  constructor(
    components: readonly AnyComponent[],
    hasHandles = true,
    memory: Allocator = new HeapAllocator(),
  ) {
    for (const component of components) {
      const columns = component.fields.map((field) => new Column(field.kind));
      this.members.set(component, columns);
      this.columns.push(...columns);
    }
    this.layout = [
      new Column(hasHandles ? SCALARS.entity : { ...SCALARS.entity, stride: 0 }),
      ...this.columns,
    ];
    this.references = this.columns.filter(({ kind }) => !kind.arrayType).map(({ data }) => data as unknown[]);
    this.hasReferences = this.references.length > 0;
    this.memory = this.lender = memory;
  }

  /** The columns of a component in field order, or `undefined` if the table lacks it. */
  columnsOf(component: AnyComponent): readonly Column[] | undefined {
    return this.members.get(component);
  }

  /** Reallocates for `rows` rows, keeping the first `kept`. Returns `false`, unchanged, when memory is out. */
  resize(rows: number, kept: number, memory = this.memory): boolean {
    const byteLength = this.layout.reduce((sum, column) => sum + column.span(rows), 0);
    const allocation = rows > 0 ? memory.allocate(byteLength) : { buffer: new ArrayBuffer(0), byteOffset: 0 };
    if (allocation === undefined) return false;
    let offset = allocation.byteOffset;
    for (const column of this.layout) {
      column.relocate(allocation.buffer, offset, rows, kept);
      offset += column.span(rows);
    }
    if (this.allocation !== undefined) this.lender.free(this.allocation);
    this.lender = memory;
    this.allocation = rows > 0 ? allocation : undefined;
    this.entities = this.layout[0].data as Int32Array<ArrayBuffer>;
    this.reserved = rows;
    this.byteLength = byteLength;
    this.version++;
    for (const dependent of this.dependents) dependent.forget();
    return true;
  }

  /** `resize` for a caller that has no way to refuse. */
  resizeOrThrow(rows: number, kept: number): void {
    if (this.resize(rows, kept)) return;
    throw new RangeError(`Out of memory for ${rows} rows of [${namesOf([...this.members.keys()])}].`);
  }

  /** Lets go of the strings and objects in rows that no entity has. */
  dropReferences(start: number, end: number): void {
    const { references } = this;
    for (let index = 0; index < references.length; index++) {
      const values = references[index];
      for (let row = start; row < end; row++) values[row] = undefined;
    }
  }
}
