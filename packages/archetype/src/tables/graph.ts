import { integerOption, isFailure } from '@ordo-ecs/core';
import type { Failure, Result } from '@ordo-ecs/core';
import type { EntityPool } from '@ordo-ecs/entity';
import type { Allocator } from './allocator.js';
import { Archetype, componentsOf, describeShape, keyOf } from './archetype.js';
import type { Member, Shape } from './archetype.js';
import type { RowStore } from './rows.js';

interface GraphOptions {
  maxArchetypes?: number;
  maxComponentsPerEntity?: number;
}

/** Each slot records its archetype in 16 bits. */
const MAX_ID = 65_535;

const isInUse = ({ id, count, isPinned }: Archetype) => id === 0 || count > 0 || isPinned;

/** The components that divide the archetypes most evenly, and so multiply them most. */
function findSplitters(archetypes: readonly Shape[]): string {
  const counts = new Map<string, number>();
  for (const { registrations } of archetypes) {
    for (const { component } of registrations)
      counts.set(component.name, (counts.get(component.name) ?? 0) + 1);
  }
  const splits = (count: number) => Math.min(count, archetypes.length - count);
  const ranked = [...counts]
    .filter(([, count]) => splits(count) > 0)
    .sort(([, a], [, b]) => splits(b) - splits(a));
  return ranked
    .slice(0, 5)
    .map(([name]) => name)
    .join(', ');
}

/**
 * Finds the archetype for a set of components, and makes new ones within the budgets. Only those in use count
 * against `maxArchetypes`. Empty ones fill the rest of it as a cache, so a call whose targets exist needs no check.
 */
export class ArchetypeGraph {
  readonly maxArchetypes: number;
  readonly maxComponentsPerEntity: number;
  private readonly byKey = new Map<string, Archetype>();
  private readonly pool: EntityPool;
  private readonly rows: RowStore;
  private readonly memory: Allocator;

  constructor(pool: EntityPool, rows: RowStore, memory: Allocator, options: GraphOptions) {
    const { maxArchetypes = 256, maxComponentsPerEntity = 32 } = options;
    this.maxArchetypes = integerOption('maxArchetypes', maxArchetypes, 1, MAX_ID);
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

  /** The archetype with `added` and without `removed`, or a description of it if it does not exist. Sparse components play no part. */
  shapeOf(added: readonly Member[], removed: readonly Member[] = []): Shape {
    const registrations = [...new Set(added)].filter(
      (entry) => entry.component.storage === 'table' && !removed.includes(entry),
    );
    registrations.sort((left, right) => left.id - right.id);
    const members = new Set(componentsOf(registrations));
    return this.byKey.get(keyOf(registrations)) ?? { id: -1, registrations, members };
  }

  /** The archetype of a shape, with room for `count` more entities. A new one is made if the budgets allow. */
  obtain(shape: Shape, count: number): Result<Archetype> {
    const known = this.find(shape);
    if (known !== undefined) return this.rows.reserve(known, known.count + count) ?? known;
    return this.makeRoom([shape], false) ?? this.make(shape, count);
  }

  /**
   * The archetypes of all the targets of one call, each with room for its count more. With `replaces`, the call
   * replaces every entity: only its own archetypes count, the counts are totals, and `trim` must follow.
   */
  obtainAll(shapes: readonly Shape[], counts: readonly number[], replaces = false): Result<Archetype[]> {
    const refusal = this.makeRoom(shapes, replaces);
    if (refusal !== undefined) return refusal;
    const archetypes: Archetype[] = [];
    for (const [index, shape] of shapes.entries()) {
      const archetype = this.find(shape) ?? this.make(shape, counts[index]);
      if (isFailure(archetype)) return archetype;
      const shortage = this.rows.reserve(archetype, counts[index] + (replaces ? 0 : archetype.count));
      if (shortage !== undefined) return shortage;
      archetypes.push(archetype);
    }
    return archetypes;
  }

  /** Drops empty archetypes, the oldest first, until at most `limit` are left or none is empty. */
  trim(limit = this.maxArchetypes): void {
    if (this.size > limit) this.drop(this.idle(new Set()).slice(0, this.size - limit));
  }

  /** A factory, or an earlier target of the same call, may have made or reclaimed it since it was described. */
  private find(shape: Shape): Archetype | undefined {
    return shape.id >= 0 && !shape.isReclaimed
      ? (shape as Archetype)
      : this.byKey.get(keyOf(shape.registrations));
  }

  private idle(kept: ReadonlySet<Shape | undefined>): Archetype[] {
    return this.rows.archetypes.filter((archetype) => !isInUse(archetype) && !kept.has(archetype));
  }

  private drop(archetypes: readonly Archetype[]): void {
    for (const { registrations } of archetypes) this.byKey.delete(keyOf(registrations));
    this.rows.reclaim(archetypes);
  }

  /** Reports the first budget that these targets would break, or else drops what is in the way of the new ones. */
  private makeRoom(shapes: readonly Shape[], replaces: boolean): Failure | undefined {
    const { maxArchetypes, maxComponentsPerEntity } = this;
    const { reporter } = this.pool;
    const large = shapes.find(({ registrations }) => registrations.length > maxComponentsPerEntity);
    if (large !== undefined) {
      const message = () =>
        `${describeShape(large)} has more than ${maxComponentsPerEntity} components. Raise maxComponentsPerEntity.`;
      return reporter.warn('component_limit', message, { maxComponentsPerEntity });
    }
    const missing = shapes.filter((shape) => this.find(shape) === undefined);
    const excess =
      this.size + new Set(missing.map(({ registrations }) => keyOf(registrations))).size - maxArchetypes;
    if (excess <= 0) return undefined;
    const kept = new Set(shapes.map((shape) => this.find(shape)));
    const idle = this.idle(kept);
    const counted = this.rows.archetypes.filter(
      (archetype) => archetype.id > 0 && (kept.has(archetype) || (!replaces && isInUse(archetype))),
    );
    if (excess > this.size - counted.length) {
      const message = () =>
        `${describeShape(missing[0])} would exceed the budget of ${maxArchetypes} archetypes. The components that split the most are ${findSplitters([...counted, ...missing])}. Give those that come and go { storage: 'sparse' }, or raise maxArchetypes.`;
      return reporter.warn('archetype_budget', message, { maxArchetypes });
    }
    // Half of them at once, because every cache that holds archetypes is swept afterwards.
    this.drop(idle.slice(0, Math.max(excess, idle.length >> 1)));
    return undefined;
  }

  private make({ registrations }: Shape, count: number): Result<Archetype> {
    const { rows, pool } = this;
    if (rows.nextId() > MAX_ID) {
      const message = () =>
        `The old and the new state have more than ${MAX_ID} archetypes together. Call clear() first.`;
      return pool.reporter.warn('memory_budget', message);
    }
    const archetype = new Archetype(rows.nextId(), registrations, pool.slotMask, this.memory);
    const shortage = rows.reserve(archetype, Math.max(count, 1));
    if (shortage !== undefined) return shortage;
    rows.add(archetype);
    this.byKey.set(keyOf(registrations), archetype);
    return archetype;
  }
}
