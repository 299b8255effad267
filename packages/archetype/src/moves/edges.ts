import type { Specialiser } from '@ordo-ecs/codegen';
import { HeapAllocator } from '../tables/allocator.js';
import type { Allocation } from '../tables/allocator.js';
import { Archetype, componentsOf, keyOf } from '../tables/archetype.js';
import type { Member } from '../tables/archetype.js';
import { makeListCopier } from '../tables/list-copy.js';
import type { ListCopier, Listed } from '../tables/list-copy.js';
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

interface Delivery {
  readonly copier: ListCopier;
  readonly target: Table;
}

/** Makes each edge, staging table and copier of a world once, so that all who need one share its hot code. */
export class Edges {
  private readonly rows: RowStore;
  private readonly specialiser: Specialiser;
  private readonly edges = new Map<string, Edge>();
  private readonly stagings = new Map<string, Table>();
  private readonly deliveries = new Map<string, Delivery>();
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
    return obtain(this.stagings, keyOf(members), () => new Table(componentsOf(members), this.memory, false));
  }

  /** The copier of staged values, from the target's own spare rows or a staging table. */
  delivery(stage: Table, target: Table, staged: readonly Member[], listed: Listed): ListCopier {
    const from = stage === target ? '' : [...this.stagings].find(([, table]) => table === stage)![0];
    // Each sparse component has a table of its own, so the components tell those apart.
    const to = target instanceof Archetype ? target.id : 'sparse';
    return obtain(this.deliveries, `${from}>${to}:${keyOf(staged)}:${listed}`, () => ({
      copier: makeListCopier(this.specialiser, stage, target, listed, componentsOf(staged)),
      target,
    })).copier;
  }

  /** Drops what leads to or from a reclaimed archetype. */
  sweep(): void {
    for (const [key, edge] of this.edges) {
      if (edge.isReclaimed && this.edges.delete(key)) edge.forget();
    }
    for (const [key, { target }] of this.deliveries) {
      if (target instanceof Archetype && target.isReclaimed) this.deliveries.delete(key);
    }
  }

  releaseMemory(): void {
    for (const table of this.stagings.values()) table.resize(0, 0);
    this.memory.release();
  }
}

function obtain<T>(cache: Map<string, T>, key: string, make: () => T): T {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}
