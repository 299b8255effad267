import { has, insert, optional, read, take, write } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { DRIVERS } from '../../support/drivers.js';
import { A, B, Tag, range, spawnRow } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { queue } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';

inEachStorage(({ define, setUp }) => {
  const Health = define('Health', { hp: 'i32' });
  const transformers = Object.entries(DRIVERS).flatMap(([call, drive]) =>
    Object.entries({ write, take, insert }).map(([name, term]) => [
      `${name} in a transformer's ${call}`,
      (world, body) => drive(world.transform(has(A), term(Health)), body),
    ]),
  );

  describe.each([
    ['each', (world, body) => world.query(read(Health)).each(body)],
    ['optional in each', (world, body) => world.query(has(A), optional(write(Health))).each(body)],
    ['scan', (world, body) => world.query(read(Health)).scan(body)],
    ...transformers,
    ['a prefab', (world, body) => world.prefab(Health).spawn(world.stats().inUse, body)],
    [
      'a queued prefab',
      (world, body) => queue(world, (to) => to.spawn(world.prefab(Health), world.stats().inUse, body)),
    ],
  ])('a view from %s', (_, run) => {
    test.each([
      ['the next row', 3, 0],
      ['the row after the 1,998th', 2000, 1998],
    ])('is dead in %s', (_, count, keptAt) => {
      const { world } = setUp({ watchesViews: true, capacity: 2 * count });
      world.prefab(A, Health).spawn(count);
      let [row, kept, checks] = [0, undefined, 0];
      run(world, (_, health) => {
        if (row === keptAt) kept = health;
        if (row++ !== keptAt + 1) return;
        for (const use of [() => kept.hp, () => (kept.hp = 1), () => ({ ...kept })])
          expectThrow('dead_view', use);
        expect(health.hp).toBe(0);
        checks++;
      });
      expect([row, checks]).toEqual([count, 1]);
    });
  });

  test.each(['each', 'scan'])('keeping the best view in %s throws, and keeping a copy finds it', (call) => {
    const { world } = setUp({ watchesViews: true });
    for (const hp of [3, 9, 5]) world.spawn(Health.with({ hp }), hp === 9 ? Tag : A);
    const query = world.query(read(Health));
    let best;
    expectThrow(
      'dead_view',
      () =>
        query[call]((_, health) => {
          if (!best || health.hp > best.hp) best = health;
        }),
      'Health',
    );
    best = undefined;
    query[call]((_, health) => {
      if (!best || health.hp > best.hp) best = { ...health };
    });
    expect(best).toEqual({ hp: 9 });
  });

  test('a new callback is checked though its query is hot', () => {
    const { world } = setUp({ watchesViews: true, capacity: 3000 });
    world.prefab(Health).spawn(3000);
    const query = world.query(write(Health));
    range(80).forEach(() => query.each((_, health) => health.hp++));
    let first;
    expectThrow('dead_view', () => query.each((_, health) => (first ??= health).hp));
  });
});

inBothModes((setUp) => {
  const visit = (use, entity, view) => void use(view, entity);

  describe.each([
    ['bind', (use) => visit.bind(null, use)],
    ['one wrapper', (use) => (entity, view) => visit(use, entity, view)],
  ])('two callbacks made by %s', (_, make) => {
    test.each([1, 3000])('have separate views over %i entities', (count) => {
      const { world } = setUp({ watchesViews: true, capacity: count });
      world.prefab(A).spawn(count);
      let [kept, last] = [undefined, false];
      const [keep, peek] = [make((view) => (kept = view)), make(() => last && kept.a)];
      const [first, second] = [world.query(write(A)), world.query(write(A))];
      range(80).forEach(() => [first.each(keep), second.each(peek)]);
      last = true;
      expectThrow('dead_view', () => second.each(peek));
      expectThrow('dead_view', () => first.each(peek));
    });
  });

  test.each([[1], [0], [null], ['found'], [{}]])('scan() does not take %j as an answer', (answer) => {
    const { world, reports } = setUp();
    spawnRow(world, 1, B);
    for (const query of [world.query(read(A)), world.query()])
      expect(reports('invalid_value', () => query.scan(() => answer), 'scan')).toBeUndefined();
  });

  test('scan() refuses such an answer when it is hot, too', () => {
    const { world, reports } = setUp({ watchesViews: true, capacity: 3000 });
    spawnRow(world, 3000);
    let answer = false;
    const [query, find] = [world.query(read(A)), (_, { a }) => a === 2999 && answer];
    range(80).forEach(() => query.scan(find));
    answer = 1;
    expect(reports('invalid_value', () => query.scan(find))).toBeUndefined();
  });
});
