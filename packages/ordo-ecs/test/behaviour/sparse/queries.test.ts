import { anyOf, component, has, optional, read, without, write } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { A, B, Tag, range, spawnRow, visits } from '../../support/fixtures.js';
import { OK, expectThrow } from '../../support/modes.js';
import { Mark, Stun, ticksOf, withSparse } from './scene.js';

withSparse((setUp) => {
  /** By slot. The archetypes are visited in the order {}, {A}, {A, B}, {B}. */
  const SCENE = [[B, Stun], [A, B, Stun, Mark], [A], [Stun], [A, Stun], [], [A, Mark], [Mark, Stun], [B]];

  test.each([
    ['read(Stun)', [read(Stun)], [3, 7, 4, 1, 0]],
    ['has(Stun, Mark)', [has(Stun, Mark)], [7, 1]],
    ['has(A)', [has(A)], [2, 4, 6, 1]],
    ['has(A, Stun)', [has(A, Stun)], [4, 1]],
    ['has(A), without(Stun)', [has(A), without(Stun)], [2, 6]],
    ['has(A), without(Stun, Mark)', [has(A), without(Stun, Mark)], [2]],
    ['has(Stun), without(A)', [has(Stun), without(A)], [3, 7, 0]],
    ['has(Stun), without(Mark)', [has(Stun), without(Mark)], [3, 4, 0]],
    ['has(Stun), without(Stun)', [has(Stun), without(Stun)], []],
    ['anyOf(Stun, Mark)', [anyOf(Stun, Mark)], [3, 7, 4, 6, 1, 0]],
    ['anyOf(B, Mark)', [anyOf(B, Mark)], [7, 6, 1, 0, 8]],
    ['anyOf(B, Mark), anyOf(A, Stun)', [anyOf(B, Mark), anyOf(A, Stun)], [7, 6, 1, 0]],
    ['has(B), optional(read(Stun))', [has(B), optional(read(Stun))], [1, 0, 8]],
    ['has(Mark), optional(read(A))', [has(Mark), optional(read(A))], [7, 6, 1]],
    ['without(Stun)', [without(Stun)], [2, 5, 6, 8]],
  ])('query(%s) matches in the order of the table components', (_, terms, slots) => {
    const { world } = setUp();
    const query = world.query(...terms);
    const entities = SCENE.map((parts) => world.spawn(...parts));
    const expected = slots.map((slot) => entities[slot]);
    const scanned = [];
    query.scan((entity) => void scanned.push(entity));
    expect([visits(query), scanned, query.toArray(), query.count()]).toEqual([
      expected,
      expected,
      expected,
      slots.length,
    ]);
  });
  test('optional terms are decided for each entity, and not for each archetype', () => {
    const { world } = setUp();
    for (const parts of SCENE) world.spawn(A, ...parts.filter((part) => part === Stun || part === Mark));
    const query = world.query(has(A), optional(write(Stun)), optional(read(Mark)));
    query.each((entity, stun) => stun && (stun.ticks = world.slotOf(entity)));
    const seen = [];
    query.scan((_, stun, isMarked) => void seen.push([stun?.ticks, isMarked]));
    expect(seen).toEqual(
      SCENE.map((parts, slot) => [parts.includes(Stun) ? slot : undefined, parts.includes(Mark)]),
    );
  });
  test('a query sees a sparse component that is registered after it ran', () => {
    const { world } = setUp();
    const [Late, [first, second]] = [
      component('Late', { n: 'u8' }, { storage: 'sparse' }),
      spawnRow(world, 2),
    ];
    const queries = [world.query(read(Late)), world.query(has(A), without(Late))];
    expect(queries.map(visits)).toEqual([[], [first, second]]);
    world.register(Late);
    world.addComponent(second, Late);
    expect(queries.map(visits)).toEqual([[second], [first]]);
  });
  test.each([1, 7, 700])(
    'a hot loop follows one owner in %i through growth, moves and compact()',
    (spacing) => {
      const { world } = setUp({ capacity: 7000 });
      const entities = spawnRow(world, 7000);
      const owners = new Set(entities.filter((_, slot) => slot % spacing === 0 && slot < 3500));
      for (const entity of owners) world.addComponent(entity, Stun);
      const query = world.query(read(A), write(Stun));
      const step = (_, { a }, stun) => (stun.ticks = a % 200);
      range(Math.min(100 * spacing, 1000)).forEach(() => query.each(step));
      for (const change of [
        () =>
          entities.forEach(
            (entity, slot) => slot % spacing === 0 && owners.add(entity) && world.addComponent(entity, Stun),
          ),
        () => entities.forEach((entity, slot) => slot % 3 === 0 && world.addComponent(entity, Tag)),
        () =>
          entities
            .slice(0, 5000)
            .forEach((entity) => owners.delete(entity) && world.removeComponent(entity, Stun)),
        () => world.compact(),
      ]) {
        change();
        for (const entity of owners) world.addComponent(entity, Stun, { ticks: 255 });
        query.each(step);
        expect(ticksOf(world, entities)).toEqual(
          entities.map((entity, slot) => (owners.has(entity) ? slot % 200 : undefined)),
        );
      }
    },
  );
  test('scan() nests in itself over thousands of matches, and each depth keeps its place', () => {
    const { world } = setUp({ capacity: 9000 });
    const owners = spawnRow(world, 9000).filter(
      (entity, slot) => slot % 2 && world.addComponent(entity, Stun),
    );
    const query = world.query(read(A), has(Stun));
    const seen = [];
    query.each((entity, view) => {
      if (view.a % 1000 === 1) expect(query.scan((_, { a }) => a > view.a)).toBe(owners[seen.length + 1]);
      if (view.a % 1000 === 3) expect([query.count(), query.toArray().length]).toEqual([4500, 4500]);
      seen.push(entity);
    });
    expect(seen).toEqual(owners);
  });

  test.each([
    ['read', [read(Stun)]],
    ['has', [read(A), has(Mark)]],
    ['without', [read(A), without(Mark)]],
    ['optional', [read(A), optional(read(Stun))]],
    ['anyOf', [read(A), anyOf(Tag, Mark)]],
  ])('eachChunk refuses it in %s, and points to what works', (_, terms) => {
    const { world } = setUp();
    const call = () => world.query(...terms).eachChunk(() => {});
    expectThrow('invalid_setup', call, 'sparse', 'each', 'compile');
  });

  describe.each(['each', 'scan'])('inside %s', (call) => {
    test('one that the terms do not name comes and goes freely, also under eachChunk', () => {
      const { world, records } = setUp();
      const entities = [...spawnRow(world, 40, Stun), ...spawnRow(world, 40, Tag)];
      const seen = [];
      world.query(read(A))[call]((entity, view) => {
        if (world.has(entity, Stun)) world.removeComponent(entity, Stun);
        else world.addComponent(entity, Stun, { ticks: view.a });
        seen.push(entity);
      });
      world.query(read(A)).eachChunk(({ entities }) => world.addComponent(entities[0], Mark));
      expect([seen, records, world.query(has(Mark)).count()]).toEqual([entities, [], 2]);
      expect(ticksOf(world, entities)).toEqual([...Array(40).fill(undefined), ...range(40)]);
    });
    test.each([
      ['write', write(Stun)],
      ['has', has(Stun)],
      ['without', without(Stun)],
      ['optional', optional(read(Stun))],
      ['anyOf', anyOf(Stun, Mark)],
    ])('one that %s names is fixed in locked archetypes, and free in others', (_, term) => {
      const { world, misuse } = setUp();
      const [owner, other, freeOwner, free] = [[A, Stun], [A], [B, Stun], []].map((parts) =>
        world.spawn(...parts),
      );
      let turns = 0;
      world.query(has(A), term)[call](() => {
        if (turns++ > 0) return;
        misuse('iteration_mutation', () => world.removeComponent(owner, Stun));
        misuse('iteration_mutation', () => world.addComponent(other, Stun));
        misuse('iteration_mutation', () => world.destroy(other));
        const legal = [
          world.removeComponent(other, Stun),
          world.removeComponent(freeOwner, Stun),
          world.addComponent(free, Stun),
        ];
        expect(legal).toEqual([OK, OK, OK]);
      });
      expect(ticksOf(world, [owner, other, freeOwner, free])).toEqual([3, undefined, undefined, 3]);
    });
    test('a view of it stays good while its storage grows for entities in other archetypes', () => {
      const { world } = setUp({ capacity: 3000 });
      const owners = spawnRow(world, 3, Stun);
      world.prefab(B).spawn(2900);
      const others = world.query(has(B)).toArray();
      const seen = [];
      world.query(has(A), write(Stun))[call]((entity, stun) => {
        for (const other of others.splice(0, 900)) world.addComponent(other, Stun, { ticks: 77 });
        world.field(Stun, 'ticks').set(entity, 10 + seen.length);
        seen.push(stun.ticks);
        if (call === 'each') stun.ticks += 10;
      });
      expect([seen, ticksOf(world, owners)]).toEqual([[10, 11, 12], call === 'each' ? [20, 21, 22] : seen]);
    });
    test('a query of it alone locks every archetype, and the entities that have none', () => {
      const { world, misuse } = setUp();
      const [owner, bare, other] = [world.spawn(Stun), world.spawn(), world.spawn(B)];
      const seen = [];
      world.query(read(Stun))[call]((entity) => {
        seen.push(entity);
        misuse('iteration_mutation', () => world.addComponent(bare, Stun));
        misuse('iteration_mutation', () => world.create(Stun));
        misuse('iteration_mutation', () => world.destroy(owner));
        misuse('iteration_mutation', () => world.addComponent(other, A));
        misuse('iteration_clear', () => world.clear());
        expect([world.isValid(world.create()), world.addComponent(owner, Mark)]).toEqual([true, OK]);
      });
      expect(seen).toEqual([owner]);
    });
  });
  test('a loop that declares it read refuses each way of writing it', () => {
    const { world, misuse, reports } = setUp();
    const entity = world.spawn(Stun);
    world.query(read(Stun)).each((_, stun) => {
      reports('iteration_write_during_read', () => (stun.ticks = 1));
      reports('iteration_write_during_read', () => (world.get(entity, Stun).ticks = 1));
      misuse('iteration_write_during_read', () => world.field(Stun, 'ticks').set(entity, 1));
      misuse('iteration_write_during_read', () => world.addComponent(entity, Stun, { ticks: 1 }));
    });
    expect(ticksOf(world, [entity])).toEqual([3]);
  });
  test('a query that only excludes it locks nothing, and tests each entity at its turn', () => {
    const { world } = setUp();
    const [first, second, third] = [world.spawn(A), world.spawn(), world.spawn(Mark)];
    const seen = [];
    world.query(without(Mark)).each((entity) => {
      seen.push(entity);
      world.addComponent(second, Mark);
      world.removeComponent(third, Mark);
    });
    expect(seen).toEqual([first, third]);
  });
});
