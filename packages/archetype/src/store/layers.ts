import type { Specialiser } from '@ordo-ecs/codegen';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { EntityPool } from '@ordo-ecs/entity';
import type { Accessor, ColumnData } from '../fields/kind.js';
import type { Edges } from '../moves/edges.js';
import type { Field } from '../schema/types.js';
import type { Archetype } from '../tables/archetype.js';
import type { ArchetypeGraph } from '../tables/graph.js';
import type { RowStore } from '../tables/rows.js';
import type { Bundles } from './bundles.js';
import type { ChangeGuard } from './change-guard.js';
import type { Lifecycle } from './lifecycle.js';
import type { Owners } from './owners.js';
import type { Registration, Registry } from './registry.js';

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
  /** Set once an owned field is registered. */
  owners: Owners | undefined;
  /** Packs an archetype's rows into slot order, so that they can be read, even inside a loop. */
  observe(archetype: Archetype): void;
  /** Runs a call that changes the store, and then what has to wait until the change is complete. */
  change<T, A extends unknown[], R>(call: (this: T, ...values: A) => R, self?: T, ...values: A): R;
}

/** What the kind of an owned field carries, so that a program which has none does not bundle it. */
export interface Owned {
  readonly dispose: (object: unknown) => void;
  /** What has become of each object that the field has met, in any world. */
  readonly fates: WeakMap<object, 'taken' | 'disposed'>;
  install(store: StoreLayers, registration: Registration, field: Field): void;
  /** The only accessor that can write the field. */
  accessor(store: StoreLayers, field: Field): Accessor;
  /** The column as a user may have it. */
  protect(data: ColumnData): ColumnData;
}

// Declared here because a kind is beneath the store.
declare module '../fields/kind.js' {
  interface FieldKind {
    readonly owned?: Owned;
  }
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
