import { Specialiser } from '@ordo-ecs/codegen';
import type { SpecialisePolicy } from '@ordo-ecs/codegen';
import { requireOption } from '@ordo-ecs/core';
import type { Reporter } from '@ordo-ecs/core';
import { EntityPool } from '@ordo-ecs/entity';
import type { EntityPoolOptions, EntityStats } from '@ordo-ecs/entity';
import { Bundles } from '../moves/bundles.js';
import { Edges } from '../moves/edges.js';
import type { AnyComponent } from '../schema/types.js';
import { HeapAllocator } from '../tables/allocator.js';
import type { Allocator } from '../tables/allocator.js';
import { ArchetypeGraph } from './graph.js';
import type { GraphOptions } from './graph.js';
import { Registry } from './registry.js';
import { RowStore } from './rows.js';

export interface StoreOptions extends EntityPoolOptions, GraphOptions {
  /** Components to register, in this order. */
  components?: readonly AnyComponent[];
  /** Where columns live. Default: ordinary memory. Kernels want `simdMemory()`. */
  memory?: Allocator;
  /** When hot loops get code of their own. Default: `'auto'`. With `'never'`, no code is ever generated. */
  specialise?: SpecialisePolicy;
}

export interface ArchetypeStats {
  /** The empty set is not counted. */
  archetypeCount: number;
  rowsLive: number;
  rowsReserved: number;
  bytesReserved: number;
  /** Components that entities have gained, by any call. */
  totalAdds: number;
  /** Components that entities have lost, by any call. */
  totalRemoves: number;
  totalReservations: number;
}

/** The parts of a store, joined. They do what they are told: `ArchetypeStore` adds the checks. */
export class Storage {
  readonly pool: EntityPool;
  readonly reporter: Reporter;
  readonly memory: Allocator;
  readonly specialiser: Specialiser;
  readonly registry: Registry;
  readonly edges: Edges;
  readonly rows: RowStore;
  readonly graph: ArchetypeGraph;
  readonly bundles: Bundles;
  /** Goes up when the whole state is replaced, after which old handles mean other entities. */
  epoch = 0;

  constructor(options: StoreOptions = {}) {
    const { components = [], memory = new HeapAllocator() } = options;
    requireOption(Array.isArray(components), 'components', components, 'an array of components');
    requireOption(
      typeof memory?.allocate === 'function',
      'memory',
      memory,
      'an allocator, such as simdMemory()',
    );
    this.pool = new EntityPool(options);
    this.reporter = this.pool.reporter;
    this.memory = memory;
    this.specialiser = new Specialiser(options.specialise);
    this.registry = new Registry(this.reporter);
    this.rows = new RowStore(this.pool, this.specialiser);
    this.edges = new Edges(this.rows, this.specialiser);
    this.graph = new ArchetypeGraph(this.pool, this.rows, memory, options);
    this.bundles = new Bundles(this.registry, this.graph, this.edges, this.reporter);
    for (const component of components) this.registry.register(component);
  }

  stats(): EntityStats {
    const stats = this.pool.stats();
    stats.bytes += this.rows.archetypeOf.byteLength + this.rows.rowOf.byteLength;
    return stats;
  }

  archetypeStats(): ArchetypeStats {
    const { totalAdds, totalRemoves, totalReservations } = this.rows;
    const archetypes = this.rows.archetypes.slice(1);
    const sum = (key: 'count' | 'reserved' | 'byteLength') =>
      archetypes.reduce((total, archetype) => total + archetype[key], 0);
    return {
      archetypeCount: archetypes.length,
      rowsLive: sum('count'),
      rowsReserved: sum('reserved'),
      bytesReserved: sum('byteLength'),
      totalAdds,
      totalRemoves,
      totalReservations,
    };
  }
}
