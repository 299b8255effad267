import { NULL_ENTITY, component, has, insert, object, read, remove, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Model, Tag, contents, range } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';

const Every = component('Every', {
  f32: 'f32',
  f64: 'f64',
  i8: 'i8',
  u8: 'u8',
  i16: 'i16',
  u16: 'u16',
  i32: 'i32',
  u32: 'u32',
  bool: 'bool',
  entity: 'entity',
  string: 'string',
  any: object({ create: () => null }),
});
const given = (n) => ({
  f32: n + 0.1,
  f64: n + 0.1,
  i8: 200,
  u8: -1,
  i16: 40_000.9,
  u16: 65_536 + n,
  i32: 2 ** 31,
  u32: -1,
  bool: n % 2 === 0,
  entity: -n - 1,
  string: `é${n}`,
  any: { n },
});
const stored = (n) => ({
  ...given(n),
  f32: Math.fround(n + 0.1),
  i8: -56,
  u8: 255,
  i16: -25_536,
  u16: n,
  i32: -(2 ** 31),
  u32: 2 ** 32 - 1,
});
const plain = (view) => Object.fromEntries(Every.fields.map(({ name }) => [name, view[name]]));

inBothModes((setUp) => {
  test('every field type has its default', () => {
    const { world } = setUp({ components: [Every] });
    world.destroy(world.spawn(Every.with(given(2))));
    const zeros = Object.fromEntries(Every.fields.map(({ name }) => [name, 0]));
    expect(plain(world.get(world.spawn(Every), Every))).toEqual({
      ...zeros,
      bool: false,
      entity: NULL_ENTITY,
      string: '',
      any: null,
    });
  });
  test('every field type converts as a typed array does, and survives growth, moves and compact()', () => {
    const { world } = setUp({ components: [A, Every, Tag] });
    const entities = range(40).map((n) => world.spawn(Every.with(given(n))));
    const steps = [
      () => entities.toReversed().forEach((entity, n) => n % 3 && world.addComponent(entity, A)),
      () => world.transform(has(Every), insert(Tag)).where((entity) => entity % 2 === 0),
      () => world.transform(remove(A, Tag)).run(),
      () => world.compact(),
    ];
    for (const step of steps) {
      step();
      expect(entities.map((entity) => plain(world.get(entity, Every)))).toEqual(range(40).map(stored));
      world
        .query(read(Every))
        .each((entity, view) => expect(plain(view)).toEqual(stored(world.slotOf(entity))));
    }
  });
  test('every route writes every field type alike', () => {
    const { world } = setUp({ components: [Every] });
    const routes = [
      (entity) => world.addComponent(entity, Every, given(2)),
      (entity) => Object.assign(world.get(entity, Every), given(2)),
      (entity) =>
        Object.entries(given(2)).forEach(([name, value]) => world.field(Every, name).set(entity, value)),
      () => world.query(write(Every)).each((_, view) => void Object.assign(view, given(2))),
      () => world.transform(insert(Every)).each((_, view) => void Object.assign(view, given(2))),
      (entity) => {
        const commands = world.commands();
        commands.addComponent(entity, Every, given(2));
        commands.flush();
      },
    ];
    for (const route of routes) {
      const entity = world.spawn(Every);
      route(entity);
      expect(plain(world.get(entity, Every)), String(route)).toEqual(stored(2));
    }
  });
  test('a field left out keeps its value or takes its default', () => {
    const Pair = component('Pair', { x: 'i32', y: 'i32' }, { defaults: { y: 4 } });
    const { world } = setUp({ components: [Pair] });
    const entity = world.spawn();
    const after = (values) => (world.addComponent(entity, Pair, values), world.get(entity, Pair).toJSON());
    expect(after({ x: 1 })).toEqual({ x: 1, y: 4 });
    expect(after({ x: undefined, y: 2 })).toEqual({ x: 1, y: 2 });
    expect(after(undefined)).toEqual({ x: 1, y: 2 });
    expect([world.removeComponent(entity, Pair), world.removeComponent(entity, Pair)]).toEqual([OK, OK]);
    expect(after({})).toEqual({ x: 0, y: 4 });
  });
  test.each([
    ['f32', '1'],
    ['i32', 1n],
    ['u8', true],
    ['f64', null],
    ['bool', 1],
    ['entity', {}],
    ['string', 5],
  ])('a wrong type for %s is refused whole', (name, value) => {
    const { world, misuse, reports } = setUp({ components: [Every] });
    const [entity, bare] = [world.spawn(Every.with(given(1))), world.spawn()];
    const values = { ...given(2), [name]: value };
    misuse('invalid_value', () => world.addComponent(entity, Every, values), 'Every', name);
    misuse('invalid_value', () => world.addComponent(bare, Every, values));
    misuse('invalid_value', () => world.create(Every.with(values)));
    misuse('invalid_value', () => world.field(Every, name).set(entity, value));
    reports('invalid_value', () => (world.get(entity, Every)[name] = value));
    expect(plain(world.get(entity, Every))).toEqual(stored(1));
  });
  test('a required field left out, values that are no object and a part named twice are invalid_value', () => {
    const { world, misuse } = setUp();
    const entity = world.spawn();
    misuse('invalid_value', () => world.create(A, Model), 'Model', 'mesh');
    misuse('invalid_value', () => world.addComponent(entity, Model, { scale: 1 }), 'mesh');
    misuse('invalid_value', () => world.addComponent(entity, A, 5), 'A');
    misuse('invalid_value', () => world.create(A, B, A.with({ a: 1 })), 'A');
    world.addComponent(entity, Model, { mesh: 'cube' });
    world.addComponent(entity, Model, { scale: 2 });
    expect(contents(world)).toEqual([{ mesh: 'cube', scale: 2 }]);
  });
  test('with() copies its values, and the part can be used again', () => {
    const { world } = setUp();
    const values = { a: 1 };
    const part = A.with(values);
    values.a = 2;
    world.get(world.spawn(part), A).a = 3;
    world.spawn(part);
    expect(contents(world)).toEqual([{ a: 3 }, { a: 1 }]);
  });
});
