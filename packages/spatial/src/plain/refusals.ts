import { EcsError, describeValue } from '@ordo-ecs/core';
import type { IndexMembers } from '../members/members.js';

/** Each reports what is wrong with a search. If it returns, the search finds nothing. */
export interface Refusals {
  search(point: unknown, radius: unknown): void;
  accept(accept: unknown): void;
  outdated(): never;
}

export function refusalsOf(members: IndexMembers): Refusals {
  const { label } = members.setup;
  const axes = members.setup.axes.map(({ name }) => name);
  const refuse = (needed: string, given: string) => {
    members.store.reporter.misuse(
      'invalid_value',
      () => `A search of ${label} needs ${needed}, but ${given}.`,
    );
  };
  return {
    search(point, radius) {
      const needed = `a point with the numbers ${axes.join(', ')}`;
      if (typeof point !== 'object' || point === null) return refuse(needed, `got ${describeValue(point)}`);
      const axis = axes.find((name) => typeof Reflect.get(point, name) !== 'number');
      if (axis !== undefined) refuse(needed, `its ${axis} is ${describeValue(Reflect.get(point, axis))}`);
      else refuse('a number or Infinity as its radius', `got ${describeValue(radius)}`);
    },
    accept: (accept) => refuse('a function or nothing as accept', `got ${describeValue(accept)}`),
    outdated() {
      members.requireFresh();
      throw new EcsError(
        'index_stale',
        `${label} was updated during a search. Call update() after the search.`,
      );
    },
  };
}
