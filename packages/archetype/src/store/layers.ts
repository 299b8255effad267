import type { Specialiser } from '@ordo-ecs/codegen';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { EntityPool } from '@ordo-ecs/entity';
import type { Bundles } from '../moves/bundles.js';
import type { Edges } from '../moves/edges.js';
import type { Registry } from '../schema/registry.js';
import type { ArchetypeGraph } from '../tables/graph.js';
import type { RowStore } from '../tables/rows.js';
import type { ChangeGuard } from './change-guard.js';
import type { Lifecycle } from './lifecycle.js';

/** What a store is made of. These do as they are told; `Spawner` and `Mutator` add the checks. */
export interface StoreLayers {
  readonly pool: EntityPool;
  readonly reporter: Reporter;
  readonly specialiser: Specialiser;
  readonly registry: Registry;
  readonly rows: RowStore;
  readonly edges: Edges;
  readonly graph: ArchetypeGraph;
  readonly bundles: Bundles;
  readonly lifecycle: Lifecycle;
  /** Set while loops are running. */
  readonly guard: ChangeGuard | undefined;
}

/** Refuses an argument that a call would ignore, such as a second component. */
export function refuseSurplus(reporter: Reporter, call: string, item: 'component' | 'entity'): Failure {
  return reporter.misuse(
    'invalid_value',
    () => `${call}() takes one ${item}, but got more arguments. Call it once for each.`,
  );
}

/** Whether the argument after an entity is another, rather than the index and the list that `forEach` passes. */
export function isSecondEntity(pool: EntityPool, second: unknown, third: unknown): boolean {
  return pool.isValid(second) && typeof third !== 'object';
}
