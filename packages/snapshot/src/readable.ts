// The states in which a world is not fit to be copied.
import type { AnyComponent } from '@ordo-ecs/archetype';
import { MemberLists } from '@ordo-ecs/archetype/internal';
import { EcsError } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { WorldState } from './world-state.js';

function requireWhole({ store }: WorldState, call: string, only: AnyComponent | undefined): void {
  const lists = new MemberLists(store);
  for (const registration of store.registry.all) {
    const { component } = registration;
    for (const field of only === undefined || only === component ? component.fields : []) {
      if (
        !field.object?.required ||
        !(lists.of(registration).rows.view(component, field) as unknown[]).includes(undefined)
      )
        continue;
      throw new EcsError(
        'archetype_poisoned',
        `${call} reads ${component.name}.${field.name}, which a running prefab has yet to set. Call it after spawn().`,
      );
    }
  }
}

/** A link that a callback has made is in the relation's column at once, but has its place only when the call ends. */
function requireLinked({ store }: WorldState, call: string, only: AnyComponent | undefined): void {
  for (const { definition, links } of store.stateParts) {
    if (links === undefined || (only !== undefined && only !== definition)) continue;
    const { handles, rows } = new MemberLists(store).of(store.registry.find(definition!)!);
    const targets = rows.view(definition!, definition!.fields[0]);
    if (
      handles.every((source, row) => targets[row] !== 0 && links.targetOf(source as Entity) === targets[row])
    )
      continue;
    throw new EcsError(
      'archetype_poisoned',
      `${call} reads ${definition!.name}, whose new links are made only when the running call ends. Call it after that.`,
    );
  }
}

function inspectLoops(state: WorldState, call: string, only: AnyComponent | undefined): void {
  const { store, guard } = state;
  guard.requireUnpoisoned(call, store.rows.archetypes, (owned) => only === undefined || owned === only);
  requireLinked(state, call, only);
  for (let lock = guard.top; lock !== undefined; lock = lock.outer) {
    // Only a prefab has no selection. Its entities are live before its callback completes them.
    if (lock.selection === undefined) requireWhole(state, call, only);
  }
}

/** Throws if a running loop has values, of `only` or of any component, that are not yet fit to be seen. */
export function requireReadable(state: WorldState, call: string, only?: AnyComponent): void {
  if (only !== undefined) state.store.registry.requireUnambiguous(only);
  if (state.guard.top !== undefined) inspectLoops(state, call, only);
}

export function unflushedError(call: string): EcsError {
  return new EcsError(
    'commands_unflushed',
    `${call} would copy an entity from commands.create() without the components that it is waiting for. Call flush() first.`,
  );
}

/** Queued commands are not state, so what follows a restore or a load would lack them. */
export function requireFlushed({ store }: WorldState, call: string): void {
  const { queued } = store.lifecycle;
  if (queued === 0) return;
  throw new EcsError(
    'commands_unflushed',
    `${call} would leave out what command buffers hold: ${queued} queued. Call flush() on each buffer first.`,
  );
}
