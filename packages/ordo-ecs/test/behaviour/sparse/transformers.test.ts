import { despawn, ensure, has, insert, read, remove, take, without, write } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { DRIVERS } from '../../support/drivers.js';
import { A, B, Tag, boom, range, spawnRow } from '../../support/fixtures.js';
import { OK, expectThrow } from '../../support/modes.js';
import { Held, Mark, Stun, ticksOf, withSparse } from './scene.js';

withSparse((setUp, mode) => {
  /** Four entities in two archetypes. The second and fourth have a Stun of 9. */
  const populate = (world) =>
    range(4).map((a) =>
      world.spawn(A.with({ a }), ...(a > 1 ? [Tag] : []), ...(a % 2 ? [Stun.with({ ticks: 9 })] : [])),
    );

  test.each([
    ['insert', [insert(Stun)], 4, [3, 3, 3, 3]],
    ['ensure', [ensure(Stun)], 4, [3, 9, 3, 9]],
    ['insert with without', [without(Stun), insert(Stun)], 2, [3, 9, 3, 9]],
    ['take', [take(Stun), has(Tag)], 1, [undefined, 9, undefined, undefined]],
    ['remove', [remove(Stun)], 4, Array(4).fill(undefined)],
  ])('run() with %s', (_, terms, count, ticks) => {
    const { world } = setUp();
    const entities = populate(world);
    expect([world.transform(...terms).run(), ticksOf(world, entities)]).toEqual([count, ticks]);
    expect(world.archetypeStats().archetypeCount).toBe(2);
  });

  describe.each(Object.entries(DRIVERS))('%s', (_, drive) => {
    test('insert stages defaults, and ensure does so only for those that lack it', () => {
      const { world } = setUp();
      const entities = populate(world);
      const add = (_, { a }, stun) => (stun.ticks += a);
      expect(drive(world.transform(read(A), ensure(Stun)), add)).toBe(4);
      expect(ticksOf(world, entities)).toEqual([3, 10, 5, 12]);
      drive(world.transform(read(A), insert(Stun)), add);
      expect(ticksOf(world, entities)).toEqual([3, 4, 5, 6]);
    });
    test('table and sparse changes are made together', () => {
      const { world } = setUp();
      const entities = populate(world);
      drive(
        world.transform(take(Stun), insert(B), insert(Mark), take(A)),
        (_, { ticks }, b, { a }) => (b.b = ticks + a),
      );
      expect(
        entities.map((entity) => [
          world.get(entity, B)?.b,
          ...[A, Mark, Stun].map((C) => world.has(entity, C)),
        ]),
      ).toEqual([
        [undefined, true, false, false],
        [10, false, true, false],
        [undefined, true, false, false],
        [12, false, true, false],
      ]);
    });
    test('a throw commits those before it, and drops what was staged for the rest', () => {
      const { world } = setUp();
      const entities = populate(world);
      const body = (_, { a }, stun) => (stun.ticks = 20 + a) === 23 && boom();
      expect(() => drive(world.transform(read(A), insert(Stun)), body)).toThrow('boom');
      expect(ticksOf(world, entities)).toEqual([20, 21, 22, 9]);
    });
    test('an entity with a required field unset is not accepted', () => {
      const { world, reports } = setUp();
      const entities = spawnRow(world, 3);
      const body = (_, { a }, held) => a !== 1 && (held.value = a);
      reports(
        'transform_incomplete',
        () => drive(world.transform(read(A), ensure(Held)), body),
        'Held',
        'value',
      );
      expect(entities.map((entity) => world.get(entity, Held)?.value)).toEqual([
        0,
        undefined,
        mode === 'debug' ? undefined : 2,
      ]);
    });
    test.each([
      ['takes', take],
      ['inserts', insert],
    ])('what a pass %s is poisoned, and has() answers without its changes', (_, term) => {
      const { world, misuse, reports } = setUp();
      const [lacking, owner] = populate(world);
      const outside = world.spawn(B, Stun);
      const [ref, ticks] = [world.get(owner, Stun), world.field(Stun, 'ticks')];
      const count = drive(world.transform(has(A), term(Stun)), () => {
        for (const look of [() => ref.ticks, () => ticks.get(owner), () => world.get(owner, Stun)])
          expect(reports('archetype_poisoned', look, 'Stun')).toBeUndefined();
        misuse('archetype_poisoned', () => ticks.set(owner, 1));
        misuse('archetype_poisoned', () => world.addComponent(owner, Stun, { ticks: 1 }));
        expectThrow('archetype_poisoned', () => world.query(read(Stun)).scan(() => false));
        misuse('iteration_mutation', () => world.addComponent(lacking, Stun));
        misuse('iteration_mutation', () => world.removeComponent(owner, Stun));
        expect([world.has(lacking, Stun), world.has(owner, Stun), world.query(has(Stun)).count()]).toEqual([
          false,
          true,
          3,
        ]);
        expect([ticks.get(lacking), ticks.get(outside), world.addComponent(owner, Mark)]).toEqual([
          undefined,
          3,
          OK,
        ]);
      });
      expect(count).toBe(term === take ? 2 : 4);
    });
    test('staged values survive when the callback fills the storage from another archetype', () => {
      const { world } = setUp({ capacity: 3000 });
      const entities = spawnRow(world, 100);
      world.prefab(B).spawn(2900);
      const others = world.query(has(B)).toArray();
      drive(world.transform(read(A), insert(Stun)), (_, { a }, stun) => {
        stun.ticks = a;
        for (const other of others.slice(a * 29, a * 29 + 29))
          world.addComponent(other, Stun, { ticks: 200 });
        stun.ticks++;
      });
      expect(ticksOf(world, [...entities, ...others])).toEqual([
        ...range(101).slice(1),
        ...others.map(() => 200),
      ]);
    });
  });

  test('a rejected entity keeps what it had, and writes in place stay', () => {
    const { world } = setUp();
    const entities = populate(world);
    const reject = (_, stun) => !(stun.ticks += 10);
    expect([insert, ensure].map((term) => world.transform(term(Stun)).where(reject))).toEqual([0, 0]);
    expect(world.transform(write(Stun), remove(Stun)).where(reject)).toBe(0);
    expect(ticksOf(world, entities)).toEqual([undefined, 29, undefined, 29]);
    world.transform(ensure(Stun)).run();
    expect(ticksOf(world, entities)).toEqual([3, 29, 3, 29]);
  });
  test('a pass that stops or leaks commits what it accepted', () => {
    const { world } = setUp();
    const entities = populate(world);
    const pass = world.transform(without(Stun), insert(Stun)).open();
    pass[Symbol.iterator]().next().value[1].ticks = 50;
    pass.accept();
    expect([world.recover(), pass.close(), ticksOf(world, entities)]).toEqual([OK, 1, [50, 9, undefined, 9]]);
  });
  test('run() is refused whole only if a match would lack a required field', () => {
    const { world, misuse } = setUp();
    const [, bare] = [world.spawn(A, Held.with({ value: 1 })), world.spawn(A)];
    const transformer = world.transform(ensure(Held), insert(Mark));
    misuse('transform_incomplete', () => transformer.run(), 'value');
    world.destroy(bare);
    expect(transformer.run()).toBe(1);
  });
  test('despawn frees its matches in reverse visit order', () => {
    const { world } = setUp();
    for (const parts of [[B, Mark], [A], [A, Mark], [Mark], []]) world.spawn(...parts);
    expect(world.transform(has(Mark), despawn()).run()).toBe(3);
    expect(range(3).map(() => world.slotOf(world.spawn()))).toEqual([3, 2, 0]);
  });
  test('hot transformers that pass it around keep every value', () => {
    const { world } = setUp({ capacity: 5000 });
    const entities = [...spawnRow(world, 4000), ...spawnRow(world, 1000, Tag)];
    const gain = world.transform(read(A), without(Stun), insert(Stun));
    const fade = world.transform(write(Stun), remove(Stun));
    const expected = entities.map(() => undefined);
    for (const frame of range(120)) {
      gain.where((_, { a }, stun) => ((stun.ticks += a % 5), (a + frame) % 11 === 0));
      fade.where((_, stun) => --stun.ticks === 0);
      for (let slot = 0; slot < 5000; slot++) {
        const a = slot % 4000;
        if ((a + frame) % 11 === 0) expected[slot] ??= 3 + (a % 5);
        expected[slot] = expected[slot] - 1 || undefined;
      }
    }
    expect(ticksOf(world, entities)).toEqual(expected);
  });
});
