import { integerOption } from '@ordo-ecs/core';
import type { Failure, Result } from '@ordo-ecs/core';
import type { EntityPool } from '@ordo-ecs/entity';
import type { Allocator } from '../tables/allocator.js';
import { Archetype, describeShape } from '../tables/archetype.js';
import type { Shape } from '../tables/archetype.js';
import type { Registration } from './registry.js';
import type { RowStore } from './rows.js';

export interface GraphOptions {
  /** The budget of archetypes, from 1 to 65,535. Default: 256. */
  maxArchetypes?: number;
  /** Default: 32. */
  maxComponentsPerEntity?: number;
}

function keyOf(registrations: readonly Registration[]): string {
  return registrations.map(({ id }) => id).join();
}

/** Finds the archetype for a set of components, and makes new ones within the budgets. */
export class ArchetypeGraph {
  readonly maxArchetypes: number;
  readonly maxComponentsPerEntity: number;
  private readonly byKey = new Map<string, Archetype>();
  private readonly pool: EntityPool;
  private readonly rows: RowStore;
  private readonly memory: Allocator;

  constructor(pool: EntityPool, rows: RowStore, memory: Allocator, options: GraphOptions) {
    const { maxArchetypes = 256, maxComponentsPerEntity = 32 } = options;
    this.maxArchetypes = integerOption('maxArchetypes', maxArchetypes, 1, 65_535);
    this.maxComponentsPerEntity = integerOption('maxComponentsPerEntity', maxComponentsPerEntity, 1, 65_535);
    this.pool = pool;
    this.rows = rows;
    this.memory = memory;
    this.byKey.set('', rows.empty);
  }

  /** How many archetypes there are. The empty set is not counted. */
  get size(): number {
    return this.byKey.size - 1;
  }

  /** The archetype with `added` and without `removed`, or a description of it if it does not exist. */
  shapeOf(added: readonly Registration[], removed: readonly Registration[] = []): Shape {
    const registrations = [...new Set(added)].filter((entry) => !removed.includes(entry));
    registrations.sort((left, right) => left.id - right.id);
    const members = new Set(registrations.map(({ component }) => component));
    return this.byKey.get(keyOf(registrations)) ?? { id: -1, registrations, members };
  }

  /** Reports the first budget that making all of these shapes would break. */
  checkBudgets(shapes: readonly Shape[]): Failure | undefined {
    const { maxArchetypes, maxComponentsPerEntity } = this;
    const { reporter } = this.pool;
    const large = shapes.find(({ registrations }) => registrations.length > maxComponentsPerEntity);
    if (large !== undefined) {
      const message = () =>
        `${describeShape(large)} has more than ${maxComponentsPerEntity} components. Raise maxComponentsPerEntity.`;
      return reporter.warn('component_limit', message, { maxComponentsPerEntity });
    }
    const missing = shapes.filter(({ id }) => id < 0);
    const wanted = new Set(missing.map(({ registrations }) => keyOf(registrations))).size;
    if (this.size + wanted <= maxArchetypes) return undefined;
    const message = () =>
      `${describeShape(missing[0])} would exceed the budget of ${maxArchetypes} archetypes. Raise maxArchetypes, or use fewer combinations.`;
    return reporter.warn('archetype_budget', message, { maxArchetypes });
  }

  /** The archetype of a shape, with room for `count` more entities. A new one is made if the budgets allow. */
  obtain(shape: Shape, count: number): Result<Archetype> {
    // A factory, or an earlier target of the same call, may have made it since it was described.
    const known = shape.id >= 0 ? (shape as Archetype) : this.byKey.get(keyOf(shape.registrations));
    if (known !== undefined) return this.rows.reserve(known, known.count + count) ?? known;
    const refusal = this.checkBudgets([shape]);
    if (refusal !== undefined) return refusal;
    const { archetypes } = this.rows;
    const archetype = new Archetype(archetypes.length, shape.registrations, this.pool.slotMask, this.memory);
    const shortage = this.rows.reserve(archetype, Math.max(count, 1));
    if (shortage !== undefined) return shortage;
    archetypes.push(archetype);
    this.byKey.set(keyOf(shape.registrations), archetype);
    return archetype;
  }
}
