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

/** Each step gets one map for the whole capture, through which an object that has several holders stays one. */
export interface CapturedReferences {
  /** Turns the objects that have a codec into bytes, so that later changes to them do not show. */
  encode(known: Map<unknown, Uint8Array>): void;
  /** Makes new objects from those bytes, for the next restore. */
  decode(known: Map<object, unknown>): void;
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

/** What the options of a load say about one definition. */
export interface Changes {
  /** The present name of a saved field. */
  nameOf(field: string): string;
  /** Whether a field, or else the whole definition, may go if it has no place or does not fit. */
  drops(field?: string): boolean;
  readonly migrate: ((old: Record<string, unknown>) => unknown) | undefined;
}

/** A save that is being loaded. Its definitions go by their present names. */
export interface SaveReader {
  readonly entities: SavedEntities;
  /** What an earlier part has read, for a later one: rows by their definition, and objects by their bytes. */
  readonly decoded: Map<object, unknown>;
  /** The body of a section, which must be read to its end, or `undefined` if the save has none. */
  section(kind: string, name: string): Reader | undefined;
  /** The error to throw for a save that breaks a rule of the format. */
  damaged(fault: string): Error;
  /** Notes why the save does not fit this world, and the fix. The load goes on, and then fails with them all. */
  mismatch(problem: string): void;
  /** Runs a step, which may call user code or throw, once every part has read its sections and they all fit. */
  later(step: () => void): void;
  changesOf(name: string): Changes;
  /** Gives those rows of a saved field that held one object the same array of bytes. */
  share(name: string, field: string, blobs: Uint8Array[]): void;
  /** Warns that a definition's `migrate`, which the save can do without, has thrown. */
  caution(name: string, error: unknown): void;
}
