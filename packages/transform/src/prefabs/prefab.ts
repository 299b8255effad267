import type { CompletePart, Part, Schema, Values } from '@ordo-ecs/archetype';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '@ordo-ecs/query/internal';
import type { BatchSpawner } from './batch-spawner.js';

type ViewOfPart<P> = P extends { readonly schema: infer S extends Schema }
  ? [Values<S>]
  : P extends { readonly component: { readonly schema: infer S extends Schema } }
    ? [Values<S>]
    : [];

/** A writable view for each part that has fields. */
export type PartViews<P extends readonly Part[]> = P extends readonly [
  infer First,
  ...infer Rest extends Part[],
]
  ? [...ViewOfPart<First>, ...PartViews<Rest>]
  : P extends readonly []
    ? []
    : unknown[];

/** Whether any of the parts leaves a required field to the callback. */
export type NeedsCallback<P extends readonly Part[]> =
  Exclude<P[number], CompletePart> extends never ? false : true;

export type Initialiser<Views extends unknown[]> = (entity: Entity, ...views: Views) => void;

/** The callback of `spawn`, which can be left out unless it has a required field to set. */
export type SpawnCallback<Views extends unknown[], Incomplete extends boolean> = Incomplete extends true
  ? [Initialiser<Views>]
  : [(Initialiser<Views> | undefined)?];

/** A list of parts from which entities are made in batches. */
export class Prefab<Views extends unknown[] = [], Incomplete extends boolean = false> {
  private readonly spawner: BatchSpawner;

  /** Prefabs come from `world.prefab`. */
  constructor(spawner: object) {
    this.spawner = spawner as BatchSpawner;
  }

  /** Creates `count` entities, or none. The callback runs for each, and must set any required fields. */
  spawn(count: number, ...callback: SpawnCallback<Views, Incomplete>): Status;
  spawn(count: number, callback?: Initialiser<Views>): Status {
    return this.spawner.spawn(count, callback as Callback | undefined);
  }
}

export function spawnerOf(prefab: unknown): BatchSpawner | undefined {
  return prefab instanceof Prefab ? prefab['spawner'] : undefined;
}
