import type {
  AnyComponent,
  ArchetypeStats,
  BareComponent,
  CompletePart,
  Component,
  Init,
  InputOf,
  Installable,
  LinkValues,
  Part,
  Resource,
  Schema,
  StoreOptions,
  ValueOf,
  Values,
} from '@ordo-ecs/archetype';
import { Store, instanceOf } from '@ordo-ecs/archetype/internal';
import type { Mutator, Spawner } from '@ordo-ecs/archetype/internal';
import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { Logger, Mode, Result, Status } from '@ordo-ecs/core';
import type { Entity, EntityStats } from '@ordo-ecs/entity';
import type { ChunksOf, FieldAccess, Query, QueryTerm, ViewsOf } from '@ordo-ecs/query';
import { QueryLayer } from '@ordo-ecs/query/internal';
import type { Refs } from '@ordo-ecs/query/internal';
import { Transforms } from '@ordo-ecs/transform';
import type {
  CommandBuffer,
  NeedsCallback,
  PartViews,
  Prefab,
  QueryTransformer,
  TransformTerm,
} from '@ordo-ecs/transform';

export type WorldOptions = StoreOptions;

const OPTIONS: readonly (keyof WorldOptions)[] = [
  'capacity',
  'components',
  'mode',
  'logger',
  'slotBits',
  'maxArchetypes',
  'maxComponentsPerEntity',
  'memory',
  'specialise',
];

/** Entities, their components, and the loops over them. A refused call has changed nothing. */
export class World {
  readonly capacity: number;
  readonly mode: Mode;
  readonly logger: Logger;
  private readonly store: Store;
  private readonly spawner: Spawner;
  private readonly mutator: Mutator;
  private readonly queries: QueryLayer;
  private readonly refs: Refs;
  private readonly transforms: Transforms;

  constructor(options: WorldOptions = {}) {
    requireKnownKeys('World options', options, OPTIONS);
    this.store = new Store(options);
    this.spawner = this.store.spawner;
    this.mutator = this.store.mutator;
    this.queries = new QueryLayer(this.store);
    this.refs = this.queries.refs;
    this.transforms = new Transforms(this.queries);
    this.capacity = this.store.pool.capacity;
    this.mode = this.store.reporter.mode;
    this.logger = this.store.reporter.logger;
  }

  /** Registers a component, unless it is registered already. The order of registration sets the order of visits. */
  register(component: AnyComponent | Installable): void;
  register(component: AnyComponent | Installable, surplus?: unknown): void {
    requireOption(typeof surplus !== 'object', 'The second argument of register()', surplus, 'left out');
    this.store.register(component);
  }

  /** Creates an entity with its components in one step. A part is `C` or `C.with(values)`. */
  create(...parts: CompletePart[]): Result<Entity> {
    return this.spawner.create(...parts);
  }

  /** `create`, for code where a failure is a bug: it throws in both modes. */
  spawn(...parts: CompletePart[]): Entity {
    const entity = this.spawner.create(...parts);
    return typeof entity === 'number' ? entity : this.store.reporter.escalate(entity);
  }

  destroy(entity: Entity): Status;
  destroy(entity: Entity, second?: unknown, third?: unknown): Status {
    return this.spawner.destroy(entity, second, third);
  }

  /** Destroys every entity. */
  clear(): Status {
    return this.spawner.clear();
  }

  /** Whether a value is the handle of a live entity. It is silent, and takes anything. */
  isValid(value: unknown): boolean {
    return this.store.pool.isValid(value);
  }

  /** Like `isValid`, but a dead handle is a warning and a failure. It never throws. */
  check(entity: Entity): Status {
    return this.store.pool.check(entity);
  }

  slotOf(entity: Entity): number {
    return this.store.pool.slotOf(entity);
  }

  generationOf(entity: Entity): number {
    return this.store.pool.generationOf(entity);
  }

  /** Adds or updates a component. A field left out keeps its value, or takes its default if the component is new. */
  addComponent<S extends Schema>(entity: Entity, component: Component<S>, values: Init<S>): Status;
  /** Adds a tag, or a component with its defaults. One that the entity has is left as it is. */
  addComponent(entity: Entity, component: BareComponent): Status;
  addComponent(entity: Entity, component: AnyComponent, values?: unknown, surplus?: unknown): Status {
    return this.mutator.add(entity, component, values, surplus);
  }

  /** Removes a component. It is ok if the entity lacks it. */
  removeComponent(entity: Entity, component: AnyComponent): Status;
  removeComponent(entity: Entity, component: AnyComponent, surplus?: unknown): Status {
    return this.mutator.remove(entity, component, surplus);
  }

  has(entity: Entity, component: AnyComponent): boolean;
  has(entity: Entity, component: AnyComponent, surplus?: unknown): boolean {
    return this.mutator.has(entity, component, surplus);
  }

  /** A ref whose fields read and write storage, or `undefined` if the entity is dead or lacks the component. */
  get<S extends Schema>(
    entity: Entity,
    relation: Component<S> & { readonly acyclic: boolean },
  ): LinkValues<S> | undefined;
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined;
  get(entity: Entity, component: AnyComponent): object | undefined {
    return this.refs.get(entity, component);
  }

  /** Access to one field by handle, with no object per call. Make it once, outside the loop. */
  field<S extends Schema, K extends keyof S & string>(
    component: Component<S>,
    name: K,
  ): FieldAccess<ValueOf<S[K]>, InputOf<S[K]>> {
    return this.refs.field(component, name);
  }

  /** A ref to a resource's values. It is always good, so get it once and keep it. */
  resource<S extends Schema>(resource: Resource<S>): Values<S> {
    return (
      instanceOf(this.store, resource, 'resource', 'world.resource()', 'resource()') as { ref: Values<S> }
    ).ref;
  }

  query<const T extends readonly QueryTerm[]>(...terms: T): Query<ViewsOf<T>, ChunksOf<T>> {
    return this.queries.query<T>(...terms);
  }

  /** A query that also adds and removes components, or destroys entities. */
  transform<const T extends readonly TransformTerm[]>(...terms: T): QueryTransformer<ViewsOf<T>> {
    return this.transforms.transform<T>(...terms);
  }

  /** A list of parts from which entities are made in batches. */
  prefab<const P extends readonly Part[]>(...parts: P): Prefab<PartViews<P>, NeedsCallback<P>> {
    return this.transforms.prefab<P>(...parts);
  }

  /** A new buffer, for changes to other entities from inside a loop. Keep it, and flush it after the loop. */
  commands(): CommandBuffer {
    return this.transforms.commands();
  }

  /** Closes a pass that was left open, as its own `close()` would. */
  recover(): Status {
    return this.queries.guard.recover();
  }

  /** Drops empty archetypes, and gives back the reserve that live rows do not need. */
  compact(): Status {
    const status = this.store.compact();
    if (status.ok) {
      this.queries.forget();
      this.transforms.forget();
    }
    return status;
  }

  stats(): EntityStats {
    return this.store.stats();
  }

  archetypeStats(): ArchetypeStats {
    return this.store.archetypeStats();
  }
}
