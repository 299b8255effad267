import { RowNumbers } from '@ordo-ecs/archetype/internal';
import { OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { bindSearches } from './grid/searches.js';
import { IndexMembers } from './members/members.js';
import { readSetup } from './members/setup.js';
import type { Axis, SpatialIndex, SpatialOptions, SpatialParts } from './members/types.js';
import { CurrentKeeper } from './plain/current.js';
import { bindFinder } from './plain/finder.js';
import { refusalsOf } from './plain/refusals.js';
import { bindSearcher } from './plain/searcher.js';
import type { Searcher } from './plain/searcher.js';

class Index implements Searcher {
  readonly within: Searcher['within'];
  readonly inBox: Searcher['inBox'];
  readonly nearest: Searcher['nearest'];
  readonly members: IndexMembers;
  private readonly binding: CurrentKeeper;

  constructor(members: IndexMembers) {
    const { pool, specialiser } = members.store;
    const { copy } = specialiser;
    const [x, y, z = null] = members.setup.axes.map(({ name }) => name);
    this.binding = new CurrentKeeper(members);
    const { current } = this.binding;
    const finder = copy(bindFinder)(
      members.grid.layout,
      z !== null,
      current,
      pool,
      new RowNumbers(),
      copy(bindSearches),
    );
    const searcher = copy(bindSearcher)(members, pool, current, finder, refusalsOf(members), x, y, z);
    this.members = members;
    this.within = searcher.within;
    this.inBox = searcher.inBox;
    this.nearest = searcher.nearest;
  }

  get size(): number {
    return this.members.count;
  }

  update(): Status {
    this.members.update();
    this.binding.refresh();
    return OK;
  }
}

/** What an index searches, or `undefined` for any other value. Its `store` tells which world it belongs to. */
export function membersOf(value: unknown): IndexMembers | undefined {
  return value instanceof Index ? value.members : undefined;
}

/** Makes an index of the entities that have every component in `parts`. Call its `update` before you search it. */
export function spatialIndex<
  const P extends SpatialParts,
  const A extends Axis<P> = Axis<P> & ('x' | 'y' | 'z'),
>(world: World, parts: P, options?: SpatialOptions<A>): SpatialIndex<P, A>;
export function spatialIndex(world: World, parts: SpatialParts, options: SpatialOptions = {}): unknown {
  return new Index(new IndexMembers(internalsOf(world), readSetup(parts, options)));
}
