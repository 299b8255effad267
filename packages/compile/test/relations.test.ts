import { compile } from '@ordo-ecs/compile';
import { has, optional, read, without, write } from '@ordo-ecs/query';
import { links, parentsFirst, via } from '@ordo-ecs/relations';
import { hash } from '@ordo-ecs/snapshot';
import { despawn, ensure, insert } from '@ordo-ecs/transform';
import { describe, expect, it } from 'vitest';
import { generator } from './grammar.js';
import { contentsOf, Follows, loggedWorld, Main, MODES, Other, Parent, randomWorld, Rare } from './scene.js';
import { spyOnFallbacks, Tag } from './scene.js';

function outcomeOf(action) {
  try {
    return action();
  } catch (error) {
    return error.message;
  }
}

/** Runs a callback both ways, a few times. Returns the outcomes, and how often the callback itself had to run. */
function compare(makeScene, terms, callback, inputsOf = (_scene) => ({})) {
  const picks = terms.some(({ kind }) => kind === 'insert' || kind === 'ensure');
  const method = picks ? 'where' : 'each';
  const [fast, plain] = [true, false].map((isCompiled) => {
    const scene = makeScene();
    const { world, handles, logged } = scene;
    const loop = world[picks ? 'transform' : 'query'](...terms);
    const inputs = inputsOf(scene);
    const fallbacks = spyOnFallbacks(loop, method);
    const compiled = isCompiled && compile(loop, inputs, callback);
    const outcomes = [0, 1, 2].map((round) => {
      if (round > 0) scene.churn(round);
      return outcomeOf(() =>
        compiled ? compiled.run() : loop[method]((...views) => callback(...views, inputs)),
      );
    });
    const sources = [Parent, Follows].map((relation) =>
      handles.map((entity) => world.isValid(entity) && [...links(world, relation).sources(entity)]),
    );
    const warnings = ['relation_cycle', 'stale_entity_access', 'transform_incomplete'].map(
      (event) => logged(event).length,
    );
    const state = { outcomes, sources, warnings, contents: contentsOf(world, handles), hash: hash(world) };
    return { state, fallbacks: fallbacks(), reason: compiled && compiled.reason };
  });
  expect(fast.state).toEqual(plain.state);
  return { outcomes: fast.state.outcomes, fallbacks: fast.fallbacks, reason: fast.reason };
}

describe.each(MODES)('a transformer that adds a relation, in %s mode', (mode) => {
  function scene() {
    const made = randomWorld(5, { mode });
    const [first, second, dead] = [0, 1, 2].map(() => made.world.spawn());
    made.world.destroy(dead);
    return { ...made, targets: { first, second, dead }, handles: [...made.handles, first, second] };
  }
  const targets = ({ targets }) => targets;

  it.each([
    ['new links', [without(Parent), insert(Parent)]],
    ['links that replace others', [insert(Parent)]],
    ['a rare sparse component', [has(Rare), has(Tag), insert(Parent)]],
    ['a hierarchy', [insert(Parent), parentsFirst(Parent)]],
  ])('gives siblings the order of where(), for %s', (_, terms) => {
    const link = (entity, main, parent, { first, second }) => {
      parent.target = entity % 3 === 0 ? first : second;
      parent.weight = main.i++;
      return entity % 4 !== 1;
    };
    const { outcomes, ...rest } = compare(scene, [write(Main), ...terms], link, targets);
    expect(rest).toEqual({ fallbacks: 0, reason: undefined });
    expect(outcomes[0]).toBeGreaterThan(2);
  });

  it('leaves alone a link that is only ensured', () => {
    const link = (_, follows, { first }) => (follows.target === 0 && (follows.target = first), true);
    expect(compare(scene, [has(Main), ensure(Follows)], link, targets)).toMatchObject({
      fallbacks: 0,
      reason: undefined,
    });
  });

  it.each([
    [
      'a dead target',
      insert,
      (e, main, to, { first, dead }) => (main.i++, (to.target = e % 7 ? first : dead), true),
    ],
    ['no target', insert, (e, main, to, { first }) => (main.i++, e % 7 && (to.target = first), true)],
    ['no assignment', insert, (e, main) => main.i++ > 0],
    ['itself', insert, (e, main, to, { first }) => (main.i++, (to.target = e % 7 ? first : e), true)],
    ['an existing link', ensure, (e, main, to, { first }) => (main.i++, (to.target = first), true)],
  ])('meets the refusal of %s as where() does', (_, term, link) => {
    const { fallbacks, reason } = compare(scene, [write(Main), term(Parent)], link, targets);
    expect([fallbacks > 0, reason]).toEqual([true, undefined]);
  });

  it('refuses the link that closes a cycle among the new ones', () => {
    function ring() {
      const { world, logged } = loggedWorld({ mode });
      const handles = Array.from({ length: 9 }, () => world.spawn(Main));
      handles.forEach((entity, at) => world.addComponent(entity, Main, { e: handles[(at + 1) % 9] }));
      return { world, logged, handles, churn() {} };
    }
    const link = (_, main, parent) => (main.i++, (parent.target = main.e), true);
    const { outcomes } = compare(ring, [write(Main), insert(Parent)], link);
    expect(outcomes[0]).toEqual(mode === 'debug' ? expect.stringContaining('its own ancestor') : 8);
  });
});

describe.each(MODES)('a callback that reads what it has given a parent, in %s mode', (mode) => {
  /** Each entity is the child of one of the `reach` before it, and slots are in no order of the hierarchy. */
  const forest = (count: number, reach: number) => () => {
    const random = generator(count);
    const { world, logged } = loggedWorld({ mode });
    const partsOf = (i) => [
      random.next() < 0.95 || reach === 1 ? Main.with({ i, a: i / 8 }) : Other,
      i % 3 ? Tag : Rare,
    ];
    const handles = Array.from({ length: count }, (_, i) => world.spawn(...partsOf(i))).reverse();
    const link = (at) =>
      world.addComponent(handles[at], Parent, {
        target: handles[at - 1 - random.below(Math.min(at, reach))],
      });
    for (let at = 1; at < count; at++) link(at);
    return { world, logged, handles, churn: (round) => link(count - round) };
  };
  const terms = [write(Main), optional(via(Parent, read(Main))), parentsFirst(Parent)];
  const inherit = (_, main, parent) => {
    main.j = (parent?.j ?? 1) * 3 + main.i;
    for (let at = 0; at < 3; at++) main.list.set(at, main.a + (parent ? parent.list.get(2 - at) : 0));
  };

  it('compiles, and follows changes of the hierarchy', () => {
    expect(compare(forest(900, 900), terms, inherit)).toMatchObject({ fallbacks: 0, reason: undefined });
  });

  it('compiles in a transformer', () => {
    const spread = (_, main, parent, other) => (other.n = main.j = parent.j + 1) % 2 === 0;
    const given = [write(Main), via(Parent, read(Main)), insert(Other), parentsFirst(Parent)];
    expect(compare(forest(300, 300), given, spread)).toMatchObject({ fallbacks: 0, reason: undefined });
  });

  it.each([
    [3, 3],
    [1000, 0],
  ])('throws where the callback does, if a depth passes %i', (deepest, fallbacks) => {
    const descend = (_, main, parent, { deepest }) => {
      main.j = (parent?.j ?? 0) + 1;
      main.i++;
      if (main.j > deepest) throw new Error('Too deep.');
    };
    expect(compare(forest(200, 200), terms, descend, () => ({ deepest }))).toMatchObject({
      fallbacks,
      reason: undefined,
    });
  });

  it('leaves a chain to the callback', () => {
    expect(compare(forest(100, 1), terms, inherit)).toMatchObject({ fallbacks: 3, reason: undefined });
  });

  it.each([
    ['without parentsFirst', terms.slice(0, 2), inherit, /order of rows matters/],
    [
      'under another relation',
      [write(Main), optional(via(Follows, read(Main))), terms[2]],
      inherit,
      /order of rows matters/,
    ],
  ])('falls back %s', (_, given, callback, reason) => {
    expect(compare(forest(50, 50), given, callback).reason).toMatch(reason);
  });
});

it.each(MODES)('destroys in the order of a hierarchy, in %s mode', (mode) => {
  const { world } = loggedWorld({ mode });
  const chain = [0, 1, 2, 3].map(() => world.spawn(Main));
  for (const at of [0, 1, 2]) world.addComponent(chain[at], Parent, { target: chain[at + 1] });
  const reap = compile(world.transform(has(Main), parentsFirst(Parent), despawn()), () => true);
  expect([reap.backend, reap.run()]).toEqual(['simd', 4]);
  expect(chain.map(() => world.slotOf(world.spawn()))).toEqual([3, 2, 1, 0]);
});
