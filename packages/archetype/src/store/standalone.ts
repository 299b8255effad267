import type { Reporter, Result, Status } from '@ordo-ecs/core';
import type { Entity, EntityPool, EntityStats } from '@ordo-ecs/entity';
import type {
  AnyComponent,
  BareComponent,
  CompletePart,
  Component,
  Init,
  Installable,
  Schema,
} from '../schema/types.js';
import { Store } from './store.js';
import type { ArchetypeColumns, ArchetypeStats, StoreOptions } from './types.js';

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

/** A store that is used without a world, and so has the calls that a world makes on the layers itself. */
class StandaloneStore extends Store implements ArchetypeStore {
  create(...parts: CompletePart[]): Result<Entity> {
    return this.spawner.create(...parts);
  }

  destroy(entity: Entity, ...rest: []): Status {
    return this.spawner.destroy(entity, ...rest);
  }

  clear(): Status {
    return this.spawner.clear();
  }

  addComponent(entity: Entity, component: AnyComponent, values?: unknown, surplus?: never): Status {
    return this.mutator.add(entity, component, values, surplus);
  }

  removeComponent(entity: Entity, component: AnyComponent, surplus?: never): Status {
    return this.mutator.remove(entity, component, surplus);
  }
}

export const ArchetypeStore: new (options?: StoreOptions) => ArchetypeStore = StandaloneStore;
