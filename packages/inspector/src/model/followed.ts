import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';

/** One entity, and not another that gets its handle after a restore or a load. */
export class Followed {
  readonly entity: Entity;
  /** Each component that it has been seen with, in the order of their coming. */
  readonly seenWith = new Set<AnyComponent>();
  private readonly pool: EntityPool;
  private readonly birth: number;
  private readonly loadCount: number;

  constructor(world: World, entity: Entity) {
    this.entity = entity;
    this.pool = internalsOf(world).store.pool;
    this.birth = this.pool.birthOf(entity);
    this.loadCount = this.pool.loadCount;
  }

  get isAlive(): boolean {
    return this.pool.isSame(this.entity, this.birth);
  }

  is(entity: Entity): boolean {
    return entity === this.entity && this.isAlive;
  }

  describeEnd(): string {
    const slot = this.pool.slotOf(this.entity);
    return this.pool.loadCount === this.loadCount
      ? `Entity #${slot} has been destroyed.`
      : `The world was replaced by a load, and entity #${slot} with it.`;
  }
}
