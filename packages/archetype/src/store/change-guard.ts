import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { AnyComponent } from '../schema/types.js';
import type { Archetype, Shape } from '../tables/archetype.js';

/** What the store asks before each change while loops are running. Each check reports its own refusal. */
export interface ChangeGuard {
  /** May an existing value be used at all? */
  checkPoison(entity: Entity, component: AnyComponent): Failure | undefined;
  /** May an existing value be written by handle? It includes `checkPoison`. */
  checkWrite(entity: Entity, component: AnyComponent): Failure | undefined;
  /** May an entity, or a new one, enter or leave this set of components? */
  checkMove(entity: Entity | undefined, shape: Shape): Failure | undefined;
  /** May an entity, or a new one, gain or lose a sparse component while it is in this set of components? */
  checkSparse(entity: Entity | undefined, home: Shape, component: AnyComponent): Failure | undefined;
  /** Packs an archetype's rows into slot order, and keeps the views of running loops on their entities. */
  settle(archetype: Archetype): void;
  /** May `call` replace or reallocate all rows? */
  checkClear(call: string): Failure | undefined;
}
