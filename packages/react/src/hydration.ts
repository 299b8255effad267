import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { WorldPicture } from './picture.js';

/**
 * Keeps the state from which the server rendered. What is inside a `<Suspense>` hydrates after the game has started,
 * and must still be shown that state, whichever hooks it turns out to use.
 */
export class Hydration {
  private readonly world: World;
  private kept: WorldPicture | undefined = undefined;
  private isDue = false;
  private isHydrating = false;
  private hasMounted = false;

  constructor(world: World) {
    const { pool, epochListeners } = internalsOf(world).store;
    let loadsSeen = 0;
    const noteLoad = () => {
      if (pool.loadCount !== loadsSeen) this.afterLoad();
      loadsSeen = pool.loadCount;
    };
    this.world = world;
    epochListeners.push(noteLoad);
    noteLoad();
  }

  /** What React is to hydrate, or `undefined` if that is the world as it is. A server always gets `undefined`. */
  picture(): WorldPicture | undefined {
    this.isHydrating = true;
    this.takeIfDue();
    return this.kept;
  }

  /** Called when a hook has mounted. It is the last chance for a world that got its state without a load. */
  mount(): void {
    if (!this.hasMounted && this.isHydrating) this.kept ??= new WorldPicture(this.world);
    this.hasMounted = true;
  }

  private afterLoad(): void {
    this.kept = undefined;
    // The first effect may start the game before any hook has run, so this cannot wait for one.
    this.isDue = !this.hasMounted && 'document' in globalThis;
    if (this.isDue) queueMicrotask(() => this.takeIfDue());
  }

  private takeIfDue(): void {
    if (this.isDue) this.kept = new WorldPicture(this.world);
    this.isDue = false;
  }
}
