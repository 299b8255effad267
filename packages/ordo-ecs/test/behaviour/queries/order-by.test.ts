import fc from 'fast-check';
import * as ordo from 'ordo-ecs';
import { expect, test } from 'vitest';
import { range, visits } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';

const { compile, component, defer, despawn, enumOf, has, insert, orderBy, read, without, write } = ordo;
const Sprite = component('Sprite', {
  y: 'f32',
  z: 'i8',
  layer: enumOf('sky', 'ground', 'air'),
  name: 'string',
});
const Lit = component('Lit', { rank: 'u16' });
const ChildOf = ordo.relation('ChildOf', {}, { acyclic: true });

const ODD = [NaN, 0, -0, Infinity, -Infinity, 5e-324, -5e-324, 1e300, 2 ** 31, -(2 ** 31), 2 ** 32 - 1];
/** Keys that lead to each of the sorts: many ties, an even spread, crowds within crowds, and the ends of the range. */
const KEYS = {
  few: (random) => Math.floor(random * 5) - 2,
  spread: (random) => (random - 0.5) * 1000,
  close: (random) => 2 ** 30 + Math.floor(random * 200),
  scales: (random) => 2 ** (random * 2000 - 1074),
  tiny: (random) => Math.floor(random * 9) * 5e-324,
  vast: (random) => (random - 0.5) * 2 * Number.MAX_VALUE,
  odd: (random) => ODD[Math.floor(random * 16)] ?? -1e12 + random,
};

inBothModes((setUpWith) => {
  /** Entities with these `y`, in two archetypes by turns. */
  function setUp(ys, options = {}) {
    const scene = setUpWith({ components: [Sprite, Lit, ChildOf], ...options });
    const entities = ys.map((y, at) => scene.world.spawn(Sprite.with({ y }), ...(at % 2 ? [] : [Lit])));
    return { ...scene, entities, places: (list) => list.map((entity) => entities.indexOf(entity)) };
  }

  test('ties go by slot and NaN comes last, in both directions and every loop', () => {
    const { world, places } = setUp([2, NaN, 0, -0, Infinity, 2, -1, NaN]);
    world.spawn(Lit);
    const up = world.query(orderBy(Sprite, 'y'));
    const down = world.query(read(Sprite), orderBy(Sprite, 'y', 'descending'));
    expect(places(visits(up))).toEqual([6, 2, 3, 0, 5, 4, 1, 7]);
    expect(places(down.toArray())).toEqual([4, 0, 5, 2, 3, 6, 1, 7]);
    expect(places([down.scan((_, { y }) => y < 2)])).toEqual([2]);
    expect([up.count(), `${down}`]).toEqual([8, "query(read(Sprite), orderBy(Sprite, 'y', 'descending'))"]);
  });

  test('an enum goes by the order of its variants, and each field has a query of its own', () => {
    const { world, entities, places } = setUp([1, 2, 3]);
    ['air', 'sky', 'ground'].forEach((layer, at) =>
      world.addComponent(entities[at], Sprite, { layer, z: -at }),
    );
    const orders = ['y', 'z', 'layer'].map((field) => places(world.query(orderBy(Sprite, field)).toArray()));
    expect(orders.map(String)).toEqual(['0,1,2', '2,1,0', '1,2,0']);
  });

  test('the order is that of the start of the loop, and a nested one sees what has been written', () => {
    const { world, places } = setUp([3, 1, 2]);
    const flip = world.query(write(Sprite), orderBy(Sprite, 'y'));
    const seen = [];
    flip.each((entity, sprite) => {
      sprite.y = -sprite.y;
      seen.push(entity, flip.toArray()[0]);
    });
    expect(places(seen)).toEqual([1, 1, 2, 2, 0, 0]);
    expect(places(visits(flip))).toEqual([0, 2, 1]);
  });

  test.each(
    Object.entries({
      ref: (world, entity) => (world.get(entity, Sprite).y = 9),
      field: (world, entity) => world.field(Sprite, 'y').set(entity, 9),
      addComponent: (world, entity) => world.addComponent(entity, Sprite, { y: 9 }),
      each: (world) => world.query(write(Sprite), has(Lit)).each((_, sprite) => (sprite.y = 9)),
      eachChunk: (world) => world.query(write(Sprite), has(Lit)).eachChunk((_, { y }) => (y[0] = 9)),
      insert: (world) => world.transform(has(Lit), insert(Sprite)).each((_, sprite) => (sprite.y = 9)),
      compile: (world) => compile(world.query(write(Sprite), has(Lit)), (_, sprite) => (sprite.y = 9)).run(),
    }),
  )('a key that is written by %s is seen, and so is a restore', (_, change) => {
    const { world, entities, places } = setUp([1, 2]);
    const ordered = world.query(orderBy(Sprite, 'y'));
    const point = ordo.checkpoint(world);
    const orders = [() => {}, () => change(world, entities[0]), () => point.restore()].map((step) => {
      step();
      return places(visits(ordered)).join();
    });
    expect(orders).toEqual(['0,1', '1,0', '0,1']);
  });

  test.each([false, true])('a transformer visits and frees in that order (compiled: %s)', (isCompiled) => {
    const { world, entities, places } = setUp([4, 9, 1, 3, 7, 2], { memory: ordo.simdMemory() });
    const seen = [];
    const inputs = { note: defer((entity) => void seen.push(entity)) };
    const reap = world.transform(read(Sprite), orderBy(Sprite, 'y', 'descending'), despawn());
    const isLow = (entity, sprite, { note }) => (note(entity), sprite.y < 5);
    const compiled = compile(reap, inputs, isLow);
    if (isCompiled) compiled.run();
    else reap.where((entity, sprite) => isLow(entity, sprite, { note: (each) => seen.push(each) }));
    expect([compiled.backend, places(seen)]).toEqual(['simd', [1, 4, 0, 3, 5, 2]]);
    const slots = range(4).map(() => world.slotOf(world.spawn()));
    expect(slots).toEqual([0, 3, 5, 2].map((at) => world.slotOf(entities[at])));
  });

  test('a compiled query that writes its key defers its calls in the order of the start', () => {
    const { world, places } = setUp([4, 9, 1, 3, 7], { memory: ordo.simdMemory() });
    const seen = [];
    const note = defer((entity) => void seen.push(entity));
    const flip = compile(
      world.query(write(Sprite), orderBy(Sprite, 'y')),
      { note },
      (entity, sprite, { note }) => {
        sprite.y = -sprite.y;
        note(entity);
      },
    );
    range(2).forEach(() => flip.run());
    expect([flip.backend, places(seen)]).toEqual(['simd', [2, 3, 0, 4, 1, 1, 4, 0, 3, 2]]);
  });

  test('a transformer can number its matches', () => {
    const { world, entities } = setUp([5, 8, 6, 7]);
    let rank = 0;
    world.transform(orderBy(Sprite, 'y'), insert(Lit)).each((_, lit) => (lit.rank = ++rank));
    expect(entities.map((entity) => world.get(entity, Lit).rank)).toEqual([1, 4, 2, 3]);
  });

  test('what cannot be ordered is a set-up error', () => {
    const { world } = setUp([1]);
    const term = orderBy(Sprite, 'y');
    for (const field of ['name', 'x', undefined])
      expectThrow('invalid_setup', () => orderBy(Sprite, field), 'Sprite has y, z, layer');
    expectThrow('invalid_setup', () => orderBy(ChildOf, 'target'), 'has none');
    expectThrow('invalid_setup', () => orderBy('y'), 'orderBy() takes');
    expectThrow('invalid_setup', () => orderBy(Sprite, 'y', 'desc'), "'descending'");
    expectThrow('invalid_setup', () => world.query(term, ordo.parentsFirst(ChildOf)), 'at most 1');
    expectThrow('invalid_setup', () => world.query(term).eachChunk(() => {}), 'sets an order');
    expectThrow('invalid_setup', () => ordo.watch(world, read(Sprite), term), 'orderBy');
  });

  test('any keys, after any changes, come as a comparator would sort them', () => {
    const step = fc.record({
      keys: fc.constantFrom(...Object.values(KEYS)),
      every: fc.constantFrom(1, 3, 97, 1000),
      change: fc.constantFrom('write', 'write', 'respawn', 'move', 'compact'),
    });
    const setting = fc.record({
      type: fc.constantFrom('f32', 'f64', 'f64', 'i32', 'u32', 'i8'),
      storage: fc.constantFrom('table', 'sparse'),
      sign: fc.constantFrom(1, -1),
      count: fc.constantFrom(0, 1, 25, 60, 400, 400),
      steps: fc.array(step, { minLength: 3, maxLength: 6 }),
    });
    const property = fc.property(setting, ({ type, storage, sign, count, steps }) => {
      const Key = component('Key', { value: type }, { storage });
      const Hidden = component('Hidden', {}, { storage });
      const { world } = setUpWith({ components: [Key, Lit, Hidden], capacity: 400 });
      const entities = range(count).map((at) => world.spawn(Key, ...(at % 7 === 6 ? [Hidden] : [])));
      const ordered = world.query(
        read(Key),
        without(Hidden),
        orderBy(Key, 'value', sign < 0 ? 'descending' : undefined),
      );
      let serial = 0;
      for (const { keys, every, change } of steps) {
        for (let at = 0; at < count; at += every) {
          if (change === 'respawn' && world.destroy(entities[at])) entities[at] = world.spawn(Key);
          if (change === 'move') world.addComponent(entities[at], Lit);
          world.get(entities[at], Key).value = keys((++serial * 0.6180339887) % 1);
        }
        if (change === 'compact') world.compact();
        const seen = [];
        ordered.each((entity, { value }) => void seen.push([entity, value]));
        const expected = entities
          .filter((entity) => !world.has(entity, Hidden))
          .map((entity) => [entity, world.get(entity, Key).value])
          .sort(([, a], [, b]) => Number.isNaN(a) - Number.isNaN(b) || sign * ((a > b) - (a < b)));
        expect(seen).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  });
});
