import { OK, EcsError, describeValue } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { bindSearches } from './grid/searches.js';
import { Members } from './members/members.js';
import { readSetup } from './members/setup.js';
import { bindLists } from './plain/lists.js';
import type { List } from './plain/lists.js';
import { frozenNeighbours } from './plain/records.js';
import type { Axis, SpatialIndex, SpatialOptions, SpatialParts } from './types.js';

type Coordinates = [x: number, y: number, z: number];

class Index {
  readonly members: Members;
  private readonly lists;
  private readonly searches;
  private readonly neighbourOf: (member: number) => unknown;

  constructor(members: Members) {
    const { grid, table, store } = members;
    const isSolid = members.setup.axes.length === 3;
    const { coordinates } = grid;
    const lists = bindLists.shared(grid, isSolid);
    this.members = members;
    this.lists = lists;
    this.neighbourOf = frozenNeighbours(members);
    this.searches = bindSearches.shared<List, unknown>(grid.layout, isSolid, {
      listBall: (span, x, y, z, limit) => lists.list(span, limit, x, y, z, 0, 0, 0),
      memberAt: (list, index) => list.members[index],
      release: lists.release,
      distanceTo(member, x, y, z) {
        const dx = coordinates[0][member] - x;
        const dy = coordinates[1][member] - y;
        const dz = isSolid ? coordinates[2][member] - z : 0;
        return dx * dx + dy * dy + dz * dz;
      },
      slotOf: (member) => table.entities[member] & store.pool.slotMask,
      isAlive: (member) => store.pool.isValid(table.entities[member]),
      neighbourOf: this.neighbourOf,
    });
  }

  get size(): number {
    return this.members.count;
  }

  update(): Status {
    this.members.update();
    return OK;
  }

  within(point: unknown, given: unknown): Iterable<unknown> {
    this.members.requireFresh();
    const [x, y, z] = this.read(point);
    const radius = this.number(given, 'radius');
    return this.iterable(() =>
      this.lists.list(this.searches.ballSpan(x, y, z, radius), radius * radius, x, y, z, 0, 0, 0),
    );
  }

  inBox(min: unknown, max: unknown): Iterable<unknown> {
    this.members.requireFresh();
    const corners = [...this.read(min), ...this.read(max)] as const;
    return this.iterable(() => this.lists.list(this.searches.boxSpan(...corners), NaN, ...corners));
  }

  nearest(point: unknown, radius: unknown = Infinity, accept?: (neighbour: unknown) => unknown): unknown {
    this.members.requireFresh();
    const member = this.searches.nearest(...this.read(point), this.number(radius, 'radius'), accept);
    return member < 0 ? undefined : this.neighbourOf(member);
  }

  private iterable(list: () => List): Iterable<unknown> {
    const { members, neighbourOf, lists } = this;
    return {
      *[Symbol.iterator]() {
        members.requireFresh();
        const { updates } = members;
        const found = list();
        for (let index = 0; index < found.count; index++) {
          const member = found.members[index];
          if (members.store.pool.isValid(members.table.entities[member])) yield neighbourOf(member);
          members.requireFresh();
          if (updates === members.updates) continue;
          throw new EcsError('index_stale', `${members.setup.label} was updated during a search.`);
        }
        lists.release(found);
      },
    };
  }

  private read(point: unknown): Coordinates {
    const [x, y, z = 0] = this.members.setup.axes.map(({ name }) =>
      this.number((point as Record<string, unknown> | undefined)?.[name], `point's ${name}`),
    );
    return [x, y, z];
  }

  private number(value: unknown, name: string): number {
    if (typeof value === 'number') return value;
    const message = () => `A search's ${name} must be a number, but is ${describeValue(value)}.`;
    this.members.store.reporter.misuse('invalid_value', message);
    return NaN;
  }
}

/** What an index searches, or `undefined` for any other value. Its `store` tells which world it belongs to. */
export function membersOf(value: unknown): Members | undefined {
  return value instanceof Index ? value.members : undefined;
}

/** Makes an index of the entities that have every component in `parts`. Call its `update` before you search it. */
export function spatialIndex<
  const P extends SpatialParts,
  const A extends Axis<P> = Axis<P> & ('x' | 'y' | 'z'),
>(world: World, parts: P, options?: SpatialOptions<A>): SpatialIndex<P, A>;
export function spatialIndex(world: World, parts: SpatialParts, options: SpatialOptions = {}): unknown {
  return new Index(new Members(internalsOf(world), readSetup(parts, options)));
}
