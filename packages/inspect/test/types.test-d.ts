import { component } from '@ordo-ecs/archetype';
import { explain, inspect } from '@ordo-ecs/inspect';
import { write } from '@ordo-ecs/query';
import { despawn } from '@ordo-ecs/transform';
import { World } from '@ordo-ecs/world';
import { expectTypeOf, it } from 'vitest';

const Position = component('Position', { x: 'f32' });
const world = new World();
const entity = world.spawn();

it('explains any query or transformer, and inspects the result of a scan', () => {
  const query = world.query(write(Position));
  expectTypeOf(explain(query, entity)).toEqualTypeOf<string[]>();
  explain(world.transform(write(Position), despawn()), entity);
  // @ts-expect-error A term is no query.
  explain(write(Position), entity);
  expectTypeOf(
    inspect(
      world,
      query.scan(() => true),
    ),
  ).toEqualTypeOf<Record<string, Record<string, unknown>> | null>();
});
