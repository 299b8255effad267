import { World, component, enumOf, orderBy, read } from 'ordo-ecs';
import { expectTypeOf, test } from 'vitest';

const Sprite = component('Sprite', {
  y: 'f32',
  layer: enumOf('sky', 'ground'),
  name: 'string',
  owner: 'entity',
});

test('orderBy takes a numeric or enum field, and passes nothing', () => {
  const world = new World();
  world.query(orderBy(Sprite, 'y'), read(Sprite)).each((_, sprite) => expectTypeOf(sprite.y).toBeNumber());
  world.transform(orderBy(Sprite, 'layer', 'descending'));
  // @ts-expect-error: a string
  orderBy(Sprite, 'name');
  // @ts-expect-error: a handle
  orderBy(Sprite, 'owner');
  // @ts-expect-error: no such direction
  orderBy(Sprite, 'y', 'down');
  // @ts-expect-error: a tag has no fields
  orderBy(component('Tag'), 'y');
});
