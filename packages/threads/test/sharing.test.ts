import { component } from '@ordo-ecs/archetype';
import { compile, defer } from '@ordo-ecs/compile';
import { read } from '@ordo-ecs/query';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Count, counters, MODES, start } from './support.js';

afterEach(() => vi.restoreAllMocks());

it.each([2, 5])('does each row once when %i threads take chunks from each other', async (threads) => {
  const { memory } = await start(threads, { shares: 'always' });
  const tags = [0, 1, 2, 3, 4, 5].map((index) => component(`Tag${index}`));
  const { world, all, count, counts } = counters(memory, { entities: 20_000, components: [Count, ...tags] });
  // Archetypes of many lengths, with an empty one among them.
  all.slice(0, 3000).forEach((entity, index) => world.addComponent(entity, tags[Math.clz32(index + 1) % 6]));
  for (const entity of world.query(read(tags[2])).toArray()) world.destroy(entity);
  for (let run = 0; run < 500; run++) count.run();
  expect(counts()).toEqual([500]);
});

it('does each row once when it decides for itself', async () => {
  const { memory } = await start(2, { shares: 'gainfully' });
  const { query, counts } = counters(memory, { entities: 20_000 });
  const work = compile(query, (_, counter) => {
    for (let left = 20 + (counter.n & 1); left > 0; left--) counter.x = Math.sqrt(counter.x);
    counter.n++;
  });
  for (let run = 0; run < 100; run++) work.run();
  expect([counts(), memory.crew.mail > 0]).toEqual([[100], true]);
});

it("gives the engine's own Math on every thread", async () => {
  const { memory } = await start(3);
  const { query, valuesOf } = counters(memory);
  const mix = (x) =>
    x < 1 ? 0 : Math.sin(x) + Math.atan2(x, 3) + Math.hypot(x, 1, 2, 3) + (x % 0.7) + 1.001 ** x;
  const expected = valuesOf('x').map(mix);
  const work = compile(query, { mix }, (_, counter, { mix }) => void (counter.x = mix(counter.x)));
  work.run();
  expect([memory.crew.mail > 0, valuesOf('x')]).toEqual([true, expected]);
});

it("throws at the callback's own row when a worker finds that it would", async () => {
  const { query, valuesOf } = counters((await start(2)).memory);
  const work = compile(query, (_, counter) => {
    if (counter.x === 990) throw new Error('Here');
    counter.n++;
  });
  expect(() => work.run()).toThrow('Here');
  expect([work.backend, valuesOf('n').lastIndexOf(1)]).toEqual(['simd', 989]);
});

it.each([
  [2, 'evenly'],
  [5, 'evenly'],
  [3, 'always'],
])('makes many deferred calls in the usual order, on %i threads (%s)', async (threads, shares) => {
  const { world, all, query } = counters((await start(threads, { shares })).memory, { entities: 9000 });
  // A large integer makes a program stop, and go on exactly.
  for (const index of [70, 5001, 8990]) world.field(Count, 'n').set(all[index], 2 ** 30);
  const speak = (entity, counter, { say }) => {
    for (let left = entity & 3; left > 0; left--) say(entity, counter.x + left);
    if ((counter.n * 5) % 3 === 0) say(entity, counter.n * 5);
  };
  const [got, expected] = [[], []];
  const compiled = compile(query, { say: defer((entity, value) => got.push(entity, value)) }, speak);
  for (let run = 0; run < 3; run++) {
    compiled.run();
    query.each((entity, counter) => speak(entity, counter, { say: (...values) => expected.push(...values) }));
  }
  expect([compiled.backend, got.join()]).toEqual(['simd', expected.join()]);
});

describe('reads by handle', () => {
  const Mark = component('Mark', { value: 'i32' }, { storage: 'sparse' });

  function linked(memory, entities = 1000) {
    const scene = counters(memory, { entities, components: [Count, Mark] });
    const { world, all, query } = scene;
    all.forEach((entity, index) => world.field(Count, 'other').set(entity, all[(index * 7 + 1) % entities]));
    const inputs = { x: world.field(Count, 'x'), mark: world.field(Mark, 'value') };
    const look = (_, counter, { x, mark }) =>
      void (counter.n = x.get(counter.other) ?? mark.get(counter.other) ?? -1);
    const compiled = compile(query, inputs, look);
    function check() {
      compiled.run();
      const got = scene.valuesOf('n');
      query.each((entity, counter) => look(entity, counter, inputs));
      expect([compiled.backend, got]).toEqual(['simd', scene.valuesOf('n')]);
    }
    return { ...scene, compiled, check };
  }

  it('follow rows that move when an archetype is settled', async () => {
    const { world, all, check } = linked((await start(2)).memory);
    check();
    world.destroy(all[3]);
    check();
    check();
  });

  it('tell an entity without a row from a dead one, and warn of that', async () => {
    const { world, all, records, compiled, check } = linked((await start(2)).memory);
    const [bare, dead] = [1, 2].map((value) => world.spawn(Mark.with({ value })));
    world.field(Count, 'other').set(all[0], bare);
    world.field(Count, 'other').set(all[998], bare);
    world.field(Count, 'other').set(all[999], dead);
    check();
    world.destroy(dead);
    compiled.run();
    expect(new Set(records.map(({ event }) => event))).toEqual(new Set(['stale_entity_access']));
    check();
  });

  it('are not misled by another world on the same memory', async () => {
    const { memory } = await start(2);
    const scenes = [linked(memory), linked(memory, 900)];
    scenes[1].world.destroy(scenes[1].all[0]);
    for (let round = 0; round < 3; round++) for (const { check } of scenes) check();
  });
});

describe.each(MODES)('a lost worker, in %s mode', (mode) => {
  it('delays nothing if it has taken no rows', async () => {
    const { memory, workers } = await start(3, { shares: 'always' });
    const { count, counts } = counters(memory, { mode });
    count.run();
    await workers[0].terminate();
    for (let run = 0; run < 9; run++) count.run();
    expect([counts(), memory.threads]).toEqual([[10], 2]);
    expect(memory.reason).toMatch(/has stopped/);
  });

  it.each(['dies', 'hangs'])('makes the run throw if it %s with rows to do', async (fate) => {
    const { memory, workers } = await start(2, { patience: 200 });
    const { world, all, query, count, valuesOf } = counters(memory, { mode });
    // The worker's last row never ends.
    world.field(Count, 'x').set(all[999], Infinity);
    const work = compile(query, (_, counter) => {
      for (let left = counter.x; left > 0; left--) counter.n ^= 1;
    });
    const exit = new Promise((resolve) => workers[0].once('exit', resolve));
    if (fate === 'dies') void workers[0].terminate();
    expect(() => work.run()).toThrow(expect.objectContaining({ event: 'thread_lost' }));
    await exit;
    const before = valuesOf('n');
    count.run();
    expect([memory.threads, work.backend, valuesOf('n')]).toEqual([1, 'simd', before.map((n) => n + 1)]);
  });
});

it('does not take a pause of the whole process for the loss of a worker', async () => {
  const { memory } = await start(2);
  const { query, counts } = counters(memory);
  const work = compile(query, (_, counter) => {
    for (let left = counter.x < 990 ? 0 : 1e6; left > 0; left--) counter.x = Math.sqrt(counter.x + 1e6);
    counter.n++;
  });
  let hours = 0;
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(
    () => now() + 3.6e6 * Math.min(Math.max(++hours - 3, 0), 3),
  );
  work.run();
  expect([counts(), memory.threads, hours > 4]).toEqual([[1], 2, true]);
});
