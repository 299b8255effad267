import { array, component, enumOf } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { has } from '@ordo-ecs/query';
import { createHooks } from '@ordo-ecs/react';
import { relation } from '@ordo-ecs/relations';
import { resource } from '@ordo-ecs/resource';
import { World } from '@ordo-ecs/world';
import { expectTypeOf, test } from 'vitest';

const Gear = component('Gear', { state: enumOf('new', 'worn'), slots: array('f32', 3) });
const Enemy = component('Enemy');
const Score = resource('Score', { points: 'u32' });
const { useComponent, useEntity, useQuery, useResource, useSources } = createHooks(new World());

test('results are read-only copies', () => {
  expectTypeOf(useComponent(undefined, Gear)).toEqualTypeOf<
    { readonly state: 'new' | 'worn'; readonly slots: readonly number[] } | undefined
  >();
  expectTypeOf(useComponent(undefined, Enemy)).toEqualTypeOf<object | undefined>();
  expectTypeOf(useQuery(has(Enemy))).toEqualTypeOf<readonly Entity[]>();
  expectTypeOf(useResource(Score)).toEqualTypeOf<{ readonly points: number }>();
});

test('an entity may be undefined, and can be a target as it is', () => {
  const entity = useEntity(Enemy, Gear.with({ state: 'worn' }));
  expectTypeOf(entity).toEqualTypeOf<Entity | undefined>();
  expectTypeOf(useSources(relation('ChildOf'), entity)).toEqualTypeOf<readonly Entity[]>();
  // @ts-expect-error A component is no relation.
  useSources(Gear, entity);
  // @ts-expect-error A relation needs a target.
  useEntity(relation('ChildOf'));
});

test('a component is no resource and no term, and a resource is no component', () => {
  // @ts-expect-error A component is no resource.
  useResource(Gear);
  // @ts-expect-error A term is a call.
  useQuery(Gear);
  // @ts-expect-error A resource is no component.
  useComponent(undefined, Score);
});
