import { array, component, has } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { A, B, Tag, contents, range } from '../../support/fixtures.js';
import { OK, expectThrow } from '../../support/modes.js';
import { GIVING, queue } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';

inEachStorage(({ define, setUp }) => {
  const Point = define('Point', { x: 'f32', y: 'f32' });
  const Flag = define('Flag');
  const points = (world) =>
    world
      .query(has(Point))
      .toArray()
      .map((entity) => ({ ...world.get(entity, Point) }));

  describe.each(Object.entries(GIVING))('%s', (_, give) => {
    test.each([[{ x: 1, yy: 2 }], [{ yy: 2 }], [{ x: 1, y: undefined, yy: 2 }]])(
      'refuses an unknown key where a field is left out: %j',
      (values) => {
        const { world, misuse } = setUp();
        const bare = world.spawn();
        misuse('invalid_value', () => give(world, Point, values, bare), 'Point', 'yy');
        expect(points(world)).toEqual([]);
      },
    );
    test('ignores extra keys when every field is given, and takes some fields alone', () => {
      const { world, records } = setUp();
      give(world, Point, { x: 1, y: 2, z: 3, isVector3: true }, world.spawn());
      give(world, Point, { y: 5 }, world.spawn());
      expect([points(world), records]).toEqual([
        [
          { x: 1, y: 2 },
          { x: 0, y: 5 },
        ],
        [],
      ]);
    });
  });

  test('an unknown key is refused in an update, and when the call is hot', () => {
    const { world, misuse } = setUp();
    const entity = world.spawn(Point);
    misuse('invalid_value', () => world.addComponent(entity, Point, { x: 1, yy: 2 }), 'yy');
    for (const x of range(3000)) {
      world.addComponent(entity, Point, { x, y: 2 });
      world.destroy(world.spawn(Point.with({ x, y: 2 })));
    }
    misuse('invalid_value', () => world.addComponent(entity, Point, { x: 1, yy: 2 }), 'yy');
    misuse('invalid_value', () => world.create(Point.with({ x: 1, yy: 2 })), 'yy');
    expect(points(world)).toEqual([{ x: 2999, y: 2 }]);
  });

  test("another component's ref is refused as values, unless it has every field", () => {
    const { world, misuse } = setUp();
    const entity = world.spawn(A);
    misuse('invalid_value', () => world.addComponent(entity, Point, world.get(entity, A)), 'Point');
  });

  const SURPLUS = {
    'addComponent(e, C, C.with(values))': (to, e) => to.addComponent(e, Point, Point.with({ x: 5 })),
    'addComponent(e, C, D.with(values))': (to, e) => to.addComponent(e, Point, B.with({ b: 5 })),
    'addComponent(e, C, D)': (to, e) => to.addComponent(e, Point, B),
    'addComponent(e, Tag, C)': (to, e) => to.addComponent(e, Flag, B),
    'addComponent(e, Tag, values)': (to, e) => to.addComponent(e, Flag, { b: 5 }),
    'addComponent(e, C, values, D)': (to, e) => to.addComponent(e, Point, { x: 1, y: 2 }, B),
    'removeComponent(e, Tag, C)': (to, e) => to.removeComponent(e, Tag, A),
    'destroy(e, other)': (to, e, other) => to.destroy(e, other),
  };
  test.each(Object.entries(SURPLUS))('%s is refused, called or queued', (_, call) => {
    const { world, misuse } = setUp();
    const entities = [world.spawn(A, Tag), world.spawn()];
    misuse('invalid_value', () => call(world, ...entities));
    misuse('invalid_value', () => queue(world, (commands) => call(commands, ...entities)));
    expect(contents(world)).toEqual([{ a: 0, tag: true }, {}]);
  });

  test('a tag takes undefined or an empty object as its values', () => {
    const { world } = setUp();
    expect([undefined, {}].map((values) => world.addComponent(world.spawn(), Flag, values))).toEqual([
      OK,
      OK,
    ]);
    expect(world.query(has(Flag)).count()).toBe(2);
  });
});

describe('a default', () => {
  test.each([
    ['u8', 300],
    ['u8', -1],
    ['i8', 128],
    ['u16', 65_536],
    ['i16', -32_769],
    ['i32', 2 ** 31],
    ['u32', 2 ** 32],
    ['i32', 0.5],
    ['u8', NaN],
    ['u32', Infinity],
    ['f32', 1e39],
  ])('that a %s cannot hold, such as %d, is a set-up error', (type, ticks) => {
    expectThrow(
      'invalid_setup',
      () => component('Fuse', { ticks: type }, { defaults: { ticks } }),
      'Fuse.ticks',
    );
    const define = () => component('Fuse', { ticks: array(type, 2) }, { defaults: { ticks: [0, ticks] } });
    expectThrow('invalid_setup', define, 'Fuse.ticks');
  });
  test.each([
    ['u8', 255],
    ['i8', -128],
    ['u32', 2 ** 32 - 1],
    ['i32', -(2 ** 31)],
    ['f32', 0.1],
    ['f32', -Infinity],
    ['f32', NaN],
    ['f64', 1e300],
  ])('of a %s may be %d', (type, ticks) => {
    expect(() => component('Fuse', { ticks: type }, { defaults: { ticks } })).not.toThrow();
  });
});
