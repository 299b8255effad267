// The place where blueprints reach into the engine. They carry their code, so other programs do not bundle it.
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Payload } from '../components/payload.js';
import type { StoreLayers } from './layers.js';

/** What a list of parts with a blueprint among them stands for: one entity, and any children. */
export interface Composition {
  /** The values of that one entity. */
  readonly payloads: readonly Payload[];
  create(store: StoreLayers): Result<Entity>;
  /** The checks of a call that is queued. */
  check(store: StoreLayers): Failure | undefined;
  /** Gives a live entity its parts and its children, or else destroys it. */
  fill(store: StoreLayers, entity: Entity): Status;
}

interface Composite {
  compose?: (parts: readonly unknown[]) => Composition;
}

/** Undefined if no part is a blueprint. */
export function compositionOf(parts: readonly unknown[]): Composition | undefined {
  return (parts as (Composite | undefined)[]).find((part) => part?.compose)?.compose!(parts);
}
