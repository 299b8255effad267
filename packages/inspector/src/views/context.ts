import type { World } from '@ordo-ecs/world';

/** What every view is given. */
export interface Context {
  readonly world: World;
  /** Asks for the panel to be drawn again on the next frame. */
  readonly refresh: () => void;
}
