import { array, checkpoint, component, enumOf, hash, load, read, save, watch, without } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { A, Tag, range } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';
import { STORAGES } from '../../support/storages.js';
import { plain } from '../../support/values.js';

inBothModes((setUp) => {
  function scene(storage, states = ['idle', 'chase', 'flee']) {
    const Unit = component(
      'Unit',
      { state: enumOf(...states), path: array('f32', 3), name: 'string' },
      { storage },
    );
    const Hidden = component('Hidden', {}, { storage });
    const made = setUp({ components: [Unit, A, Hidden, Tag] });
    const { world } = made;
    const units = () =>
      world
        .query()
        .toArray()
        .map((entity) => [
          entity,
          world.has(entity, Hidden),
          world.has(entity, Unit) && plain(world.get(entity, Unit)),
        ]);
    return { ...made, Unit, Hidden, units };
  }

  function populated(storage) {
    const made = scene(storage);
    const { world, Unit, Hidden } = made;
    const entities = range(100).map((n) =>
      world.spawn(
        ...(n % 3 ? [] : [Unit.with({ state: n % 2 ? 'flee' : 'chase', path: [n, -0, NaN], name: `u${n}` })]),
        ...[A, Hidden, Tag].filter((_, bit) => (n >> bit) & 1),
      ),
    );
    return { ...made, entities };
  }

  const CHANGES = {
    'a variant': ({ world, Unit, entities }) => (world.get(entities[0], Unit).state = 'idle'),
    'the last element': ({ world, Unit, entities }) => world.get(entities[0], Unit).path.set(2, 1),
    'the sign of a zero': ({ world, Unit, entities }) => world.get(entities[0], Unit).path.set(1, 0),
    'a new owner': ({ world, Unit, entities }) => world.addComponent(entities[97], Unit),
    'a lost owner': ({ world, Unit, entities }) => world.removeComponent(entities[0], Unit),
    'a tag': ({ world, Hidden, entities }) => world.addComponent(entities[0], Hidden),
    'a death': ({ world, entities }) => world.destroy(entities[0]),
  };

  describe.each(STORAGES)('with %s storage', (storage) => {
    test.each(Object.entries(CHANGES))(
      '%s changes the hash, is reported, and is undone by a restore',
      (_, change) => {
        const made = populated(storage);
        const { world, Unit, Hidden, units } = made;
        const [point, watcher] = [checkpoint(world), watch(world, read(Unit), without(Hidden))];
        const reports = () => {
          let count = 0;
          watcher.poll({ added: () => count++, changed: () => count++, removed: () => count++ });
          return count;
        };
        const before = [hash(world), units()];
        reports();
        change(made);
        expect(hash(world)).not.toBe(before[0]);
        expect([reports(), reports()]).toEqual([1, 0]);
        expect([point.restore(), hash(world), units(), reports()]).toEqual([OK, ...before, 1]);
      },
    );
    test('a watcher shows the present and the previous variant and array', () => {
      const { world, Unit } = scene(storage);
      const [entity, watcher] = [world.spawn(Unit.with({ path: [1, 2, 3] })), watch(world, read(Unit))];
      watcher.poll({});
      world.addComponent(entity, Unit, { state: 'flee', path: [1, 2, 4] });
      const seen = [];
      watcher.poll({ changed: (_, ...views) => seen.push(...views.map(plain)) });
      expect(seen).toEqual([
        { state: 'flee', path: [1, 2, 4], name: '' },
        { state: 'idle', path: [1, 2, 3], name: '' },
      ]);
    });
    test.each(STORAGES)('a save loads over a world with %s storage, and with other variants', (other) => {
      const [from, to] = [populated(storage), scene(other, ['sleep', 'flee', 'chase'])];
      to.world.prefab(to.Unit, to.Hidden).spawn(150);
      expect([load(to.world, save(from.world)), to.units()]).toEqual([OK, from.units()]);
    });
    test('a saved variant that is gone is a mismatch', () => {
      const { world, warns } = scene(storage, ['idle', 'chase']);
      const bytes = save(populated(storage).world);
      expect(warns('snapshot_mismatch', () => load(world, bytes), 'Unit.state', 'flee').ok).toBe(false);
    });
  });

  test("the storage shows in neither a save nor a component's hash", () => {
    const [table, sparse] = STORAGES.map(populated).map(({ world, Unit, Hidden }) => [
      save(world),
      hash(world, Unit),
      hash(world, Hidden),
    ]);
    expect(sparse).toEqual(table);
  });
});
