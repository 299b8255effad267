import type { SpecialisePolicy } from '@ordo-ecs/codegen';
import type { EntityPoolOptions } from '@ordo-ecs/entity';
import type { AnyComponent, Installable } from '../schema/types.js';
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
  /** Empty archetypes that are kept for reuse are counted, but the empty set is not. */
  archetypeCount: number;
  /** Entities that have a table component. */
  rowsLive: number;
  rowsReserved: number;
  /** The typed columns, handles included. */
  bytesReserved: number;
  /** Components that entities have gained, by any call. Updating or replacing a value adds none. */
  totalAdds: number;
  /** Components that entities have lost, by any call. */
  totalRemoves: number;
  /** The times that an archetype has reserved rows. */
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
