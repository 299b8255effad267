import { locate } from '@ordo-ecs/archetype/internal';
import type { RelationLinks, Members, Registration, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { placeOf } from '@ordo-ecs/state';
import type { SavedEntities } from '@ordo-ecs/state';

/** The links of each relation that a world has. */
export function linksOf({ stateParts, registry }: Store): Map<Registration, RelationLinks> {
  return new Map(
    stateParts.flatMap(({ definition, links }) => (links ? [[registry.find(definition!)!, links]] : [])),
  );
}

/** Some live entities, and all that would die with them. It serves until the world changes. */
export class Subset implements SavedEntities {
  readonly slotBits: number;
  readonly handles: Int32Array;
  readonly relations: ReadonlyMap<Registration, RelationLinks>;
  private readonly store: Store;

  constructor(store: Store, roots: readonly Entity[]) {
    const { slotBits, slotMask, handles } = store.pool;
    this.store = store;
    this.slotBits = slotBits;
    this.relations = linksOf(store);
    const owning = [...this.relations.values()].filter(({ isOwning }) => isOwning);
    const slots = new Set(roots.map((root) => root & slotMask));
    // A set's iterator also visits what is added on the way, so no depth needs a stack.
    for (const slot of slots) {
      for (const links of owning)
        for (const source of links.sourcesOf(handles[slot] as Entity)) slots.add(source & slotMask);
    }
    this.handles = Int32Array.from(slots)
      .sort()
      .map((slot) => handles[slot]);
  }

  /** Whether any of them is from `commands.create`, and still waits for its components. */
  get isWaiting(): boolean {
    const { lifecycle, pool } = this.store;
    return (
      lifecycle.waiting.size > 0 &&
      this.handles.some((entity) => lifecycle.waiting.has(entity & pool.slotMask))
    );
  }

  /** An entity's place in `handles`, or -1. */
  placeOf(entity: number): number {
    return placeOf(this.handles, entity, this.store.pool.slotMask);
  }

  /** Those of them that have a component. A link that leads outside counts only with `keepsOutside`. */
  membersOf(registration: Registration, keepsOutside: boolean): Members {
    const links = keepsOutside ? undefined : this.relations.get(registration);
    const handles = this.handles.filter((entity) =>
      links === undefined
        ? this.store.mutator.holds(entity as Entity, registration)
        : this.placeOf(links.targetOf(entity as Entity)) >= 0,
    );
    return { handles, rows: locate(this.store, registration, handles) };
  }

  /** Those of them whose target is among them too: by the slot of the target, and then in link order. */
  innerSources(links: RelationLinks): Entity[] {
    return Array.from(this.handles)
      .flatMap((target) => links.sourcesOf(target as Entity))
      .filter((source) => this.placeOf(source) >= 0);
  }
}
