import type { Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { AnyComponent, CompletePart } from '../schema/types.js';
import { Store } from './store.js';
import type { ArchetypeStore } from './types.js';

/** A store that is used without a world, and so has the calls that a world makes on the layers itself. */
export class StandaloneStore extends Store implements ArchetypeStore {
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
