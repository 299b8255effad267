import { checkpoint, object, read } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { Tag, boom, range } from '../../support/fixtures.js';
import { expectThrow } from '../../support/modes.js';
import { READ_ONLY, WRITABLE, queue } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';
import { jsonCodec, memoryGrowth } from '../../support/values.js';
import { makeWorld } from '../../support/world.js';

const DEFAULTS = { x: 1, y: 2, name: 'ann', awake: true };

inEachStorage(({ define, setUp, mode }) => {
  const Unit = define('Unit', { x: 'f32', y: 'f32', name: 'string', awake: 'bool' }, { defaults: DEFAULTS });

  test.each(Object.entries({ ...WRITABLE, ...READ_ONLY }))('%s copies as its values alone', (_, route) => {
    let copies;
    route(setUp().world, Unit, (unit) => {
      const keys = [];
      for (const key in unit) keys.push(key);
      copies = [
        { ...unit },
        structuredClone(unit),
        Object.fromEntries(Object.entries(unit)),
        Object.fromEntries(keys.map((key) => [key, unit[key]])),
        JSON.parse(JSON.stringify(unit)),
      ];
    });
    for (const copy of copies) expect(copy).toEqual(DEFAULTS);
    expect(Reflect.ownKeys(copies[0])).toEqual(Object.keys(DEFAULTS));
  });

  test.each(Object.entries(WRITABLE))('Object.assign copies a ref into %s, and no link to it', (_, route) => {
    const { world } = setUp();
    const values = { x: 5, y: 6, name: 'bob', awake: false };
    let source;
    const entity = route(world, Unit, (unit) => {
      const other = makeWorld({ components: [Unit] }).world;
      source = other.get(other.spawn(Unit.with(values)), Unit);
      Object.assign(unit, source).y = 99;
    });
    expect([{ ...source }, { ...world.get(entity, Unit) }]).toEqual([values, { ...values, y: 99 }]);
  });

  test('Object.assign between two refs of one world leaves each with its own entity', () => {
    const { world } = setUp();
    const [first, second] = [world.spawn(Unit.with({ x: 5 })), world.spawn(Unit, Tag)];
    Object.assign(world.get(second, Unit), world.get(first, Unit)).y = 99;
    expect([first, second].map((entity) => ({ ...world.get(entity, Unit) }))).toEqual([
      { ...DEFAULTS, x: 5 },
      { ...DEFAULTS, x: 5, y: 99 },
    ]);
  });

  test('a spread ref is a copy, which can be changed and passed as values', () => {
    const { world } = setUp();
    const ref = world.get(world.spawn(Unit.with({ x: 5 })), Unit);
    const copy = { ...ref };
    const twin = world.spawn(Unit.with({ ...ref, y: 7 }));
    ref.x = 6;
    expect([copy.x, { ...world.get(twin, Unit) }]).toEqual([5, { ...DEFAULTS, x: 5, y: 7 }]);
  });

  test("a ref never shows its slot's next entity, whoever asks for that one", () => {
    const { world } = setUp();
    const refs = range(50).map((x) => {
      const entity = world.spawn(Unit.with({ x }));
      const ref = world.get(entity, Unit);
      expect(ref.x).toBe(x);
      if (x < 49) world.destroy(entity);
      return ref;
    });
    expect(refs.pop().x).toBe(49);
    for (const ref of refs) expectThrow('dead_view', () => ({ ...ref }));
  });

  test('what is no live handle gets no ref, though others have them', () => {
    const { world, warns } = setUp();
    const entity = world.spawn(Unit);
    expect(world.get(entity >>> 0, Unit).x).toBe(1);
    for (const value of [-1, entity + 5000, entity + 0.5, entity + 2 ** 32, BigInt(entity), String(entity)])
      expect(warns('stale_entity_access', () => world.get(value, Unit))).toBeUndefined();
  });

  test('a restore ends a ref, and get then gives one that works', () => {
    const { world } = setUp({ components: [Unit] });
    const entity = world.spawn(Unit);
    const [point, old] = [checkpoint(world), world.get(entity, Unit)];
    old.x = 9;
    point.restore();
    expect(world.get(entity, Unit).x).toBe(1);
    expectThrow('dead_view', () => old.x);
  });

  test.runIf(mode === 'debug')('refs hold no memory for entities that have gone', () => {
    const { world } = setUp({ capacity: 50_000, memory: undefined });
    const cycle = (use) => {
      world.prefab(Unit).spawn(50_000);
      world.query().toArray().forEach(use);
      world.clear();
    };
    cycle(() => {});
    const growth = memoryGrowth(() => range(3).forEach(() => cycle((entity) => world.get(entity, Unit).x++)));
    expect(growth).toBeLessThan(1e6);
  });

  const Pack = define('Pack', { items: object({ create: () => [], codec: jsonCodec }) });
  const Loose = define('Loose', { items: object() });
  const Mesh = define('Mesh', { items: object({ opaque: true }) });
  const Brittle = define('Brittle', { items: object({ codec: { ...jsonCodec, decode: boom } }) });

  function itemsOf(world, C) {
    const items = [];
    world.query(read(C)).each((_, view) => items.push(view.items));
    return items;
  }

  describe.each([
    ['a prefab', (_, prefab, count) => prefab.spawn(count)],
    ['a prefab with a callback', (_, prefab, count) => prefab.spawn(count, () => {})],
    ['a queued prefab', (world, prefab, count) => queue(world, (commands) => commands.spawn(prefab, count))],
  ])('%s', (_, spawn) => {
    test('gives each entity of each batch a copy of an object, through its codec', () => {
      const { world } = setUp();
      const given = ['sword'];
      const prefab = world.prefab(Pack.with({ items: given }));
      spawn(world, prefab, 2);
      itemsOf(world, Pack)[0].push('rope');
      spawn(world, prefab, 1);
      spawn(world, prefab, 1);
      const all = [...itemsOf(world, Pack), given];
      expect(all).toEqual([['sword', 'rope'], ['sword'], ['sword'], ['sword'], ['sword']]);
      expect(new Set(all).size).toBe(5);
    });
    test.each([
      ['an opaque field', Mesh, ['cube']],
      ['a frozen value', Loose, Object.freeze(['sword'])],
      ['a string', Loose, 'sword'],
      ['null', Loose, null],
    ])('shares %s', (_, C, items) => {
      const { world } = setUp();
      spawn(world, world.prefab(C.with({ items })), 2);
      expect(itemsOf(world, C).map((each) => each === items)).toEqual([true, true]);
    });
    test('refuses to share any other object, and names the ways out', () => {
      const { world } = setUp();
      const share = () => spawn(world, world.prefab(Loose.with({ items: ['sword'] })), 2);
      const { message } = expectThrow('invalid_setup', share, 'Loose.items', 'codec', 'opaque', 'callback');
      expect([message, world.stats().inUse]).toEqual([expect.stringMatching(/fr(ee|o)ze/i), 0]);
    });
    test('creates nothing if the codec throws', () => {
      const { world } = setUp();
      expect(() => spawn(world, world.prefab(Brittle.with({ items: ['sword'] })), 2)).toThrow('boom');
      expect(world.stats().totalCreated).toBe(0);
    });
  });
});
