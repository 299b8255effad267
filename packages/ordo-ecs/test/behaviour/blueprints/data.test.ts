import { component, object, parseBlueprints, resource } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { range } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { Health, Loot, Position, ROUTES, components, treeOf } from './scene.js';

const parse = (data, ...more) => parseBlueprints([...components, ...more], data);
const problemsOf = (...given) =>
  expectThrow('invalid_setup', () => parse(...given))
    .message.split('\n  ')
    .slice(1);
const pathsOf = (...given) => problemsOf(...given).map((line) => line.split(': ')[0]);

/** Blueprints `b0` to `b<length>`, each made by `step` from the name of the one before. */
const chain = (length, step) => [['b0', {}], ...range(length).map((at) => [`b${at + 1}`, step(`b${at}`)])];

inBothModes((setUp) => {
  test.each(Object.entries(ROUTES))('data gives variants and children, by %s', (_, make) => {
    const { world } = setUp({ components });
    const units = parse(
      {
        $schema: 'units.json',
        ghost: {
          $note: 'Named before its bases.',
          extends: ['archer', 'named'],
          components: { Position: null, Health: { max: 90, $why: 1 }, Armour: {}, $Burning: {} },
          children: { HeldBy: [{ extends: 'bow', components: { HeldBy: { hand: 1 }, Weapon: null } }] },
        },
        bow: { components: { Weapon: { range: 8, kind: 'axe', odds: [1, 255] } } },
        named: { components: { Name: { text: '${x}', isShown: true, friend: 0 } } },
        archer: { components: { Position: {}, Health: { points: 40 } }, children: { HeldBy: ['bow'] } },
      },
      resource('Score', { points: 'u8' }),
    );
    expect(Object.keys(units)).toEqual(['ghost', 'bow', 'named', 'archer']);
    expect(treeOf(world, make(world, units.ghost, Health.with({ points: 7 })))).toEqual({
      Health: { points: 7, max: 90 },
      Name: { text: '${x}', isShown: true, friend: 0 },
      Armour: {},
      holds: [
        { Weapon: { range: 8, kind: 'axe', odds: [1, 255] }, HeldBy: { hand: 0 } },
        { HeldBy: { hand: 1 } },
      ],
    });
    expect(world.has(make(world, units.archer), Position)).toBe(true);
  });

  test.each(Object.entries(ROUTES))('each entity gets its own copy of an object, by %s', (_, make) => {
    const codec = { encode: (set) => Uint8Array.from(set), decode: (bytes) => new Set(bytes) };
    const Keys = component('Keys', { held: object({ codec }) });
    const { world } = setUp({ components: [...components, Keys] });
    const items = [{ name: 'coin' }];
    const { chest } = parse({ chest: { components: { Loot: { items }, Keys: { held: [4] } } } }, Keys);
    items.pop();
    world.get(make(world, chest), Loot).items[0].name = 'spent';
    const second = make(world, chest);
    expect(world.get(second, Loot).items).toEqual([{ name: 'coin' }]);
    expect(world.get(second, Keys).held).toEqual(new Set([4]));
  });

  test('names are only text', () => {
    const Odd = component('__proto__', { 'a.b': 'u8' });
    const { world } = setUp({ components: [Odd] });
    const text = '{"__proto__":{"components":{"__proto__":{"a.b":3}}},"toString":{"extends":"__proto__"}}';
    const units = parse(JSON.parse(text), Odd);
    expect([Object.keys(units), units.constructor]).toEqual([['__proto__', 'toString'], undefined]);
    expect(world.get(world.spawn(units.toString), Odd)['a.b']).toBe(3);
    const wrong = '{"a\\nb":{"extends":"valueOf","__proto__":1,"components":{"Health":{"__proto__":1}}}}';
    expect(pathsOf(JSON.parse(wrong))).toEqual([
      '["a\\nb"].extends',
      '["a\\nb"].__proto__',
      '["a\\nb"].components.Health.__proto__',
    ]);
  });
});

test('one error lists every problem with its path', () => {
  const Mesh = component('Mesh', { mesh: object({ create: () => ({}), dispose() {} }) });
  const data = {
    a: { extends: 'b', component: {} },
    b: { children: { HeldBy: ['a', 'nobody', 3], Armour: [], Likes: 'a', Owns: [{ oops: 1 }] } },
    c: {
      components: {
        Helth: {},
        Health: { points: 256, max: 1.5, mx: 1 },
        Position: { x: 1e39, y: '2' },
        Weapon: { kind: 'club', odds: [1, -1], range: JSON.parse('1e999') },
        Name: { text: null, isShown: 1, friend: 65_536 },
        Armour: true,
        Likes: { target: 0 },
        Mesh: { mesh: {} },
      },
    },
    d: [],
  };
  expect(problemsOf(data, Mesh)).toMatchInlineSnapshot(`
    [
      "b.children.HeldBy[0]: this closes a cycle: "a" > "b" > "a".",
      "b.children.HeldBy[1]: no blueprint is named "nobody".",
      "b.children.HeldBy[2]: must be a blueprint, or the name of one, but is 3.",
      "b.children.Armour: this is a plain component. Name a relation.",
      "b.children.Likes: must be an array of blueprints or their names, but is "a".",
      "b.children.Owns: no relation has this name. Correct it, or add the relation to those that are passed.",
      "b.children.Owns[0].oops: a blueprint has no such key. Its keys are extends, components, children.",
      "a.component: a blueprint has no such key. Its keys are extends, components, children.",
      "c.components.Helth: no component has this name. Correct it, or add the component to those that are passed.",
      "c.components.Health.points: 256 does not fit the field's type, u8.",
      "c.components.Health.max: 1.5 does not fit the field's type, u8.",
      "c.components.Health.mx: Health has no such field. Its fields are points, max.",
      "c.components.Position.x: 1e+39 does not fit the field's type, f32.",
      "c.components.Position.y: must be a number, but is "2".",
      "c.components.Weapon.kind: must be one of "bow", "axe", but is "club".",
      "c.components.Weapon.odds[1]: -1 does not fit the field's type, u8.",
      "c.components.Weapon.range: Infinity does not fit the field's type, f64.",
      "c.components.Name.text: must be a string, but is null.",
      "c.components.Name.isShown: must be a boolean, but is 1.",
      "c.components.Name.friend: data cannot name an entity. Use children, or give it when you spawn.",
      "c.components.Armour: must be {}, or null to take it away, but is true.",
      "c.components.Likes.target: data cannot name an entity. Use children, or give it when you spawn.",
      "c.components.Mesh.mesh: the field is owned, so its create makes it. Leave it out.",
      "d: must be an object with extends, components, children, but is an array.",
    ]
  `);
});

test('wrong arguments are set-up errors', () => {
  for (const data of ['{}', [], null, new Map(), new Uint8Array(2), Promise.resolve({})])
    expectThrow('invalid_setup', () => parse(data), 'JSON.parse()');
  expectThrow('invalid_setup', () => parseBlueprints({}, {}), 'an array of components');
  expectThrow('invalid_setup', () => parse({}, undefined), 'undefined');
  expectThrow('invalid_setup', () => parse({}, component('Armour')), 'two components named Armour');
});

test.each([
  ['extends', (name) => ({ extends: name })],
  ['children', (name) => ({ children: { HeldBy: [name] } })],
])('%s can lead 100 deep, in either order', (_, step) => {
  for (const arrange of [(list) => list, (list) => list.reverse()]) {
    const dataOf = (length) => Object.fromEntries(arrange(chain(length, step)));
    expect(Object.keys(parse(dataOf(100)))).toHaveLength(101);
    for (const length of [101, 20_000]) expect(problemsOf(dataOf(length))[0]).toContain('more than 100 deep');
  }
  const nested = range(20_000).reduce((inner) => step(inner), {});
  expect(problemsOf({ nested })).toEqual([
    'nested: extends and children lead more than 100 deep. Make it flatter.',
  ]);
});

test('data that multiplies is refused', () => {
  const twins = chain(60, (name) => ({ children: { HeldBy: [name, name] } }));
  const doubled = chain(60, (name) => ({ extends: [name, name], children: { HeldBy: ['b0'] } }));
  const wide = ['wide', { children: { HeldBy: Array(5000).fill({}) } }];
  const variant = () => ({ extends: 'wide', children: { HeldBy: [{}] } });
  const variants = [wide, ...range(5000).map((at) => [`v${at}`, variant()])];
  const inPlace = [wide, ['all', { children: { HeldBy: range(5000).map(variant) } }]];
  for (const entries of [twins, doubled, variants, inPlace])
    expect(problemsOf(Object.fromEntries(entries))).toEqual([
      expect.stringContaining('than 1000000 entities'),
    ]);
});

test('a value too deep to copy, and a flood of problems, give an error that can be read', () => {
  const items = range(100_000).reduce((inner) => [inner], []);
  expect(pathsOf({ a: { components: { Loot: { items } } } })).toEqual(['a.components.Loot.items']);
  const problems = problemsOf({ a: { extends: Array(1500).fill('b') } });
  expect([problems.length, problems.at(-1)]).toEqual([1001, 'and 500 more.']);
});
