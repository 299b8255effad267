import { component } from '@ordo-ecs/archetype';
import { read, write } from '@ordo-ecs/query';
import { insert } from '@ordo-ecs/transform';
import { World, internalsOf } from '@ordo-ecs/world';
import { expect, test } from 'vitest';

const Position = component('Position', { x: 'f32' });

test('every option has a default', () => {
  expect(new World()).toMatchObject({ capacity: 65_536, mode: 'debug' });
});

test.each(['debug', 'release'])('a world in %s mode joins the layers beneath it', (mode) => {
  const world = new World({ mode, components: [Position] });
  const entity = world.spawn();
  world.transform(insert(Position)).run();
  world.query(write(Position)).each((_, position) => position.x++);
  expect(world.get(entity, Position).x).toBe(1);
});

test("internalsOf() leads to the world's own layers, and takes only a world", () => {
  const world = new World({ components: [Position] });
  const { store, queries } = internalsOf(world);
  const entity = world.spawn(Position);
  expect([store.has(entity, Position), queries.query(read(Position)).toArray()]).toEqual([true, [entity]]);
  expect(() => internalsOf({})).toThrow(expect.objectContaining({ event: 'invalid_setup' }));
});
