import type { Specialiser } from '@ordo-ecs/codegen';
import { HeapAllocator } from '../tables/allocator.js';
import type { Allocation } from '../tables/allocator.js';
import { componentsOf, keyOf } from '../tables/archetype.js';
import type { Archetype, Member } from '../tables/archetype.js';
import { makeListCopier } from '../tables/list-copy.js';
import type { ListCopier, ListedEnd } from '../tables/list-copy.js';
import { obtain } from '../tables/obtain.js';
import type { RowStore } from '../tables/rows.js';
import { Table } from '../tables/table.js';
import { Edge } from './edge.js';

/** Hands every staging table the same memory. Only one pass is open at a time, and it fills what it uses. */
class SharedMemory extends HeapAllocator {
  private largest: Allocation | undefined = undefined;

  override allocate(byteLength: number): Allocation | undefined {
    if (byteLength <= (this.largest?.buffer.byteLength ?? -1)) return this.largest;
    return (this.largest = super.allocate(byteLength));
  }

  release(): void {
    this.largest = undefined;
  }
}

/** Makes each edge, staging table and copier of a world once, so that all who need one share its hot code. */
export class Edges {
  private readonly rows: RowStore;
  private readonly specialiser: Specialiser;
  private readonly edges = new Map<string, Edge>();
  private readonly stagings = new Map<string, Table>();
  /** By target. */
  private readonly deliveries = new WeakMap<Table, Map<string, ListCopier>>();
  private readonly memory = new SharedMemory();

  constructor(rows: RowStore, specialiser: Specialiser) {
    this.rows = rows;
    this.specialiser = specialiser;
  }

  /** The edge that carries every component that both archetypes have, except the replaced ones. */
  edge(source: Archetype, target: Archetype, replaced: readonly Member[] = []): Edge {
    const carried = target.registrations.filter(
      (entry) => source.members.has(entry.component) && !replaced.includes(entry),
    );
    return obtain(this.edges, `${source.id}>${target.id}:${keyOf(carried)}`, () => {
      return new Edge(this.rows, this.specialiser, source, target, componentsOf(carried));
    });
  }

  /** The edge by which new entities reach an archetype. */
  entry(target: Archetype): Edge {
    return this.edge(this.rows.empty, target);
  }

  /** Where a pass keeps the values of these components when they cannot wait in the target's own spare rows. */
  staging(members: readonly Member[]): Table {
    return obtain(this.stagings, keyOf(members), () => new Table(componentsOf(members), false, this.memory));
  }

  /** The copier of staged values, from the target's own spare rows or a staging table. */
  delivery(stage: Table, target: Table, staged: readonly Member[], listed: ListedEnd): ListCopier {
    const key = `${[...this.stagings.values()].indexOf(stage)}:${keyOf(staged)}:${listed}`;
    return obtain(
      obtain(this.deliveries, target, () => new Map()),
      key,
      () => makeListCopier(this.specialiser, stage, target, listed, componentsOf(staged)),
    );
  }

  /** Drops what leads to or from a reclaimed archetype. */
  sweep(): void {
    for (const [key, edge] of this.edges) {
      if (edge.isReclaimed && this.edges.delete(key)) edge.forget();
    }
  }

  releaseMemory(): void {
    for (const table of this.stagings.values()) table.resize(0, 0);
    this.memory.release();
  }
}
