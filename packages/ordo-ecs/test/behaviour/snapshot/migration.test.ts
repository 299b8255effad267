import { readFileSync } from 'node:fs';
import { array, component, enumOf, hash, load, object, save } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { boom } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { makeWorld } from '../../support/world.js';
import { json } from './scene.js';

/** A save with an entity for each of `rows`. */
function saveOf(name, schema, ...rows) {
  const Old = component(name, schema);
  const { world } = makeWorld({ components: [Old] });
  for (const values of rows) world.spawn(Old.with(values));
  return save(world);
}

const rowsOf = (world, member) =>
  world
    .query()
    .toArray()
    .map((entity) => JSON.parse(JSON.stringify(world.get(entity, member))));

const EXTREMES = {
  u8: [0, 255],
  i8: [-128, 127],
  u16: [0, 65_535],
  i16: [-32_768, 32_767],
  u32: [0, 2 ** 32 - 1],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  f32: [Math.fround(-0.1), 2 ** 127],
  f64: [0.1, 1e300],
};
const ARRAYS = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
};

it.each(Object.keys(EXTREMES))(
  'widens %s by itself to exactly the types that keep all its values',
  (from) => {
    const values = EXTREMES[from];
    const bytes = saveOf('A', { n: from, all: array(from, 2) }, ...values.map((n) => ({ n, all: values })));
    for (const to of Object.keys(EXTREMES)) {
      const New = component('A', { n: to, all: array(to, 2) });
      const { world } = makeWorld({ components: [New] });
      const keeps = values.every((value) => ARRAYS[to].of(value)[0] === value);
      expect(load(world, bytes).ok, to).toBe(keeps);
      if (keeps) expect(rowsOf(world, New)).toEqual(values.map((n) => ({ n, all: values })));
    }
  },
);

inBothModes((setUp) => {
  function loading(name, schema, options) {
    const New = component(name, schema, options);
    const { world, records, ...checks } = setUp({ components: [New] });
    world.spawn();
    const before = hash(world);
    const mismatch = (bytes, given) => {
      expect([load(world, bytes, given).event, hash(world)]).toEqual(['snapshot_mismatch', before]);
      return records.at(-1).message;
    };
    const loaded = (bytes, given) => (
      expect(load(world, bytes, given)).toEqual({ ok: true }),
      rowsOf(world, New)
    );
    return { world, before, mismatch, loaded, ...checks };
  }

  it('finds variants by name, and misses only those that some entity has', () => {
    const bytes = saveOf('A', { mood: enumOf('calm', 'unused', 'cross') }, { mood: 'cross' }, {});
    const many = Array.from({ length: 300 }, (_, index) => `v${index}`);
    for (const mood of [enumOf('new', 'cross', 'calm'), enumOf(...many, 'calm', 'cross'), 'string']) {
      expect(loading('A', { mood }).loaded(bytes)).toEqual([{ mood: 'cross' }, { mood: 'calm' }]);
    }
    const { mismatch, loaded } = loading('A', { mood: enumOf('angry', 'calm') });
    expect(mismatch(bytes)).toMatch(/A\.mood has no variant "cross" here.*migrate/);
    const migrate = { A: (old) => (old.mood === 'cross' ? { mood: 'angry' } : {}) };
    expect(loaded(bytes, { migrate })).toEqual([{ mood: 'angry' }, { mood: 'calm' }]);
  });

  it('renames, migrates and drops together, carrying over the fields that fit', () => {
    const list = object({ create: () => ['new'], codec: json });
    const Hp = component('Hp', {
      hp: 'u8',
      max: 'u8',
      legacy: 'string',
      list,
      at: array('u8', 2),
      blob: list,
    });
    const Morale = component('Morale', { n: 'u8' });
    const { world: saved } = makeWorld({ components: [Hp, Morale] });
    saved.spawn(Hp.with({ hp: 3, max: 9, list: [1], at: [4, 5], blob: 7 }), Morale);
    const { loaded } = loading(
      'Health',
      { points: 'i16', max: 'u16', list, made: list },
      { storage: 'sparse' },
    );
    const seen = [];
    const options = {
      rename: { Hp: 'Health' },
      migrate: { Health: (old) => (seen.push(old), { points: -old.hp }) },
      drop: ['Morale', 'Health.legacy'],
    };
    expect(loaded(save(saved), options)).toEqual([{ points: -3, max: 9, list: [1], made: ['new'] }]);
    expect(seen).toEqual([{ hp: 3, max: 9, legacy: '', list: [1], at: [4, 5], blob: json.encode(7) }]);
  });

  it('runs no migration for a component that fits, and drops a field under either name', () => {
    const { loaded } = loading('Health', { points: 'i16' });
    const options = {
      rename: { Hp: 'Health' },
      migrate: { Health: boom },
      drop: ['Hp.a', 'Health.b', 'Absent'],
    };
    expect(loaded(saveOf('Health', { points: 'u8' }, { points: 4 }), options)).toEqual([{ points: 4 }]);
    expect(loaded(saveOf('Hp', { points: 'u8', a: 'u8', b: 'u8' }, { points: 5 }), options)).toEqual([
      { points: 5 },
    ]);
  });

  it('migrates a file of version 1', () => {
    const bytes = readFileSync(new URL('../../../../snapshot/test/fixtures/version-1.ordo', import.meta.url));
    const Point = component('Point', { x: 'f64', height: 'string' });
    const { world } = setUp({ components: [Point], slotBits: 22 });
    const options = {
      rename: { Real: 'Point' },
      migrate: { Point: ({ y }) => ({ height: `${y}` }) },
      drop: ['Misc', 'Tag', 'Whole'],
    };
    expect(load(world, bytes, options).ok).toBe(true);
    expect(
      world
        .query()
        .toArray()
        .map((entity) => world.get(entity, Point)?.toJSON()),
    ).toEqual([{ x: 1.5, height: '0' }, undefined, undefined, { x: NaN, height: 'Infinity' }]);
  });

  it('lists every problem, each with the option that settles it', () => {
    const [A, B] = [component('A', { x: 'f64', gone: 'u8', at: array('u8', 2) }), component('B')];
    const { world: saved } = makeWorld({ components: [A, B] });
    saved.spawn(A, B);
    const { mismatch } = loading('A', { x: 'f32', at: array('u8', 3) });
    expect(mismatch(save(saved)).split('\n')).toEqual([
      expect.stringMatching(/A\.x is f64 in the save, but f32 here.*migrate: \{ "A".*drop: \["A\.x"\]/),
      expect.stringMatching(/A\.at is array\('u8', 2\) in the save, but array\('u8', 3\)/),
      expect.stringMatching(/field "gone".*drop: \["A\.gone"\]/),
      expect.stringMatching(/component "B".*rename: \{ "B".*drop: \["B"\]/),
    ]);
    expect(mismatch(save(saved), { rename: { B: 'A' } })).toMatch(/both "A" and "B"/);
    expect(mismatch(save(saved), { rename: { B: 'Typo' } })).toMatch(/renamed to "Typo"/);
  });

  it('takes the names of Object.prototype as any others', () => {
    expect(
      loading('constructor', { n: 'u8' }).loaded(saveOf('constructor', { n: 'u8' }, { n: 1 }), {
        rename: {},
      }),
    ).toEqual([{ n: 1 }]);
    expect(
      loading('toString', { n: 'u8' }).mismatch(saveOf('toString', { m: 'u8' }, {}), { migrate: {} }),
    ).toMatch(/field "m"/);
  });

  it('changes nothing if a migration throws, returns wrong values or would lose some', () => {
    const bytes = saveOf('A', { x: 'f64' }, { x: 1 }, { x: 2 });
    const { world, before, misuse, mismatch } = loading('A', { x: 'f32', y: 'f32' });
    const by = (A) => () => load(world, bytes, { migrate: { A } });
    expect(by(({ x }) => (x === 2 ? boom() : { x }))).toThrow('boom');
    misuse(
      'invalid_value',
      by(() => ({ x: '1' })),
      'migrate.A',
      'A.x takes a number',
    );
    misuse(
      'invalid_value',
      by(() => ({ x: 1, yy: 2 })),
      '"yy"',
    );
    misuse(
      'invalid_value',
      by(() => {}),
      'undefined',
    );
    misuse(
      'invalid_value',
      by(async ({ x }) => ({ x })),
      'promise',
    );
    expect(mismatch(bytes, { migrate: { A: () => ({ y: 1 }) } })).toMatch(/gave no value for A\.x/);
    expect(hash(world)).toBe(before);
  });

  it('refuses options of the wrong form', () => {
    const { world } = loading('A', { x: 'f32' });
    const wrong = [
      { renames: {} },
      { rename: new Map() },
      { rename: { A: 1 } },
      { drop: 'A' },
      { migrate: { A: {} } },
      { migrate: { B: boom } },
      null,
    ];
    for (const options of wrong) expectThrow('invalid_setup', () => load(world, save(world), options));
  });
});
