import { array, component, enumOf, hash, load, object, relation, resource, save, spawnFrom } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { boom } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';
import { makeWorld } from '../../support/world.js';

/** A save of one entity for each of `rows`, which all have every component. */
function saveOf(schemas, ...rows) {
  const components = Object.entries(schemas).map(([name, schema]) => component(name, schema));
  const { world } = makeWorld({ components });
  for (const row of rows) world.spawn(...components.map((each) => each.with(row[each.name] ?? row)));
  return save(world);
}

const plain = (ref) =>
  Object.fromEntries(
    Object.entries({ ...ref }).map(([name, value]) => [name, typeof value === 'object' ? [...value] : value]),
  );

inBothModes((setUp) => {
  function loading(schema, options) {
    const H = component('H', schema, options);
    const { world, ...checks } = setUp({ components: [H] });
    const rows = () =>
      world
        .query()
        .toArray()
        .map((entity) => (world.has(entity, H) ? plain(world.get(entity, H)) : undefined));
    function loaded(bytes, given) {
      expect(load(world, bytes, given)).toEqual(OK);
      const expected = rows();
      world.clear();
      spawnFrom(world, bytes, given);
      expect(rows()).toEqual(expected);
      return expected;
    }
    const mismatch = (bytes, given, ...words) =>
      checks.warns('snapshot_mismatch', () => load(world, bytes, given), ...words);
    return { world, loaded, mismatch, ...checks };
  }

  it('drops a field only where it does not fit', () => {
    const { loaded } = loading({ id: 'u32' }, { defaults: { id: 9 } });
    const options = { drop: ['H.id'] };
    expect(loaded(saveOf({ H: { id: 'string' } }, { id: 'a' }), options)).toEqual([{ id: 9 }]);
    expect(loaded(saveOf({ H: { id: 'u32' } }, { id: 7 }), options)).toEqual([{ id: 7 }]);
  });

  it('drops only the variants that are gone', () => {
    const { loaded } = loading({ mood: enumOf('a', 'c', 'd') }, { defaults: { mood: 'd' } });
    const bytes = saveOf({ H: { mood: enumOf('b', 'c') } }, { mood: 'b' }, { mood: 'c' });
    expect(loaded(bytes, { drop: ['H.mood'] })).toEqual([{ mood: 'd' }, { mood: 'c' }]);
  });

  it('drops a definition only where it has no place or does not fit', () => {
    const { loaded } = loading({ n: 'u8' });
    const options = { rename: { Hp: 'H' }, drop: ['H'] };
    const schema = { n: 'u8' };
    expect(loaded(saveOf({ Hp: schema }, { n: 1 }), options)).toEqual([{ n: 1 }]);
    expect(loaded(saveOf({ H: schema }, { n: 2 }), options)).toEqual([{ n: 2 }]);
    const both = saveOf({ H: schema, Hp: schema }, { H: { n: 3 }, Hp: { n: 4 } });
    expect(loaded(both, options)).toEqual([{ n: 4 }]);
    expect(loaded(both, { ...options, drop: ['Hp'] })).toEqual([{ n: 3 }]);
    expect(loaded(saveOf({ H: { n: 'string' } }, { n: 'x' }), options)).toEqual([undefined]);
  });

  it('drops a resource or a relation by the same rule', () => {
    const make = (type, acyclic) => {
      const [Game, Likes] = [resource('Game', { n: type }), relation('Likes', {}, { acyclic })];
      return { Game, Likes, ...setUp({ components: [Game, Likes] }) };
    };
    const old = make('f64', false);
    const [a, b] = [old.world.spawn(), old.world.spawn()];
    old.world.addComponent(a, old.Likes, { target: b });
    old.world.addComponent(b, old.Likes, { target: a });
    old.world.resource(old.Game).n = 5;
    for (const [{ world, Game, Likes }, expected] of [
      [make('f64', false), [5, true]],
      [make('u8', true), [0, false]],
    ]) {
      expect(load(world, save(old.world), { drop: ['Game', 'Likes'] })).toEqual(OK);
      expect([world.resource(Game).n, world.has(a, Likes)]).toEqual(expected);
    }
  });

  it('renames a field, under either name of its definition', () => {
    const { loaded, mismatch } = loading({ points: 'i16', x: 'u8', y: 'u8' });
    const bytes = saveOf({ Hp: { hp: 'u8', x: 'u8', y: 'u8' } }, { hp: 7, x: 1, y: 2 });
    for (const key of ['H.hp', 'Hp.hp']) {
      const rename = { Hp: 'H', [key]: 'H.points', 'H.x': 'H.y', 'H.y': 'y', 'Hp.y': 'H.x' };
      expect(loaded(bytes, { rename })).toEqual([{ points: 7, x: 2, y: 1 }]);
    }
    mismatch(bytes, { rename: { Hp: 'H', 'H.hp': 'Other.points' } }, '"Other.points", which is no field');
    const rename = { 'H.hp': 'H.points' };
    const both = saveOf({ H: { hp: 'u8', points: 'u8' } }, { hp: 1, points: 2 });
    mismatch(both, { rename }, 'both "H.hp" and "H.points"');
    expect(loaded(both, { rename, drop: ['H.points'] })).toMatchObject([{ points: 1 }]);
    const spread = { rename, migrate: { H: (old) => ({ ...old, x: old.points }) } };
    expect(loaded(saveOf({ H: { hp: 'u8' } }, { hp: 3 }), spread)).toEqual([{ points: 3, x: 3, y: 0 }]);
    const migrate = { H: (old) => ({ points: Math.round(old.points + old.hp) }) };
    expect(loaded(saveOf({ H: { hp: 'f64' } }, { hp: 2.5 }), { rename, migrate })).toMatchObject([
      { points: 5 },
    ]);
  });

  it('migrates beside a drop of the field that it reads', () => {
    const { loaded } = loading({ points: 'i16' });
    const moved = { migrate: { H: (old) => ({ points: old.hp }) }, drop: ['H.hp'] };
    expect(loaded(saveOf({ H: { hp: 'u8' } }, { hp: 7 }), moved)).toEqual([{ points: 7 }]);
    const bytes = saveOf({ H: { points: 'u8', bonus: 'u8' } }, { points: 7, bonus: 2 });
    const by = (H) => ({ migrate: { H }, drop: ['H.bonus'] });
    expect(
      loaded(
        bytes,
        by((old) => ({ points: old.points + old.bonus })),
      ),
    ).toEqual([{ points: 9 }]);
    expect(
      loaded(
        bytes,
        by((old) => ({ points: old.hp ?? 0 })),
      ),
    ).toEqual([{ points: 7 }]);
  });

  it('takes only new fields from a migration where all that was saved fits', () => {
    const { loaded, records } = loading({ points: 'i16', max: 'u8' }, { defaults: { max: 9 } });
    const bytes = saveOf({ H: { points: 'i16' } }, { points: 7 }, { points: 300 });
    const maxBy = (H) =>
      loaded(bytes, { migrate: { H } })
        .map(({ points, max }) => [points, max])
        .flat();
    expect(maxBy((old) => ({ points: 0, max: old.points }))).toEqual([7, 7, 300, 9]);
    for (const H of [(old) => ({ max: old.hp }), (old) => ({ points: old.hp, max: old.hp * 2 }), () => {}])
      expect(maxBy(H)).toEqual([7, 9, 300, 9]);
    expect(records.filter(({ severity }) => severity === 'warn')).toEqual([]);
    expect(maxBy((old) => ({ max: old.stats.length }))).toEqual([7, 9, 300, 9]);
    expect(records.filter(({ event }) => event === 'migrate_skipped')).toHaveLength(2);
  });

  it('runs no migration for an opaque field, which no save has', () => {
    const { loaded, records } = loading({ mesh: object({ opaque: true, create: () => 1 }) });
    expect(loaded(saveOf({ H: {} }, {}), { migrate: { H: boom } })).toEqual([{ mesh: 1 }]);
    expect(records.map(({ event }) => event)).not.toContain('migrate_skipped');
  });

  it('migrates an enum that has lost a variant, whether or not an entity has it', () => {
    const { loaded } = loading({ mood: enumOf('calm'), n: 'u8' });
    const migrate = { H: ({ n }) => ({ mood: 'calm', n: n * 2 }) };
    for (const mood of ['calm', 'cross']) {
      const bytes = saveOf({ H: { mood: enumOf('calm', 'cross'), n: 'u8' } }, { n: 2 }, { mood });
      expect(loaded(bytes, { migrate })[0]).toEqual({ mood: 'calm', n: 4 });
    }
  });

  it('refuses what a needed migration cannot compute, and names the field', () => {
    const { world, misuse, loaded } = loading({ n: 'u8', x: 'f32', at: array('i8', 2) });
    const bytes = saveOf({ H: { hp: 'f64' } }, { hp: 30 });
    const before = hash(world);
    const wrong = [
      ['n', (old) => old.typo],
      ['n', (old) => old.typo * 10],
      ['n', (old) => old.hp * 10],
      ['n', (old) => old.hp / 4],
      ['x', (old) => old.typo * 10],
      ['x', () => 1e300],
      ['at', (old) => [old.hp * 10, 0]],
    ];
    for (const [field, compute] of wrong) {
      const migrate = { H: (old) => ({ [field]: compute(old) }) };
      for (const drop of [[], ['H.hp']])
        misuse('invalid_value', () => load(world, bytes, { migrate, drop }), 'migrate.H', `H.${field} `);
    }
    expect(hash(world)).toBe(before);
    const migrate = { H: (old) => ({ x: old.hp }) };
    expect(loaded(saveOf({ H: { hp: 'f64' } }, { hp: NaN }), { migrate })).toMatchObject([{ x: NaN }]);
  });
});
