import type { AnyComponent } from '@ordo-ecs/archetype';
import { ComponentState, STATE_TOOLS, requireCodecs } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { PoolState } from '@ordo-ecs/entity/internal';
import type { Guard } from '@ordo-ecs/query/internal';
import type { Replacement, StatePart } from '@ordo-ecs/state';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';

const OWN_PARTS = 2;

/** A world as snapshots see it: a list of parts that are replaced together. */
export class WorldState {
  readonly store: Store;
  readonly guard: Guard;
  readonly components: ComponentState;
  /** Whether a definition that `requireCodecs` has seen has a codec. */
  hasCodecs = false;
  private readonly known: StatePart[];
  private checkedComponents = 0;
  private checkedParts = 0;

  constructor(world: World) {
    const { store, guard } = internalsOf(world);
    this.store = store;
    this.guard = guard;
    this.components = new ComponentState(store);
    this.known = [this.components, new PoolState(store.pool)];
  }

  /** The components, the handles, and then what definitions have added. The list only grows. */
  get parts(): readonly StatePart[] {
    const { known } = this;
    const { stateParts } = this.store;
    while (known.length < OWN_PARTS + stateParts.length)
      known.push(stateParts[known.length - OWN_PARTS].create(STATE_TOOLS));
    return known;
  }

  /** Throws unless snapshots can copy all that is registered. */
  requireCodecs(): void {
    const { registry, stateParts } = this.store;
    for (; this.checkedComponents < registry.all.length; this.checkedComponents++) {
      this.check(registry.all[this.checkedComponents].component);
    }
    for (; this.checkedParts < stateParts.length; this.checkedParts++)
      this.check(stateParts[this.checkedParts].definition);
  }

  /** Replaces the state of every part, or of none, inside `store.change`. It runs no user code. */
  replace(call: string, replacements: readonly Replacement[], last?: Replacement): Failure | undefined {
    const { store } = this;
    let refusal = this.guard.checkClear(call);
    if (refusal !== undefined) return refusal;
    for (let index = 0; refusal === undefined && index < replacements.length; index++) {
      refusal = replacements[index].reserve?.();
    }
    if (refusal === undefined) {
      for (let index = 0; index < replacements.length; index++) replacements[index].commit();
      last?.commit();
      for (const listener of store.epochListeners) listener();
      store.lifecycle.queued = 0;
      // Clearing a set allocates, even an empty one.
      if (store.lifecycle.waiting.size > 0) store.lifecycle.waiting.clear();
    }
    store.graph.trim();
    return refusal;
  }

  private check(definition: AnyComponent | undefined): void {
    if (definition !== undefined && requireCodecs(definition)) this.hasCodecs = true;
  }
}
