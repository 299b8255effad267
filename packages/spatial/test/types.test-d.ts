import { component, enumOf } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { has, read } from '@ordo-ecs/query';
import { spatialIndex } from '@ordo-ecs/spatial';
import type { SpatialIndex } from '@ordo-ecs/spatial';
import { World } from '@ordo-ecs/world';
import { expectTypeOf, it } from 'vitest';

const Flat = component('Flat', { x: 'f32', y: 'f32' });
const Solid = component('Solid', { x: 'f32', y: 'f32', z: 'f32' });
const Unit = component('Unit', { team: enumOf('red', 'blue') });
const world = new World();

it('gives a neighbour read-only values under the names of the parts', () => {
  const index: SpatialIndex<{ position: typeof Flat; unit: typeof Unit }> = spatialIndex(
    world,
    { position: Flat, unit: Unit },
    { where: [has(Solid)], cell: 2 },
  );
  for (const other of index.within({ x: 0, y: 0 }, 1)) {
    expectTypeOf(other.entity).toEqualTypeOf<Entity>();
    expectTypeOf(other.unit.team).toEqualTypeOf<'red' | 'blue'>();
    expectTypeOf(
      index.nearest(other.position, 1, ({ unit }) => unit.team === 'red')?.position.x,
    ).toEqualTypeOf<number | undefined>();
    // @ts-expect-error It is read-only.
    other.position.x = 1;
  }
});

it('needs every axis in a point', () => {
  spatialIndex(world, { position: Solid }, { axes: ['x', 'z'] }).nearest({ x: 0, z: 0 });
  // @ts-expect-error It has no z.
  spatialIndex(world, { position: Solid }).nearest({ x: 0, y: 0 });
  // @ts-expect-error Flat has no z.
  spatialIndex(world, { position: Flat }, { axes: ['x', 'z'] });
});

it('refuses bad parts and terms', () => {
  // @ts-expect-error No part is named position.
  spatialIndex(world, { place: Flat });
  // @ts-expect-error The name is taken.
  spatialIndex(world, { position: Flat, entity: Unit });
  // @ts-expect-error It is not a filter.
  spatialIndex(world, { position: Flat }, { where: [read(Unit)] });
});
