import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Selection } from '@ordo-ecs/query/internal';

/** What is watched: the entities that a selection matches, and their values of some components. */
export interface Watched {
  readonly label: string;
  readonly store: Store;
  readonly selection: Selection;
  /** Whether the terms require no component, so that they match in slot order, whatever the archetype. */
  readonly isLoose: boolean;
  readonly components: readonly AnyComponent[];
}
