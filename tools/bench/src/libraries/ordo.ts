import { World, component, read, type Component, type Entity, type Chunk, type WorldOptions } from 'ordo-ecs';
import { mapValues } from './indexed.js';
import { digestScene, populate, type Scene, type Schemas } from './scene.js';

export interface StageOptions extends WorldOptions {
  /** The names of the components that get sparse storage. */
  readonly sparse?: readonly string[];
}

export function stage<S extends Schemas>(scene: Scene<S>, { sparse = [], ...options }: StageOptions = {}) {
  const { capacity, size } = scene;
  const components = mapValues(scene.schemas, (schema, name) =>
    component(name, schema as Record<string, 'i32'>, { storage: sparse.includes(name) ? 'sparse' : 'table' }),
  );
  const world = new World({
    capacity,
    slotBits: Math.max(16, Math.ceil(Math.log2(capacity))),
    maxArchetypes: Math.max(256, size.archetypes ?? 1),
    components: Object.values(components),
    ...options,
  });
  const handles = populate<Entity>(scene, (parts) =>
    world.spawn(
      ...Object.keys(parts).map((name) =>
        components[name].isTag ? components[name] : components[name].with(parts[name]),
      ),
    ),
  );

  const digest = digestScene(scene, (name, field, record) => {
    world.query(read(components[name])).each((entity, view) => {
      record(world.slotOf(entity), field ? view[field] : 0);
    });
  });
  return { world, components: components as unknown as { [C in keyof S]: Component<S[C]> }, handles, digest };
}

export type EntityColumn = Int32Array & Record<number, Entity>;

interface Gathered {
  count(): number;
  eachChunk(visit: (chunk: Chunk) => void): unknown;
}

/** Returns a function that copies a query's matches into one reused array, to be changed outside the loop. */
export function gatherer(query: Gathered): () => EntityColumn {
  let matches = new Int32Array(0) as EntityColumn;
  let length = 0;
  const copy = ({ count, entities }: Chunk) => {
    matches.set(entities.subarray(0, count), length);
    length += count;
  };
  return () => {
    if (query.count() !== matches.length) matches = new Int32Array(query.count()) as EntityColumn;
    length = 0;
    query.eachChunk(copy);
    return matches;
  };
}

/** A compiled entry that fell back would be timed as something else. */
export function requireSimd<T extends { readonly backend: string; readonly reason?: string | undefined }>(
  system: T,
): T {
  if (system.backend !== 'simd') throw new Error(`A system does not run as SIMD. ${system.reason}`);
  return system;
}
