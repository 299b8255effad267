import { OK, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Bundle } from '../moves/bundles.js';
import { payloadOf } from '../schema/component.js';
import type { CompletePart } from '../schema/types.js';
import type { Archetype, Shape } from '../tables/archetype.js';
import { writePayload } from '../tables/column.js';
import { DEFAULTS } from '../values/payload.js';
import type { Payload } from '../values/payload.js';
import type { ChangeGuard } from './change-guard.js';
import { Storage } from './storage.js';

/** The checked calls that create and destroy entities. `ArchetypeStore` adds those that change one. */
export class EntityStore extends Storage {
  /** Set while loops are running. */
  guard: ChangeGuard | undefined = undefined;

  create(...parts: CompletePart[]): Result<Entity>;
  create(...parts: unknown[]): Result<Entity> {
    if (parts.length === 0) return this.createEmpty();
    const { root } = this.bundles;
    let bundle: Bundle | undefined = root;
    let hasValues = false;
    for (let index = 0; index < parts.length && bundle !== undefined; index++) {
      const payload = (parts[index] as Payload | undefined)?.payload;
      bundle = payload?.isSound && !payload.lacksObjects ? bundle.followedBy(payload.component) : undefined;
      hasValues ||= !payload?.isBare;
    }
    const edge = bundle?.edge;
    // The parts are spread because passing the rest array itself would make V8 allocate it on every call.
    if (edge === undefined || edge.target.count === edge.target.reserved) return this.createChecked(...parts);
    const { target } = edge;
    const refusal = this.checkNew(target, 1);
    if (refusal !== undefined) return refusal;
    const entity = this.pool.take();
    edge.source.count++;
    const row = edge.one.for(1)(entity, DEFAULTS);
    for (let index = 0, step = root; hasValues && index < parts.length; index++) {
      const { payload } = parts[index] as Payload;
      step = step.followedBy(payload.component)!;
      writePayload(payload, target.columns, target.firstColumnOf(step.componentId), row);
    }
    return entity;
  }

  destroy(entity: Entity): Status {
    if (!this.pool.isValid(entity)) return this.pool.refuseStale('stale_entity_destroy', entity);
    const home = this.rows.homeOf(entity);
    const refusal = this.guard?.checkMove(entity, home);
    if (refusal !== undefined) return refusal;
    this.rows.destroy(entity, home);
    return OK;
  }

  clear(): Status {
    const refusal = this.guard?.checkClear('clear()');
    if (refusal !== undefined) return refusal;
    for (const { count, registrations } of this.rows.archetypes) {
      this.rows.totalRemoves += count * registrations.length;
    }
    this.rows.clear();
    return this.pool.clear();
  }

  compact(): Status {
    const refusal = this.guard?.checkClear('compact()');
    if (refusal !== undefined) return refusal;
    this.rows.compact();
    return OK;
  }

  /** Checks the guard and the budgets for `count` new entities of a shape, and reserves their rows. */
  admit(shape: Shape, count: number): Result<Archetype> {
    return this.checkNew(shape, count) ?? this.graph.obtain(shape, count);
  }

  private checkNew(shape: Shape, count: number): Failure | undefined {
    const { pool } = this;
    return (
      this.guard?.checkMove(undefined, shape) ??
      (pool.inUse + count > pool.capacity ? pool.refuseFull(count) : undefined)
    );
  }

  private createEmpty(): Result<Entity> {
    const entity = this.pool.create();
    if (typeof entity === 'number') this.rows.empty.count++;
    return entity;
  }

  private createChecked(...parts: unknown[]): Result<Entity> {
    const { bundles, rows } = this;
    const given = parts.map(payloadOf);
    const shape = bundles.check(given);
    if (isFailure(shape)) return shape;
    const missing = bundles.checkRequired(given);
    if (missing !== undefined) return missing;
    const payloads = given.map((payload) => payload.completed());
    const archetype = this.admit(shape, 1);
    if (isFailure(archetype)) return archetype;
    bundles.edgeFor(payloads, archetype);
    const entity = this.create(...(payloads as []));
    rows.announce();
    return entity;
  }
}
