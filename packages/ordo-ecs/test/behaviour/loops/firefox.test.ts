// In Firefox, a loop's first hot pass is split between two copies of the loop.
import { component, despawn, read } from 'ordo-ecs';
import { afterEach, expect, test, vi } from 'vitest';
import { makeWorld } from '../../support/world.js';

const Rank = component('Rank', { value: 'i32' });
const COUNT = 15_000;

afterEach(() => void vi.unstubAllGlobals());

/** The rows of a first hot pass, among its first hundred, that are reached by another call than the row before. */
function seams() {
  const { world } = makeWorld({ components: [Rank] });
  world.prefab(Rank).spawn(COUNT);
  const callers = [];
  // The frames are the callback, the loop, and what called the loop.
  world.query(read(Rank)).scan(() => callers.push(new Error().stack.split('\n')[3]) === 100);
  return callers.flatMap((caller, row) => (row > 0 && caller !== callers[row - 1] ? row : []));
}

test('the pass is split after 32 rows in Firefox, and nowhere else', () => {
  expect(seams()).toEqual([]);
  vi.stubGlobal('InternalError', Error);
  expect(seams()).toEqual([32]);
});

test.each([5, 31, 32, 9000])('a split pass visits each row once, and can stop at row %d', (wanted) => {
  vi.stubGlobal('InternalError', Error);
  const { world } = makeWorld({ components: [Rank] });
  let next = 0;
  world.prefab(Rank).spawn(COUNT, (_, rank) => void (rank.value = next++));
  const ranks = world.query(read(Rank));
  const seen = [];
  const found = ranks.scan((_, rank) => seen.push(rank.value) > wanted);
  expect(seen).toEqual(Array.from({ length: wanted + 1 }, (_, index) => index));
  expect(world.get(found, Rank).value).toBe(wanted);
  expect(world.transform(read(Rank), despawn()).where((_, rank) => rank.value < wanted)).toBe(wanted);
  expect([next, ranks.count()]).toEqual([COUNT, COUNT - wanted]);
});
