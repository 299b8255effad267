import { despawn, insert, read, remove, write } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { Tag, range } from '../../support/fixtures.js';
import { expectThrow } from '../../support/modes.js';
import { inEachStorage } from '../../support/storages.js';

inEachStorage(({ define, setUp, mode }) => {
  const Health = define('Health', { hp: 'i32' });
  const isDead = (_, health) => health.hp <= 0;

  /** Expects the call to point to `where`, and to accept no entity. */
  function expectRefused({ world, records }, call) {
    const totals = () => [
      world.stats(),
      world.archetypeStats().totalAdds,
      world.archetypeStats().totalRemoves,
    ];
    const before = totals();
    if (mode === 'debug') expectThrow('invalid_value', call, 'where');
    else {
      call();
      expect(records[0]).toMatchObject({ event: 'invalid_value', message: expect.stringContaining('where') });
    }
    expect(totals()).toEqual(before);
  }

  describe.each([
    ['despawn', despawn()],
    ['insert', insert(Tag)],
    ['remove', remove(Health)],
  ])('with %s', (_, change) => {
    test.each([
      ['each', [0, 5, 0]],
      ['each', [5, 0, 5]],
      ['run', [0, 5, 0]],
    ])('%s() refuses a predicate, and accepts none of %j', (call, points) => {
      const scene = setUp();
      for (const hp of points) scene.world.spawn(Health.with({ hp }));
      expectRefused(scene, () => scene.world.transform(read(Health), change)[call](isDead));
    });
  });

  test('each() refuses a predicate that where() has made hot', () => {
    const scene = setUp({ capacity: 3000 });
    scene.world.prefab(Health.with({ hp: 1 })).spawn(3000);
    const reap = scene.world.transform(read(Health), despawn());
    range(80).forEach(() => reap.where(isDead));
    expectRefused(scene, () => reap.each(isDead));
  });

  test('each() takes a callback that ends in an assignment of a number', () => {
    const { world, records } = setUp();
    world.prefab(Health).spawn(3);
    expect([
      world.transform(write(Health), insert(Tag)).each((_, health) => (health.hp -= 1)),
      records,
    ]).toEqual([3, []]);
  });
});
