import { compile } from '@ordo-ecs/compile';
import { has, read, without } from '@ordo-ecs/query';
import { hash } from '@ordo-ecs/snapshot';
import { ensure, insert, remove } from '@ordo-ecs/transform';
import { describe, expect, it } from 'vitest';
import { contentsOf, Far, Flag, loggedWorld, Main, MODES, Rare, spyOnFallbacks, Tag } from './scene.js';

const SYSTEMS = [
  [
    [without(Far), insert(Far), insert(Flag)],
    (_, main, far, { round }) => ((far.count = round), main.i % 3 === round % 3),
  ],
  [[has(Flag), ensure(Rare)], (_, main, rare) => (rare.list.set(1, (rare.c += main.i)), main.i % 2 === 0)],
  [[insert(Rare), remove(Far)], (_, main, rare, { round }) => ((rare.k = main.i), main.i % 7 === round)],
  [[has(Rare), without(Far), remove(Rare), remove(Flag)], (_, main, { round }) => main.i % 5 !== round],
];

describe.each(MODES)('transformers that change only sparse components, in %s mode', (mode) => {
  it.each([0, 1, 31])('change pages as where() changes entities, with slots that start at %i', (offset) => {
    const [fast, plain] = [true, false].map((isCompiled) => {
      const { world } = loggedWorld({ mode });
      world.prefab(Tag).spawn(offset);
      const handles = Array.from({ length: 300 }, (_, i) => world.spawn(Main.with({ i })));
      const inputs = { round: 0 };
      const systems = SYSTEMS.map(([terms, callback]) => {
        const loop = world.transform(read(Main), ...terms);
        if (!isCompiled) return () => loop.where((...views) => callback(...views, inputs));
        const [fallbacks, compiled] = [spyOnFallbacks(loop, 'where'), compile(loop, inputs, callback)];
        return () => [compiled.run(), expect(fallbacks()).toBe(0)][0];
      });
      const seen = [];
      for (; inputs.round < 5; inputs.round++) {
        for (const run of systems) seen.push(run(), contentsOf(world, handles));
        // An entity that dies must lose what it was given, or the next one in its slot would have it.
        if (inputs.round > 1) for (const entity of handles.splice(100, 6)) world.destroy(entity);
        handles.push(world.spawn(Main), world.spawn(Main, Tag));
        seen.push(
          hash(world),
          [Far, Flag, Rare].map((each) => world.query(has(each)).count()),
        );
      }
      return seen;
    });
    expect(fast).toEqual(plain);
  });
});
