import { compile, defer } from '@ordo-ecs/compile';
import { anyOf, has, optional, read, without, write } from '@ordo-ecs/query';
import { parentsFirst } from '@ordo-ecs/relations';
import { spatialIndex } from '@ordo-ecs/spatial';
import { despawn, insert } from '@ordo-ecs/transform';
import { describe, expect, it } from 'vitest';
import {
  Flag,
  loggedWorld,
  Main,
  MODES,
  Other,
  Parent,
  randomWorld,
  Rare,
  spyOnFallbacks,
  Tag,
} from './scene.js';

const BACKENDS = { simd: {}, scalar: { memory: undefined } };

/** The calls of a compiled run, which are those that the plain loop makes of ordinary functions. */
function callsOf(terms, callback, options, inputsOf = (_world) => ({})) {
  const picks = terms.some(({ kind }) => ['insert', 'despawn'].includes(kind));
  const method = picks ? 'where' : 'each';
  const [got, wanted] = [true, false].map((isCompiled) => {
    const { world, churn } = randomWorld(3, options);
    const loop = world[picks ? 'transform' : 'query'](...terms);
    const calls = [];
    const note = (name) => (isCompiled ? defer : (fn) => fn)((...given) => void calls.push([name, ...given]));
    const inputs = { a: note('a'), nested: { b: note('b') }, ...inputsOf(world) };
    const fallbacks = spyOnFallbacks(loop, method);
    const compiled = isCompiled && compile(loop, inputs, callback);
    for (let round = 0; round < 3; round++) {
      if (compiled) compiled.run();
      else loop[method]((...views) => callback(...views, inputs));
      churn(round === 0 ? 0 : 9);
    }
    if (compiled && !('memory' in options)) expect([compiled.reason, fallbacks()]).toEqual([undefined, 0]);
    return calls;
  });
  expect(got.length).toBeGreaterThan(0);
  expect(got).toEqual(wanted);
  return got;
}

describe.each(MODES.flatMap((mode) => Object.keys(BACKENDS).map((backend) => [mode, backend])))(
  'defer in %s mode on the %s back end',
  (mode, backend) => {
    const options = { mode, ...BACKENDS[backend] };
    function scene(count = 10) {
      const { world } = loggedWorld(options);
      const entities = Array.from({ length: count }, (_, i) => world.spawn(Main.with({ i })));
      return { world, entities };
    }

    it.each([
      ['archetypes', [has(Main)]],
      ['a rare sparse component', [has(Rare), has(Flag)]],
      ['entities without a row', [anyOf(Main, Flag)]],
      ['slots', [without(Tag)]],
      ['a hierarchy', [has(Main), parentsFirst(Parent)]],
      ['a transformer', [has(Main), without(Flag), despawn()]],
      ['a transformer in a hierarchy', [has(Main), insert(Tag), parentsFirst(Parent)]],
    ])('keeps the order of %s, across functions', (_, terms) => {
      callsOf(
        terms,
        (entity, { a, nested }) => {
          if (entity % 3 !== 0) a(entity, 1);
          nested.b(entity);
          if (entity % 2 === 0) a();
          return entity % 5 === 0;
        },
        options,
      );
    });

    it('passes each kind of argument as it was at the call', () => {
      callsOf(
        [write(Main), optional(read(Other))],
        (entity, main, other, { a, name }) => {
          a(main.a, main.c, main.u, main.e, main.on, main.mode, 'hit', name, null, undefined, -0);
          main.a += 1;
          a(main.a, other?.x, other?.mode, main.on ? main.i : main.k > 0 ? 'text' : main.j > 0);
        },
        options,
        () => ({ name: 'given' }),
      );
    });

    it('records in loops and searches, far past one buffer', () => {
      const calls = callsOf(
        [read(Other)],
        (entity, other, { a, nested, index }) => {
          for (let round = 0; round < (entity & 15); round++) a(round);
          for (const near of index.within(other, 30))
            if (near.entity !== entity) nested.b(entity, near.entity);
          a(index.nearest(other, 5, (near) => (a(near.entity), near.entity !== entity))?.entity);
        },
        options,
        (world) => {
          const index = spatialIndex(world, { position: Other }, { axes: ['x', 'z'] });
          index.update();
          return { index };
        },
      );
      expect(calls.length).toBeGreaterThan(3000);
    });

    it('makes each call once where an integer is larger than was guessed', () => {
      const { world } = scene(3000);
      world.query(write(Main)).each((_, main) => void (main.j = main.i % 1100 === 7 ? 2 ** 31 - 1 : 1));
      const seen = [];
      const note = defer((value: number) => seen.push(value));
      compile(world.query(read(Main)), { note }, (_, main, { note }) => {
        note(main.i);
        if (main.j + main.j > 2) note(main.j + main.j);
      }).run();
      const large = (i) => (i % 1100 === 7 ? [2 ** 32 - 2] : []);
      expect(seen).toEqual(Array.from({ length: 3000 }, (_, i) => [i, ...large(i)]).flat());
    });

    it("calls with no lock held, once a transformer's changes are made", () => {
      const { world, entities } = scene();
      const seen = [];
      const replace = defer((entity) => seen.push([world.isValid(entity), world.isValid(world.spawn(Main))]));
      const cull = compile(
        world.transform(read(Main), despawn()),
        { replace },
        (entity, main, { replace }) => {
          if (main.i < 2) replace(entity);
          return main.i < 2;
        },
      );
      expect([cull.run(), cull.backend]).toEqual([2, backend]);
      expect(seen).toEqual(entities.slice(0, 2).map(() => [false, true]));
    });

    it('lets a call run the same system, and call another deferred function at once', () => {
      const { world } = scene(3);
      const seen = [];
      const inner = defer((value: number) => seen.push(value));
      const outer = defer((value: number) => {
        inner(value);
        if (value === 1) system.run({ base: 10 });
      });
      const system = compile(world.query(read(Main)), { outer, base: 0 }, (_, main, { outer, base }) =>
        outer(base + main.i),
      );
      system.run();
      system.run();
      expect(seen).toEqual([0, 1, 10, 11, 12, 2, 10, 11, 12]);
    });

    it('makes the recorded calls whatever throws, and propagates the first error', () => {
      const { world } = scene(5);
      const seen = [];
      const note = defer((value: number) => {
        if (seen.push(value) > 1) throw new Error(`call ${value}`);
      });
      const query = world.query(read(Main), optional(read(Other)));
      const system = compile(query, { note, last: 9 }, (_, main, other, { note, last }) =>
        note(main.i > last ? other.x : main.i),
      );
      expect(() => system.run()).toThrow('call 1');
      expect(seen.splice(0)).toEqual([0, 1, 2, 3, 4]);
      expect(() => system.run({ last: 2 })).toThrow(TypeError);
      expect(seen.splice(0)).toEqual([0, 1, 2]);
      note(7);
      expect([seen, system.backend]).toEqual([[7], backend]);
    });

    it('refuses an object as an argument', () => {
      const { world } = scene();
      const seen = [];
      const note = defer(function keep(...given) {
        seen.push(given);
      });
      const system = compile(world.query(read(Main)), { note }, (_, main, { note }) =>
        note(1, main.i === 1 ? main : 2),
      );
      expect(() => system.run()).toThrow(
        /^Argument 2 of the deferred function "keep" is an object.*Pass numbers/,
      );
      expect(seen).toEqual([[1, 2]]);
    });

    it('defers a function that the callback captures', () => {
      const { world } = scene(2);
      const spawn = defer(() => world.spawn(Main));
      compile(world.query(read(Main)), () => spawn()).run();
      expect(world.query(has(Main)).count()).toBe(4);
    });

    it.each([
      ['is', Math, [0, 1, 2]],
      ['is not', { abs: () => 7 }, [7, 7, 7]],
    ])('makes no call twice where Math %s the built-in one', (_, given, expected) => {
      const { world } = scene(3);
      const seen = [];
      const callback = new Function('Math', 'return (e, main, { note }) => note(Math.abs(main.i))')(given);
      const system = compile(world.query(read(Main)), { note: defer((value) => seen.push(value)) }, callback);
      system.run();
      expect([seen, system.backend]).toEqual([expected, given === Math ? backend : 'scalar']);
    });
  },
);

it('wants a function', () => {
  expect(() => defer(3)).toThrow(/defer\(\).*a function/);
});
