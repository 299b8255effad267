import type { World } from '@ordo-ecs/world';

/** What every view is given. */
export interface Context {
  readonly world: World;
  /** The window that shows the panel. In an iframe or a popup, it is not the one that runs this code. */
  readonly window: Window;
  /** Asks for the panel to be drawn again on the next frame. */
  readonly refresh: () => void;
}
