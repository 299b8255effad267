import { template } from '@ordo-ecs/codegen';
import type { EntityPool } from '@ordo-ecs/entity';
import type { IndexMembers } from '../members/members.js';
import type { Current } from './current.js';
import type { Accept, Finder, FoundList } from './finder.js';
import type { Refusals } from './refusals.js';

type GivenNeighbour = Record<string, unknown> | undefined;

export interface Searcher {
  within(point: GivenNeighbour, radius: unknown): object;
  inBox(min: GivenNeighbour, max: GivenNeighbour): object;
  nearest(point: GivenNeighbour, radius?: unknown, accept?: Accept): unknown;
}

interface Ball {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
}

/** An iterator over a list, which it has until it ends. */
interface Walk {
  list: FoundList | null;
  readonly numbers: Int32Array;
  at: number;
  count: number;
  /** What `copyStamp` gave when it began. */
  readonly stamp: number;
}

interface SearchStep {
  done: boolean;
  neighbour: unknown;
  readonly nothing?: undefined;
}

/**
 * A template for an index's searches. V8 allocates no neighbour in a `for…of` loop if it inlines `next`, so what such a loop
 * calls is short. Nothing is made with `new`, which Node 20 always allocates (`boids`).
 */
// prettier-ignore
export const bindSearcher = /* @__PURE__ */ template(function (
  members: IndexMembers, pool: EntityPool, current: Current, finder: Finder, refuse: Refusals,
  axisX: string, axisY: string, axisZ: string | null,
): Searcher {
  const { shape, inBall, inBox, nearest, release, isAlive } = finder;

  /** It moves when the copy is made again or goes stale. */
  const copyStamp = () => members.updates + pool.epoch;

  // A value that might be `undefined` would be allocated. V8 leaves out a read that has never happened.
  const stepPrototype = {
    get value(): unknown {
      return (this as unknown as SearchStep).done ? (this as unknown as SearchStep).nothing : (this as unknown as SearchStep).neighbour;
    },
  };

  const skipDead = (numbers: Int32Array, at: number, count: number, stamp: number) => {
    if (stamp !== copyStamp()) refuse.outdated();
    while (at < count && !isAlive(numbers[at])) at++;
    return at;
  };

  function next(this: Walk): SearchStep {
    let { at } = this;
    // Both sides only grow, so they are equal while the copy is the same and no entity has died since it was made.
    if (this.stamp + members.deaths !== members.updates + pool.epoch + pool.totalDestroyed)
      at = skipDead(this.numbers, at, this.count, this.stamp);
    const member = this.numbers[at];
    const done = at >= this.count;
    if (done) close(this);
    else this.at = at + 1;
    const step: SearchStep = Object.create(stepPrototype);
    step.done = done;
    step.neighbour = current.neighbourOf(member);
    return step;
  }

  const close = (walk: Walk) => {
    if (walk.list !== null) release(walk.list);
    walk.list = null;
    walk.count = 0;
  };

  function leave(this: Walk) {
    close(this);
    return { done: true, value: undefined };
  }

  const walkOf = (list: FoundList) => ({ list, numbers: list.members, at: 0, count: list.count, stamp: copyStamp(), next, return: leave });

  function walkBall(this: Ball) {
    members.requireFresh();
    shape[0] = this.x;
    shape[1] = this.y;
    shape[2] = this.z;
    shape[3] = this.radius;
    return walkOf(inBall());
  }

  /** Puts a search's point and radius in `shape`. A getter of the point may search too, so they are all read first. */
  const read = (point: GivenNeighbour, radius: unknown) => {
    members.requireFresh();
    const x = point?.[axisX];
    const y = point?.[axisY];
    const z = axisZ === null ? 0 : point?.[axisZ];
    if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number' || typeof radius !== 'number') {
      refuse.search(point, radius);
      return void shape.fill(NaN);
    }
    shape[0] = x;
    shape[1] = y;
    shape[2] = z;
    shape[3] = radius;
  };

  return {
    within(point, radius) {
      read(point, radius);
      return { x: shape[0], y: shape[1], z: shape[2], radius: shape[3], [Symbol.iterator]: walkBall };
    },
    inBox(min, max) {
      read(min, 0);
      const corners = [shape[0], shape[1], shape[2]];
      read(max, 0);
      corners.push(shape[0], shape[1], shape[2]);
      return {
        [Symbol.iterator]() {
          members.requireFresh();
          shape.set(corners);
          return walkOf(inBox());
        },
      };
    },
    nearest(point, radius = Infinity, accept) {
      read(point, radius);
      if (accept !== undefined && typeof accept !== 'function') return refuse.accept(accept);
      const stamp = copyStamp();
      const member = nearest(accept);
      if (stamp !== copyStamp()) refuse.outdated();
      return member < 0 ? undefined : current.neighbourOf(member);
    },
  };
});
