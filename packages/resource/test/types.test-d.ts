import { component, enumOf } from '@ordo-ecs/archetype';
import { read } from '@ordo-ecs/query';
import { resource } from '@ordo-ecs/resource';
import { expectTypeOf, it } from 'vitest';
import { World } from '@ordo-ecs/world';

const Game = resource('Game', { score: 'u32', level: enumOf('easy', 'hard') });
const world = new World({ components: [Game] });

it('types the ref and the defaults by the fields', () => {
  expectTypeOf(world.resource(Game)).toEqualTypeOf<{ score: number; level: 'easy' | 'hard' }>();
  // @ts-expect-error There is no such field.
  resource('Game', { score: 'u32' }, { defaults: { lives: 3 } });
});

it('keeps resources and components apart', () => {
  // @ts-expect-error No entity has a resource.
  world.spawn(Game);
  // @ts-expect-error Nor can a term name one.
  read(Game);
  // @ts-expect-error A component is no resource.
  world.resource(component('Score', { points: 'u32' }));
});
