// The places where relations reach into the engine. A world without any leaves them all unset.
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Payload } from '../components/payload.js';

/** What a sparse component asks of its values beyond their types. Each check reports its own refusal. */
export interface SparseRules {
  /** May an entity, or a new one, be given these values? `isQueued` says that they were checked once before. */
  check(entity: Entity | undefined, payload: Payload, isQueued?: boolean): Failure | undefined;
  /** Adds the component with the values of a model row, if the entity lacks it and they surely keep the rules. */
  tryAdd(entity: Entity, model: number): boolean;
  /** May it have the value that a callback has set for a required field? If so, it has it when the call ends. */
  accept(entity: Entity, value: unknown): Failure | undefined;
  /** `accept`, which returns `false` in place of reporting a refusal. */
  tryAccept(entity: Entity, target: Entity): boolean;
  /** Takes back all that has been accepted in this call. */
  forgetAccepted(): void;
}

/** The relations of a world: what they ask of new entities, and what follows from a death for others. */
export interface Cascade {
  /** Goes up whenever any link changes. */
  readonly version: number;
  /** Reports the first part that breaks the rules of its component, such as a link to a dead entity. */
  checkParts(entity: Entity | undefined, parts: readonly unknown[], isQueued?: boolean): Failure | undefined;
  /** Refuses a destroy inside a loop whose consequences would break a lock. */
  check(entity: Entity): Failure | undefined;
  /** Destroys a batch one by one, and returns `true`, if a death among them reaches other entities. */
  destroyMany(entities: Int32Array, picked: Int32Array | null, count: number): boolean;
  /** A queued link to a dead target takes effect only when its flush ends, since a later command may replace it. */
  beginFlush(): void;
  endFlush(): void;
  /** Called before every entity is destroyed. */
  clear(): void;
}
