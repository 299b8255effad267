import { World, blueprint, child, component, object, parseBlueprints, relation } from 'ordo-ecs';
import type { Blueprint, Entity, Prefab } from 'ordo-ecs';
import { expectTypeOf, test } from 'vitest';

const Position = component('Position', { x: 'f32' });
const Model = component('Model', { mesh: object<string>() });
const HeldBy = relation('HeldBy');
const world = new World();
const unit = blueprint(Position, child(HeldBy, Model.with({ mesh: 'bow' })));

test('a blueprint is a part that passes no view', () => {
  expectTypeOf(world.spawn(unit, Position.with({ x: 1 }))).toEqualTypeOf<Entity>();
  world.commands().create(blueprint(unit), child(HeldBy));
  expectTypeOf(world.prefab(unit)).toEqualTypeOf<Prefab>();
  expectTypeOf(world.prefab(unit, Position)).toEqualTypeOf<Prefab<[{ x: number }]>>();
  // @ts-expect-error: a blueprint is no component
  world.addComponent(world.spawn(), unit);
});

test('its parts are complete, and its children have a relation', () => {
  // @ts-expect-error: mesh is required
  blueprint(Model);
  // @ts-expect-error: mesh is required
  child(HeldBy, Model);
  // @ts-expect-error: not a relation
  child(Position, unit);
});

test('the names of known data are checked', () => {
  const units = parseBlueprints([Position, HeldBy], { $schema: '', bow: {} });
  expectTypeOf(units).toEqualTypeOf<{ readonly bow: Blueprint }>();
  expectTypeOf(parseBlueprints([], JSON.parse('{}'))).toEqualTypeOf<Readonly<Record<string, Blueprint>>>();
});
