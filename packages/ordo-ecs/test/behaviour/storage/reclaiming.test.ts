import { World, compile, component, hash, insert, read, simdMemory, without } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { A, B, C, Tag, range, spawnRow } from '../../support/fixtures.js';
import { MODES, expectSound, makeWorld } from '../../support/world.js';

function heapGrowth(action) {
  const measure = () => (globalThis.gc(), globalThis.gc(), process.memoryUsage().heapUsed);
  const before = measure();
  action();
  return measure() - before;
}

test('naming the same parts in ever new orders keeps no memory for each', () => {
  const tags = range(12).map((number) => component(`Tag${number}`));
  const { world } = makeWorld({ components: tags });
  const growth = heapGrowth(() => {
    for (let order = 0; order < 10_000; order++) {
      const [left, parts] = [[...tags], []];
      for (let code = order; left.length > 0; code = Math.floor(code / (left.length + 1))) {
        parts.push(...left.splice(code % left.length, 1));
      }
      world.destroy(world.spawn(...parts));
    }
  });
  expect(growth).toBeLessThan(5e6);
  expect(world.archetypeStats().archetypeCount).toBe(1);
});

test('a string given to a hot addComponent goes with its entity', () => {
  const { world } = makeWorld({ components: [C] });
  const cycle = (c) => {
    const entity = world.spawn();
    world.addComponent(entity, C, { c });
    world.destroy(entity);
  };
  range(300).forEach(() => cycle('warm'));
  expect(heapGrowth(() => cycle(JSON.parse(`"${'x'.repeat(2e7)}"`)))).toBeLessThan(5e6);
});

test('a cleared and compacted world leaves nothing in a shared memory', () => {
  const memory = simdMemory();
  const world = new World({ memory, components: [A, B] });
  spawnRow(world, 100, B);
  world.clear();
  world.compact();
  expect(memory.stats().bytesInUse).toBe(0);
  expect(world.get(world.spawn(A, B), B).b).toBe(7);
});

describe.each(MODES)('in %s mode, entities without components survive', (mode) => {
  test.each([
    ['a compiled callback that matches them', (world) => compile(world.query(without(A)), () => {}).run()],
    ['a hash inside a prefab of them', (world) => world.prefab().spawn(3, () => hash(world))],
  ])('%s, and then compact()', (_, look) => {
    const { world } = makeWorld({ mode, components: [A, Tag], memory: simdMemory() });
    range(40).forEach(() => world.spawn());
    look(world);
    expect(world.compact().ok).toBe(true);
    expect(world.transform(insert(A)).run()).toBe(world.stats().inUse);
    expect(world.query(read(A)).count()).toBe(world.stats().inUse);
    expectSound(world);
  });
});
