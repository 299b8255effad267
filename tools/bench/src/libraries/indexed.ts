// piecs, bitecs and koota all hand out lists of entities, whose ids index arrays of values.
// They share each workload's loops. A process loads one adapter, so every call through it has one target.
import type { Simulation, Size } from '../harness/types.js';
import { digestScene, populate, type Scene, type Schema, type Schemas } from './scene.js';

export type Ids = ArrayLike<number>;
export type Column = Record<number, number>;

export interface IndexedWorld<Name extends string = string> {
  /** Whether each query has a list of its own, which every change must keep up to date. */
  readonly listPerQuery: boolean;
  readonly columnsOf: (name: Name) => Record<string, Column>;
  /** The index of an entity's values. */
  readonly slot: (entity: number) => number;
  /** Returns a function that calls a system on each list of matches. A system that changes them walks backwards. */
  readonly query: (all: Name[], none?: Name[]) => (system: (ids: Ids) => void) => void;
  readonly spawner: (names: Name[]) => () => number;
  readonly destroy: (entity: number) => void;
  /** `result`, where it is known, lists the components that the entity ends up with. */
  readonly adder: (name: Name, result?: Name[]) => (entity: number) => void;
  readonly remover: (name: Name, result?: Name[]) => (entity: number) => void;
}

export type IndexedLibrary = (scene: Scene) => IndexedWorld;
export type IndexedBuilder = (size: Size, library: IndexedLibrary) => Simulation;

/** For the adapters that have one list for each query; the others call their systems from a loop. */
export function visit(system: (ids: Ids) => void, ids: Ids): void {
  system(ids);
}

// Having seen several systems, the call above never guesses which comes next. A system inlined on a guess
// loses its constant arrays, which made move_10k 1.7 times slower for some thousands of steps.
for (let i = 0; i < 100; i++) for (const system of [() => {}, () => {}]) visit(system, []);

export function mapValues<T, U>(record: Readonly<Record<string, T>>, map: (value: T, key: string) => U) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export function typedColumns(schema: Schema, length: number): Record<string, Column> {
  return mapValues(schema, (type) => (type === 'f32' ? new Float32Array(length) : new Int32Array(length)));
}

export function stage<S extends Schemas>(scene: Scene<S>, library: IndexedLibrary) {
  const world = library(scene);
  const columns = mapValues(scene.schemas, (_, name) => world.columnsOf(name));
  const spawners: Record<string, () => number> = {};
  const handles = populate<number>(scene, (parts) => {
    const names = Object.keys(parts);
    const entity = (spawners[names.join()] ??= world.spawner(names))();
    for (const name of names) {
      for (const field in parts[name]) columns[name][field][world.slot(entity)] = parts[name][field];
    }
    return entity;
  });
  const digest = digestScene(scene, (name, field, record) => {
    world.query([name])((ids) => {
      for (let i = 0; i < ids.length; i++) {
        const slot = world.slot(ids[i]);
        record(slot, field ? columns[name][field][slot] : 0);
      }
    });
  });
  return {
    ...(world as IndexedWorld<keyof S & string>),
    columns: columns as { [C in keyof S]: Record<keyof S[C], Column> },
    handles,
    digest,
  };
}
