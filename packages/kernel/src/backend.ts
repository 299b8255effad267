import type { NumberArray } from './language/value-types.js';

/** The rows of one archetype, holes and all, for as long as its columns stay where they are. */
export interface Chunk {
  readonly archetype: { readonly end: number };
  /** One for each of the program's fields. */
  readonly columns: readonly NumberArray[];
}

/** A program bound to some rows. Running it allocates nothing. */
export interface Job {
  run(): void;
}

export interface ScalarBackend {
  bind(chunks: readonly Chunk[]): Job;
}
