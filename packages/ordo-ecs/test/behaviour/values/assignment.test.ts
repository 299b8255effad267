import { insert, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { boom, range } from '../../support/fixtures.js';
import { READ_ONLY, WRITABLE } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';

const DEFAULTS = { x: 1.5, level: 2, awake: true, owner: 0, name: 'ann' };
const WRONG = [
  ['name', 5],
  ['name', undefined],
  ['name', null],
  ['name', ['ann']],
  ['x', '1'],
  ['x', undefined],
  ['x', null],
  ['x', { valueOf: boom }],
  ['level', true],
  ['level', 1n],
  ['awake', 0],
  ['awake', 'false'],
  ['owner', undefined],
  ['owner', { ok: false }],
];

inEachStorage(({ define, setUp }) => {
  const Unit = define(
    'Unit',
    { x: 'f32', level: 'u8', awake: 'bool', owner: 'entity', name: 'string' },
    { defaults: DEFAULTS },
  );

  test.each(Object.entries(WRITABLE))('%s refuses a value of the wrong JavaScript type', (_, route) => {
    const { world, reports } = setUp();
    const entity = route(world, Unit, (unit) => {
      for (const [name, value] of WRONG) reports('invalid_value', () => (unit[name] = value), `Unit.${name}`);
      unit.level++;
    });
    expect({ ...world.get(entity, Unit) }).toEqual({ ...DEFAULTS, level: 3 });
  });

  test.each(Object.entries({ ...WRITABLE, ...READ_ONLY }))('%s throws at an unknown field', (_, route) => {
    const { world } = setUp();
    expect.hasAssertions();
    const entity = route(world, Unit, (unit) => {
      expect(() => (unit.levle = 1)).toThrow('levle');
      // An assignment in sloppy code fails as Reflect.set does: silently, unless a setter throws.
      expect(() => Reflect.set(unit, 'levle', 1)).toThrow('levle');
      expect(() => Object.assign(unit, { levle: 1 })).toThrow('levle');
      expect([unit.levle, { ...unit }]).toEqual([undefined, DEFAULTS]);
    });
    expect({ ...world.get(entity, Unit) }).toEqual(DEFAULTS);
  });

  test.each([
    ['each', (world, body) => world.query(write(Unit)).each(body)],
    ['a transformer', (world, body) => world.transform(insert(Unit)).each(body)],
    ['a prefab', (world, body) => (world.clear(), world.prefab(Unit).spawn(3000, body))],
  ])('%s refuses the same when it is hot', (_, run) => {
    const { world, reports } = setUp({ capacity: 3000 });
    world.prefab(Unit).spawn(3000);
    let misbehave;
    const body = (entity, unit) => {
      unit.name = 'bob';
      if (world.slotOf(entity) === 7) misbehave?.(unit);
    };
    range(80).forEach(() => run(world, body));
    for (const [name, value] of WRONG) {
      misbehave = (unit) => reports('invalid_value', () => (unit[name] = value), `Unit.${name}`);
      run(world, body);
    }
    expect({ ...world.get(world.query().toArray()[7], Unit) }).toEqual({ ...DEFAULTS, name: 'bob' });
    misbehave = (unit) => Reflect.set(unit, 'levle', 1);
    expect(() => run(world, body)).toThrow('levle');
  });

  test('a number still converts as a typed array converts it', () => {
    const { world, records } = setUp();
    const entity = WRITABLE['write in each'](world, Unit, (unit) =>
      Object.assign(unit, { x: NaN, level: 257.5 }),
    );
    expect([world.get(entity, Unit).x, world.get(entity, Unit).level, records]).toEqual([NaN, 1, []]);
  });
});
