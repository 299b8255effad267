// The places where owned fields reach into the engine. A world without any leaves them all unset.
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { OwnedFactory, Payload } from '../components/payload.js';
import type { AnyComponent } from '../schema/types.js';

/** The entities that a pass has accepted: `entities[list()[n]]` for each `n` below `pickedCount`. */
export interface AcceptedRows {
  readonly entities: Int32Array;
  readonly pickedCount: number;
  list(): Int32Array;
}

/** Knows which entity owns each object of a world's owned fields, and disposes of those that none does. */
export interface Owners extends OwnedFactory {
  /** How many objects the calls that are running have made or been given. */
  readonly pendingCount: number;
  /** Takes the objects that are given for an entity, or a new one, and refuses those that it cannot have. */
  offer(payloads: readonly Payload[], entity?: Entity): Failure | undefined;
  /** Notes that an entity gains, loses or replaces an owned field in this call. A death needs no note. */
  touch(entity: number): void;
  touchAccepted(changes: Record<'added' | 'removed', readonly AnyComponent[]>, accepted: AcceptedRows): void;
  /** Disposes of what entities have lost, and of what a call has made in vain since `pendingCount` was `mark`. */
  settle(mark?: number): void;
  /** Runs several changes as one, and disposes of nothing until the last is complete. */
  together<T, R>(changes: (this: T) => R, self: T): R;
}
