import type { AnyComponent } from '@ordo-ecs/archetype';
import { compareShapes, describeKind, rowOf } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { EventLog } from '@ordo-ecs/events/internal';
import type { ResourceValues } from '@ordo-ecs/resource/internal';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { plainRow } from './plain.js';
import type { PlainValues } from './plain.js';

/** What a world holds. Each list of definitions is in the order of registration. */
export interface WorldSummary {
  entities: number;
  components: {
    name: string;
    storage: 'table' | 'sparse' | 'relation';
    /** The type of each field, as it was written. */
    fields: Record<string, string>;
    /** How many entities have it. */
    count: number;
    /** The memory of a sparse component's or a relation's values. A table component's is in its archetypes. */
    bytes?: number;
  }[];
  resources: Record<string, PlainValues>;
  /** For each event type, its readers. An unnamed one has the name `null`. */
  events: Record<string, { name: string | null; unread: number }[]>;
  /** Those that hold entities, in visit order. */
  archetypes: { components: string[]; count: number; reserved: number; bytes: number }[];
}

/** By their kind and not their class, so that a program which only inspects does not bundle them. */
function instancesOf<T>({ installed }: Store, kind: string): T[] {
  return [...installed]
    .filter(([definition]) => definition.kind === kind)
    .map(([, instance]) => instance as T);
}

function inspectWorld(store: Store): WorldSummary {
  const archetypes = store.rows.archetypes.filter(({ count }) => count > 0).sort(compareShapes);
  const counts = new Map<AnyComponent, number>();
  for (const { registrations, count } of archetypes) {
    for (const { component } of registrations) counts.set(component, (counts.get(component) ?? 0) + count);
  }
  return {
    entities: store.pool.stats().inUse,
    components: store.registry.all.map(({ component, sparse }) => ({
      name: component.name,
      storage: 'onTargetDestroyed' in component ? 'relation' : component.storage,
      fields: Object.fromEntries(
        component.fields.map((field) => [field.name, describeKind(field.kind, true)]),
      ),
      count: sparse?.count ?? counts.get(component) ?? 0,
      ...(sparse && { bytes: sparse.table.byteLength }),
    })),
    resources: Object.fromEntries(
      instancesOf<ResourceValues>(store, 'resource').map(({ layout, table }) => [
        layout.name,
        plainRow(table, layout, 0),
      ]),
    ),
    events: Object.fromEntries(
      instancesOf<EventLog>(store, 'event type').map(({ layout, positions, tail }) => [
        layout.name,
        positions.map(({ name = null, next }) => ({ name, unread: tail - next })),
      ]),
    ),
    archetypes: archetypes.map(({ registrations, count, reserved, byteLength }) => ({
      components: registrations.map(({ component }) => component.name),
      count,
      reserved,
      bytes: byteLength,
    })),
  };
}

function inspectEntity(store: Store, entity: Entity): Record<string, PlainValues> | null {
  const { pool, registry, rows, mutator } = store;
  if (!pool.isValid(entity)) return null;
  const held = registry.all.filter((registration) => mutator.holds(entity, registration));
  return Object.fromEntries(
    held.map(({ component, sparse }) => [
      component.name,
      plainRow(sparse?.table ?? rows.homeOf(entity), component, rowOf(store, entity, component)),
    ]),
  );
}

/** A world's registrations, resources, readers and archetypes, as plain data. */
export function inspect(world: World): WorldSummary;
/** An entity's values by component name, as plain data, or `null` if it is not alive. */
export function inspect(world: World, entity: Entity | undefined): Record<string, PlainValues> | null;
export function inspect(world: World, ...entity: (Entity | undefined)[]): unknown {
  const { store } = internalsOf(world);
  return entity.length === 0 ? inspectWorld(store) : inspectEntity(store, entity[0]!);
}
