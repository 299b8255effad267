import { array, object } from '@ordo-ecs/archetype';
import { eventType, events } from '@ordo-ecs/events';
import { World } from '@ordo-ecs/world';
import { expectTypeOf, it } from 'vitest';

const world = new World();
const hits = events(world, eventType('Hit', { damage: 'u8', at: array('f32', 2) }));

it('checks the values of send', () => {
  hits.send({ damage: 1, at: [0, 1] });
  hits.send();
  events(world, eventType('Ping')).send();
  // @ts-expect-error There is no such field.
  hits.send({ damgae: 1 });
  // @ts-expect-error The mesh is required.
  events(world, eventType('Shown', { mesh: object<string>() })).send();
});

it('gives a read-only view, which can be sent on', () => {
  hits.reader().read((hit) => {
    expectTypeOf(hit.damage).toEqualTypeOf<number>();
    hits.send(hit);
    // @ts-expect-error The view is read-only.
    hit.damage = 1;
    // @ts-expect-error So is its array.
    hit.at.set(0, 1);
  });
});
