import { component, enumOf, has, read, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { range } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { GIVING, READ_ONLY, WRITABLE } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';

const STRANGERS = ['fly', 'Idle', '', 'toString', '__proto__', '1', 1, undefined, null, ['idle']];
const variants = (count) => range(count).map((n) => `v${n}`);

test.each([[[]], [['a', 'a']], [['a', 1]], [[['a', 'b']]]])('enumOf(...%j) is a set-up error', (names) => {
  expectThrow('invalid_setup', () => enumOf(...names), 'enumOf');
});
test.each([['fly'], [1]])('a default of %j is a set-up error', (state) => {
  expectThrow(
    'invalid_setup',
    () => component('Brain', { state: enumOf('idle', 'flee') }, { defaults: { state } }),
    'Brain.state',
  );
});

inEachStorage(({ define, setUp }) => {
  const states = enumOf('idle', 'chase', 'flee');
  const Brain = define('Brain', { state: states, last: states }, { defaults: { last: 'flee' } });
  const TEXTS = ['', '__proto__', 'constructor', '0', "'); throw 1; //", '$&', '\ud800', 'é\n'];
  const Odd = define('Odd', { text: enumOf(...TEXTS) });
  const Wide = define('Wide', { kind: enumOf(...variants(300)) });

  test.each(Object.entries(WRITABLE))(
    '%s reads and writes variants, and refuses anything else',
    (_, route) => {
      const { world, reports } = setUp();
      const entity = route(world, Brain, (brain) => {
        expect({ ...brain }).toEqual({ state: 'idle', last: 'flee' });
        // This string is equal to the variant, and is not the same object in the engine.
        brain.state = ['ch', 'ase'].join('');
        for (const value of STRANGERS)
          reports('invalid_value', () => (brain.state = value), 'Brain.state', 'chase');
      });
      expect(JSON.stringify(world.get(entity, Brain))).toBe('{"state":"chase","last":"flee"}');
    },
  );
  test.each(Object.entries(READ_ONLY))('%s reads variants, and writes none', (_, route) => {
    const { world, reports } = setUp();
    const entity = route(world, Brain, (brain) => {
      reports('iteration_write_during_read', () => (brain.state = 'chase'));
      expect({ ...brain }).toEqual({ state: 'idle', last: 'flee' });
    });
    expect(world.get(entity, Brain).state).toBe('idle');
  });
  test.each(Object.entries(GIVING))('%s takes a variant, and refuses anything else', (_, give) => {
    const { world, misuse } = setUp();
    const bare = world.spawn();
    for (const state of STRANGERS.filter((value) => value !== undefined))
      misuse('invalid_value', () => give(world, Brain, { state }, bare), 'Brain.state');
    give(world, Brain, { state: 'chase' }, bare);
    expect({ ...world.get(world.query(has(Brain)).toArray()[0], Brain) }).toEqual({
      state: 'chase',
      last: 'flee',
    });
  });
  test.each([1, 3000])('field access and values are checked after %i calls', (calls) => {
    const { world, misuse } = setUp();
    const [entity, state] = [world.spawn(Brain), world.field(Brain, 'state')];
    for (let call = 0; call < calls; call++) {
      world.addComponent(entity, Brain, { state: 'flee', last: state.get(entity) });
      state.set(entity, 'chase');
    }
    misuse('invalid_value', () => state.set(entity, 'fly'), 'fly');
    misuse('invalid_value', () => world.addComponent(entity, Brain, { state: 'idle', last: 'fly' }), 'fly');
    expect([
      state.get(entity),
      world.addComponent(entity, Brain, { last: 'idle' }),
      state.get(entity),
    ]).toEqual(['chase', OK, 'chase']);
  });
  test.each([
    ['any text', Odd, 'text', TEXTS],
    ['one of 300', Wide, 'kind', variants(300)],
  ])('a variant can be %s, in a loop that gets hot', (_, C, name, texts) => {
    const { world, reports } = setUp({ capacity: 3000 });
    world.prefab(C).spawn(3000);
    const next = new Map(texts.map((text, index) => [text, texts[(index + 1) % texts.length]]));
    const [query, step] = [world.query(write(C)), (_, view) => (view[name] = next.get(view[name]))];
    const [first] = query.toArray();
    for (const frame of range(80)) {
      expect(world.get(first, C)[name]).toBe(texts[frame % texts.length]);
      query.each(step);
    }
    world.get(first, C)[name] = texts.at(-1);
    next.set(texts.at(-1), 'toString');
    reports('invalid_value', () => query.each(step));
    expect(world.get(first, C)[name]).toBe(texts.at(-1));
  });
});

inBothModes((setUp) => {
  test.each([
    [1, Uint8Array],
    [256, Uint8Array],
    [257, Uint16Array],
  ])('the column of %i variants holds indices in the smallest unsigned type', (count, Type) => {
    const Kind = component('Kind', { kind: enumOf(...variants(count)) });
    const { world } = setUp({ components: [Kind] });
    const entities = [world.spawn(Kind.with({ kind: `v${count - 1}` })), world.spawn(Kind)];
    world.query(write(Kind)).eachChunk((_, { kind }) => {
      expect([kind.constructor, kind[0], kind[1]]).toEqual([Type, count - 1, 0]);
      kind.copyWithin(1, 0, 1);
    });
    expect(
      world.query(read(Kind)).scan((entity, { kind }) => entity !== entities[0] && kind === `v${count - 1}`),
    ).toBe(entities[1]);
  });
});
