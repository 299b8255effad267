import fc from 'fast-check';
import {
  anyOf,
  component,
  despawn,
  events,
  explain,
  has,
  hash,
  insert,
  inspect,
  object,
  optional,
  parentsFirst,
  read,
  relation,
  take,
  via,
  without,
  write,
} from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Stranger, Tag, boom, range, spawnRow } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { Count, DEFAULTS, FIELDS, Settings, plain, valuesFor } from './scene.js';

const Dense = component('Dense', FIELDS);
const Rare = component('Rare', FIELDS, { storage: 'sparse' });
const Holder = component('__proto__', { value: object({ opaque: true }) });
const ChildOf = relation('ChildOf', { rank: 'u8' }, { acyclic: true });

inBothModes((setUpWith) => {
  const setUp = () => setUpWith({ components: [A, B, Tag, Dense, Rare, ChildOf, Holder, Settings, Count] });

  test('an entity shows a copy of all its values, whatever their kind and storage', () => {
    const { world } = setUp();
    const parent = world.spawn();
    const parts = [
      Rare.with(valuesFor(2)),
      Tag,
      Dense.with(valuesFor(1)),
      ChildOf.with({ target: parent, rank: 3 }),
    ];
    const entity = world.spawn(...parts);
    const before = hash(world);
    const shown = inspect(world, entity);
    expect(shown).toStrictEqual({
      Tag: {},
      Dense: valuesFor(1),
      Rare: valuesFor(2),
      ChildOf: { target: parent, rank: 3 },
    });
    shown.Dense.list.push(1);
    shown.Rare.pair[0] = 9;
    expect([hash(world), inspect(world, parent)]).toEqual([before, {}]);
  });

  test('a dead handle, or no handle, is answered silently', () => {
    const { world, records } = setUp();
    const dead = world.spawn(A);
    world.destroy(dead);
    world.spawn(A);
    for (const handle of [dead, undefined, 0, 'x'])
      expect([inspect(world, handle), explain(world.query(), handle)]).toEqual([null, ['is not alive']]);
    expect(records).toEqual([]);
  });

  test('both work inside a pass, on values that it owns and on rows that are out of order', () => {
    const { world, records } = setUp();
    const entities = spawnRow(world, 5);
    for (const entity of entities.toReversed()) world.addComponent(entity, Tag);
    expect(entities.map((entity) => inspect(world, entity).A.a)).toEqual(range(5));
    const swap = world.transform(take(A), insert(B));
    const seen = [];
    swap.each(
      (entity) => void seen.push([inspect(world, entity), explain(swap, entity), inspect(world).entities]),
    );
    expect([seen, records]).toEqual([range(5).map((a) => [{ A: { a }, Tag: {} }, [], 5]), []]);
  });

  test('any object becomes data that JSON takes, of a bounded size, and no getter runs', () => {
    const { world } = setUp();
    const show = (value) => plain(inspect(world, world.spawn(Holder.with({ value }))))['__proto__'].value;
    const loop = {
      big: 1n,
      call: boom,
      toJSON: boom,
      mesh: new (class Mesh {})(),
      map: new Map([[1, new Set([2])]]),
    };
    Object.defineProperty(Object.assign(loop, { loop, bytes: Uint8Array.of(3) }), 'lazy', {
      get: boom,
      enumerable: true,
    });
    expect(show(loop)).toEqual({
      big: '1n',
      call: '[function]',
      toJSON: '[function]',
      mesh: '[Mesh]',
      map: [[1, [2]]],
      loop: '[circular]',
      bytes: [3],
      lazy: '[getter]',
    });
    const tree = range(50).reduce((branch) => range(50).fill(branch), []);
    for (const huge of [tree, new Array(2 ** 31), { ...range(5000) }]) {
      const text = JSON.stringify(show(huge));
      expect([text.includes('…'), text.length < 20_000]).toEqual([true, true]);
    }
  });

  test('a world shows its registrations, resources, readers and archetypes', () => {
    const { world } = setUp();
    spawnRow(world, 2, Tag);
    world.destroy(world.spawn(B));
    world.spawn(A, Rare, ChildOf.with({ target: world.spawn() }));
    const channel = events(world, Count);
    channel.reader('late');
    channel.send();
    channel.reader();
    const summary = inspect(world);
    expect(plain(summary)).toEqual(summary);
    expect(summary).toMatchObject({
      entities: 4,
      resources: { Settings: DEFAULTS },
      events: {
        Count: [
          { name: 'late', unread: 1 },
          { name: null, unread: 0 },
        ],
      },
      archetypes: [
        { components: [], count: 1 },
        { components: ['A'], count: 1 },
        { components: ['A', 'Tag'], count: 2 },
      ],
    });
    expect(summary.components.map(({ name, storage, count }) => `${name} ${storage} ${count}`).join()).toBe(
      'A table 3,B table 0,Tag table 2,Dense table 0,Rare sparse 1,ChildOf relation 1,__proto__ table 0',
    );
    expect(summary.components[4].fields).toMatchObject({
      real: 'f32',
      mood: "enumOf('calm', 'cross')",
      pair: "array('i16', 2)",
    });
    expect(Math.min(summary.components[4].bytes, summary.archetypes[1].bytes)).toBeGreaterThan(0);
  });

  test('explain gives each reason once, and String shows the terms', () => {
    const { world } = setUp();
    const entity = world.spawn(Tag, Rare, ChildOf.with({ target: world.spawn() }));
    const query = world.query(
      write(A),
      has(A, Tag, Stranger),
      without(Rare, B),
      anyOf(B, Dense),
      via(ChildOf, read(Rare)),
    );
    expect(explain(query, entity)).toEqual([
      'lacks A',
      'lacks Stranger (not registered)',
      'has Rare',
      'has none of B, Dense',
      'its ChildOf target lacks Rare',
    ]);
    expect(String(world.query(optional(via(ChildOf, write(A))), parentsFirst(ChildOf)))).toBe(
      'query(optional(via(ChildOf, write(A))), parentsFirst(ChildOf))',
    );
    expect(`${world.transform(read(A), despawn())}`).toBe('transform(read(A), despawn())');
    expectThrow('invalid_setup', () => explain(world, entity), 'a query or a transformer');
  });

  test('explain has no reason exactly when the query matches', () => {
    const { world } = setUp();
    const members = [A, Tag, Rare, ChildOf];
    const entities = [world.spawn(A)];
    for (const bits of range(64)) {
      const link = ChildOf.with({ target: entities[((bits * 7) % 11) % entities.length] });
      entities.push(world.spawn(...[A, Tag, Rare, link].filter((_, bit) => (bits >> bit) & 1)));
    }
    const terms = [
      ...members.flatMap((C) => [has(C), without(C), anyOf(C, B), optional(read(C)), via(ChildOf, read(C))]),
      optional(via(ChildOf, read(B))),
      parentsFirst(ChildOf),
    ];
    const property = fc.property(fc.shuffledSubarray(terms, { maxLength: 3 }), (chosen) => {
      fc.pre(chosen.every(({ kind }) => kind !== 'optional') || chosen.some(({ kind }) => kind === 'has'));
      const query = world.query(...chosen);
      const unexplained = entities.filter((entity) => explain(query, entity).length === 0);
      expect(new Set(unexplained)).toEqual(new Set(query.toArray()));
    });
    fc.assert(property, { seed: 1 });
  });
});
