// In Firefox, a loop's first hot pass is split between two copies of the loop.
import { component, despawn, read } from 'ordo-ecs';
import { afterEach, expect, test, vi } from 'vitest';
import { makeWorld } from '../../support/world.js';

const Rank = component('Rank', { value: 'i32' });
const COUNT = 15_000;

afterEach(() => void vi.unstubAllGlobals());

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
