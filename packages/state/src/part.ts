import type { Failure } from '@ordo-ecs/core';
import type { Reader } from './bytes/reader.js';
import type { Writer } from './bytes/writer.js';

/**
 * One kind of state, such as the handles, the components or a resource. Snapshots know a world only as a list of
 * parts. No method may run user code, such as a codec, except through a `later`.
 */
export interface StatePart {
  /** Makes the memory for one captured state. */
  copy(): StateCopy;
  /** Writes the part's sections of a save. The same state must give the same bytes. */
  encode(save: SaveWriter): void;
  /** Reads and checks the part's sections, and changes nothing. With none, the part is as in a new world. */
  decode(save: SaveReader): Replacement;
  /** Writes all that a hash covers. By default that is what `encode` writes. */
  hash?(writer: Writer): void;
}

/** A state that is ready to take the place of a part's. Every part reserves before any commits. */
export interface Replacement {
  /** Gets the memory that `commit` needs, or fails. It leaves the state as it is. */
  reserve?(): Failure | undefined;
  /** Replaces the state. It cannot fail. */
  commit(): void;
}

/** A part's share of a checkpoint. It is committed any number of times, and should allocate nothing once warm. */
export interface StateCopy extends Replacement {
  /** Gets the memory that `capture` needs and keeps the last capture, so that running out of it loses nothing. */
  allocate?(): void;
  /** Copies the state. Captured strings and objects are handed to `keeper`. */
  capture(keeper: ReferenceKeeper): void;
}

/** Runs the codecs of captured objects when it is safe to, and lets go of them at the next capture. */
export interface ReferenceKeeper {
  keep(references: CapturedReferences): void;
}

export interface CapturedReferences {
  /** Turns the objects that have a codec into bytes, so that later changes to them do not show. */
  encode(): void;
  /** Makes new objects from those bytes, for the next restore. */
  decode(): void;
  release(): void;
}

export interface SaveWriter {
  /** Adds a section. `kind` is a word for messages, such as `'resource'`, and `name` is its definition's. */
  section(kind: string, name: string, write: (writer: Writer) => void): void;
}

/** The live entities of a save. */
export interface SavedEntities {
  readonly slotBits: number;
  /** In slot order. */
  readonly handles: Int32Array;
}

/** A save that is being loaded, after the `rename` and `drop` options. */
export interface SaveReader {
  readonly entities: SavedEntities;
  /** By definition: what an earlier part has read, for a later one that builds on it. */
  readonly decoded: Map<object, unknown>;
  /** The body of a section, which must be read to its end, or `undefined` if the save has none. */
  section(kind: string, name: string): Reader | undefined;
  /** The error to throw for a save that breaks a rule of the format. */
  damaged(fault: string): Error;
  /** Notes why the save does not fit this world, and the fix. The load goes on, and then fails with them all. */
  mismatch(problem: string): void;
  /** Runs a step, which may call user code or throw, once every part has read its sections and they all fit. */
  later(step: () => void): void;
  /** Whether the `drop` option lets a saved field go. */
  drops(name: string, field: string): boolean;
  /** What the `migrate` option has for a definition. */
  migrationOf(name: string): ((old: Record<string, unknown>) => unknown) | undefined;
}
