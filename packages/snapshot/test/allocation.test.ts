import { getHeapSpaceStatistics } from 'node:v8';
import { component, object } from '@ordo-ecs/archetype';
import { checkpoint } from '@ordo-ecs/snapshot';
import { expect, it } from 'vitest';
import { Pose, Real, Whole, emptyWorld } from './sample.js';

const ROUNDS = 2000;
const youngSpace = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');

it('captures and restores a changing population without allocating, once warm', () => {
  const Named = component('Named', { name: 'string', mesh: object({ opaque: true }) });
  const Said = component('Said', { words: 'string' }, { storage: 'sparse' });
  const { world } = emptyWorld({ components: [Real, Whole, Named, Pose, Said], capacity: 1000 });
  world.prefab(Whole, Named.with({ mesh: {} }), Said).spawn(100);
  const prefab = world.prefab(Real, Pose);
  const [base, top] = [checkpoint(world), checkpoint(world)];

  function play() {
    for (let round = 0; round < ROUNDS; round++) {
      prefab.spawn(round % 500);
      top.capture();
      base.restore();
      top.restore();
      base.restore();
    }
  }
  // The optimiser works in the background, so warm-up has no fixed length.
  let bytes = Infinity;
  for (let attempt = 0; attempt < 50 && Math.abs(bytes) >= 2 * ROUNDS; attempt++) {
    gc();
    bytes = -youngSpace().space_used_size;
    play();
    bytes += youngSpace().space_used_size;
  }
  expect(Math.abs(bytes)).toBeLessThan(2 * ROUNDS);
});

it('keeps memory by what is live, not by capacity or reserve', () => {
  const { world } = emptyWorld({ capacity: 1 << 20 });
  const empty = checkpoint(world);
  world.prefab(Real).spawn(500_000);
  empty.restore();
  world.prefab(Real).spawn(10);
  const before = process.memoryUsage().arrayBuffers;
  const point = checkpoint(world);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(10_000);
  expect(point.restore().ok).toBe(true);
});
