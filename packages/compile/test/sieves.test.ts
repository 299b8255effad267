import { compile } from '@ordo-ecs/compile';
import { printForms } from '@ordo-ecs/compile/internal';
import { read, write } from '@ordo-ecs/query';
import { spatialIndex } from '@ordo-ecs/spatial';
import { expect, it } from 'vitest';
import { contentsOf, Main, Other, randomWorld } from './scene.js';

/** A ball in a plane has ten operands before its sieves. */
const sievesIn = (compiled) =>
  /= search \w+ ball (.*)/.exec(printForms(compiled).plan)[1].split(' ').length - 10;

it.each([
  ['other.main.k !== main.k', 1],
  ['other.main.k === main.k', 1],
  ['other.main.mode !== main.mode', 1],
  ['other.main.mode === "flee"', 1],
  ['other.entity !== entity && other.main.i !== main.j + 1', 2],
  ['other.main.m !== main.a', 1],
  ['other.main.m === main.a', 1],
  ['main.on && other.main.s !== Math.floor(main.c)', 1],
  ['other.main.k !== main.k || other.main.on', 0],
  ['other.main.k !== other.main.m', 0],
  ['(main.t++, other.main.k !== main.k)', 0],
])('finds the same nearest member for `%s`, with %i tests in the listing', (accept, sieves) => {
  const callback = new Function(
    'entity',
    'main',
    'place',
    '{ index }',
    `main.e = index.nearest(place, 30, (other) => ${accept})?.entity ?? 0`,
  );
  for (const seed of [1, 2, 3, 4]) {
    const [fast, plain] = [0, 1].map(() => {
      const { world, handles } = randomWorld(seed);
      const index = spatialIndex(world, { position: Other, main: Main }, { axes: ['x', 'z'] });
      index.update();
      return { world, handles, inputs: { index }, query: world.query(write(Main), read(Other)) };
    });
    const compiled = compile(fast.query, fast.inputs, callback);
    compiled.run();
    plain.query.each((...views) => callback(...views, plain.inputs));
    expect([compiled.reason, sievesIn(compiled)]).toEqual([undefined, sieves]);
    expect(contentsOf(fast.world, fast.handles)).toEqual(contentsOf(plain.world, plain.handles));
  }
});
