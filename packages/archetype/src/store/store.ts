import { Specialiser } from '@ordo-ecs/codegen';
import { OK, requireOption, setupError } from '@ordo-ecs/core';
import type { Reporter, Status } from '@ordo-ecs/core';
import { EntityPool } from '@ordo-ecs/entity';
import type { Entity, EntityStats } from '@ordo-ecs/entity';
import { Definition, requireComponent } from '../components/component.js';
import { Edges } from '../moves/edges.js';
import type { AnyComponent, Installable } from '../schema/types.js';
import { HeapAllocator } from '../tables/allocator.js';
import type { Allocator } from '../tables/allocator.js';
import type { Archetype } from '../tables/archetype.js';
import { ArchetypeGraph } from '../tables/graph.js';
import { RowStore } from '../tables/rows.js';
import { Bundles } from './bundles.js';
import type { ChangeGuard } from './change-guard.js';
import type { StoreLayers } from './layers.js';
import { Lifecycle } from './lifecycle.js';
import { Mutator } from './mutator.js';
import type { Owners } from './owners.js';
import { Registry, describeUnregistered } from './registry.js';
import { Spawner } from './spawner.js';
import type { StatePartSource } from './state-sources.js';
import type { ArchetypeStats, StoreOptions } from './types.js';

/** Joins the layers of storage, and the checked calls over them. */
export class Store implements StoreLayers {
  readonly pool: EntityPool;
  readonly reporter: Reporter;
  readonly memory: Allocator;
  readonly specialiser: Specialiser;
  readonly registry: Registry;
  readonly edges: Edges;
  readonly rows: RowStore;
  readonly graph: ArchetypeGraph;
  readonly bundles: Bundles;
  readonly lifecycle: Lifecycle;
  readonly spawner: Spawner;
  readonly mutator: Mutator;
  /** What has been registered that has an `install`, in order, and what that returned. */
  readonly installed = new Map<Installable, { compact?(): void } | undefined>();
  /** The state that they have added, which snapshots take along. */
  readonly stateParts: StatePartSource[] = [];
  guard: ChangeGuard | undefined = undefined;
  owners: Owners | undefined = undefined;
  /** Called when the `epoch` has gone up. */
  readonly epochListeners: (() => unknown)[] = [];

  constructor(options: StoreOptions = {}) {
    const { components = [], memory = new HeapAllocator() } = options;
    requireOption(Array.isArray(components), 'components', components, 'an array of components');
    requireOption(
      typeof memory?.allocate === 'function',
      'memory',
      memory,
      'an allocator, such as simdMemory()',
    );
    const pool = (this.pool = new EntityPool(options));
    const specialiser = (this.specialiser = new Specialiser(options.specialise));
    const rows = (this.rows = new RowStore(pool, specialiser));
    this.reporter = pool.reporter;
    this.memory = memory;
    this.lifecycle = new Lifecycle(pool, rows);
    this.registry = new Registry({ pool, specialiser, marks: this.lifecycle.marks, totals: rows });
    this.edges = new Edges(rows, specialiser);
    this.graph = new ArchetypeGraph(pool, rows, memory, options);
    this.bundles = new Bundles(this.registry, this.graph, this.edges, this.reporter);
    this.spawner = new Spawner(this);
    this.mutator = new Mutator(this);
    rows.sweepers.push(() => {
      this.edges.sweep();
      this.registry.sweep();
      this.bundles.forget();
    });
    for (const definition of components) this.register(definition);
  }

  /** Goes up when the whole state is replaced, after which old handles may mean other entities. */
  get epoch(): number {
    return this.pool.epoch;
  }

  /** Registers a definition, unless it is registered already. A relation is both a component and installed. */
  register(definition: AnyComponent | Installable): void {
    const isInstallable = typeof (definition as Installable | undefined)?.install === 'function';
    const isComponent = !isInstallable || definition instanceof Definition;
    if (isComponent) requireComponent(definition, 'Registration');
    const known = this.registry.byName.get(definition.name);
    if (known === definition) return;
    if (known) throw setupError(describeUnregistered(definition.name, true));
    if (isComponent) {
      const registration = this.registry.register(definition as AnyComponent);
      for (const field of registration.component.fields) field.kind.owned?.install(this, registration, field);
    }
    if (!isInstallable) return;
    const installable = definition as Installable;
    this.installed.set(installable, installable.install(this as never) as object);
    this.registry.byName.set(definition.name, definition);
  }

  observe(archetype: Archetype): void {
    if (!archetype.isSettled) (this.guard ?? this.rows).settle(archetype);
  }

  change<T, A extends unknown[], R>(call: (this: T, ...values: A) => R, self?: T, ...values: A): R {
    const mark = this.begin();
    try {
      return call.apply(self!, values);
    } finally {
      this.end(mark);
    }
  }

  /** The two halves of `change`, for a pass, which stays open between calls. */
  begin(): number {
    this.rows.openChanges++;
    return this.owners?.pendingCount ?? 0;
  }

  end(mark: number): void {
    this.rows.openChanges--;
    this.rows.announce();
    this.owners?.settle(mark);
  }

  has(entity: Entity, component: AnyComponent, surplus?: never): boolean {
    return this.mutator.has(entity, component, surplus);
  }

  compact(): Status {
    const refusal = this.guard?.checkClear('compact()');
    if (refusal !== undefined) return refusal;
    this.graph.trim(0);
    this.rows.compact();
    this.edges.releaseMemory();
    for (const { sparse } of this.registry.all) sparse?.compact();
    for (const instance of this.installed.values()) instance?.compact?.();
    return OK;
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
