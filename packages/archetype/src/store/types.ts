import type { SpecialisePolicy } from '@ordo-ecs/codegen';
import type { Reporter, Result, Status } from '@ordo-ecs/core';
import type { Entity, EntityPool, EntityPoolOptions, EntityStats } from '@ordo-ecs/entity';
import type {
  AnyComponent,
  BareComponent,
  CompletePart,
  Component,
  Init,
  Installable,
  Schema,
} from '../schema/types.js';
import type { Allocator } from '../tables/allocator.js';

export interface StoreOptions extends EntityPoolOptions {
  /** Components to register, in this order. */
  components?: readonly (AnyComponent | Installable)[];
  /** The budget of archetypes that hold entities, from 1 to 65,535. Default: 256. */
  maxArchetypes?: number;
  /** The budget of table components on one entity. Default: 32. */
  maxComponentsPerEntity?: number;
  /** Where columns live. Default: ordinary memory. `compile` wants `simdMemory()`. */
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

/** The entities that have exactly one set of table components. */
export interface ArchetypeColumns {
  readonly count: number;
  readonly entities: Int32Array;
  readonly registrations: readonly { readonly component: AnyComponent }[];
  /** A column for each field, or `undefined` if the archetype lacks the component. */
  columnsOf(component: AnyComponent): readonly { readonly data: { [row: number]: unknown } }[] | undefined;
}

/** Entities and their components, for code that brings its own loops. Its calls are checked as a world's are. */
export interface ArchetypeStore {
  readonly pool: EntityPool;
  readonly reporter: Reporter;
  readonly rows: {
    /** The first is the empty set, which counts its entities but has no rows. */
    readonly archetypes: readonly ArchetypeColumns[];
    homeOf(entity: Entity): ArchetypeColumns;
    /** Packs the rows into slot order. */
    settle(archetype: ArchetypeColumns): void;
  };
  register(definition: AnyComponent | Installable): void;
  create(...parts: CompletePart[]): Result<Entity>;
  destroy(entity: Entity): Status;
  has(entity: Entity, component: AnyComponent): boolean;
  addComponent<S extends Schema>(entity: Entity, component: Component<S>, values: Init<S>): Status;
  addComponent(entity: Entity, component: BareComponent): Status;
  removeComponent(entity: Entity, component: AnyComponent): Status;
  clear(): Status;
  compact(): Status;
  stats(): EntityStats;
  archetypeStats(): ArchetypeStats;
}
