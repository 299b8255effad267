import { component } from '@ordo-ecs/archetype';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { relation } from '@ordo-ecs/relations';
import { replica, replicator, sent } from '@ordo-ecs/replication';
import { resource } from '@ordo-ecs/resource';
import { World } from '@ordo-ecs/world';
import { expectTypeOf, it } from 'vitest';

const world = new World();
const list = [component('A', { x: 'f32' }), component('Tag'), relation('R'), resource('Score', { n: 'u8' })];

it('knows the fields that sent() may name', () => {
  const Body = component('Body', { x: 'f32', y: 'f32' });
  replica(world, [
    ...list,
    sent(Body, { fields: ['x'], step: { x: 0.1 } }),
    sent(relation('Q'), { fields: ['target'] }),
  ]);
  // @ts-expect-error There is no such field.
  sent(Body, { fields: ['z'] });
  // @ts-expect-error Nor for a step.
  sent(Body, { step: { z: 1 } });
});

it('takes one list on both sides, and gives bytes that the platform takes', async () => {
  const blob = new Blob([replicator(world, list).connect().delta()]);
  const mirror = replica(world, list);
  expectTypeOf(mirror.apply(await blob.arrayBuffer())).toEqualTypeOf<Status>();
  expectTypeOf(mirror.localOf(world.spawn())).toEqualTypeOf<Entity | undefined>();
  // @ts-expect-error A name is not a definition.
  replica(world, ['A']);
  // @ts-expect-error The answer is needed at once.
  replicator(world, list).connect({ visible: async () => true });
});
