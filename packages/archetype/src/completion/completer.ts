import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Payload, PayloadCompleter } from '../components/payload.js';
import type { AnyComponent } from '../schema/types.js';
import type { Store } from '../store/store.js';
import type { Archetype } from '../tables/archetype.js';
import type { Table } from '../tables/table.js';

/** Gives the batches of one prefab their objects, and checks what its callback has set. */
export interface BatchCompleter {
  /** Runs the factories for `count` entities, before anything changes. The result writes their objects. */
  make(count: number): ((handles: Int32Array) => void) | undefined;
  /** Reports a required field that the callback left unset, or set against the rules. */
  check(handles: Int32Array, count: number): Failure | undefined;
}

/** Checks the values that are staged for an entity in a row, and runs the factories for what is left out. */
export type CompleteRow = (entity: Entity, row: number) => Failure | undefined;

/** Where a pass gets its matches, an archetype at a time. A compiled callback gives those that it has accepted. */
export interface Matches {
  readonly entities: Int32Array;
  readonly start: number;
  readonly end: number;
  open(): readonly Archetype[];
  select(archetype: Archetype): boolean;
}

/** Completes the values that one transformer adds. */
export interface PassCompleter {
  /** `run` has no callback to set required fields, so it is refused if any match would need one. */
  checkRun(matches: Matches): Failure | undefined;
  /** Undefined if these components need nothing. */
  forStage(staged: readonly AnyComponent[], table: Table): CompleteRow | undefined;
}

/** What a transformer adds. It replaces the values of those that are `inserted`, and leaves the others' alone. */
export interface Additions {
  readonly added: readonly AnyComponent[];
  readonly inserted: readonly AnyComponent[];
}

/**
 * All the code for fields that have no plain default: object fields, and a relation's target. Their kinds carry it,
 * so a program that has none does not bundle it.
 */
export interface Completer extends PayloadCompleter {
  forBatch(store: Store, label: string, payloads: readonly Payload[]): BatchCompleter;
  forPass(store: Store, label: string, additions: Additions): PassCompleter;
}

/** Undefined if every field of these components has a plain default. */
export function completerOf(components: readonly AnyComponent[]): Completer | undefined {
  const field = components.flatMap(({ fields }) => fields).find(({ kind }) => kind.completer);
  return field?.kind.completer as Completer | undefined;
}
