import { ECS, type ComponentDef, type EntityID, type Query } from '@oasys/oecs';
import { mapValues } from './indexed.js';
import { digestScene, populate, type Scene, type Schemas } from './scene.js';

const SLOT_MASK = 2 ** 20 - 1;

export type Archetype = Query<[]>['archetypes'][number];

type Definitions<S extends Schemas> = {
  [C in keyof S]: ComponentDef<{ [F in keyof S[C] & string]: S[C][F] extends 'f32' ? 'f32' : 'i32' }>;
};

export function stage<S extends Schemas>(scene: Scene<S>) {
  const world = new ECS();
  const components: Record<string, ComponentDef> = mapValues(scene.schemas, (schema) =>
    world.register_component(mapValues(schema, (type) => (type === 'f32' ? 'f32' : 'i32'))),
  );
  const handles = populate<EntityID>(scene, (parts) => {
    const entity = world.create_entity();
    world.add_components(
      entity,
      Object.keys(parts).map((name) => ({ def: components[name], values: parts[name] })),
    );
    return entity;
  });
  const digest = digestScene(scene, (name, field, record) => {
    world.query(components[name]).for_each((archetype) => {
      const column = field ? archetype.get_column(components[name], field) : archetype.entity_ids;
      for (let i = 0; i < archetype.entity_count; i++) record(archetype.entity_ids[i] & SLOT_MASK, column[i]);
    });
  });
  return { world, components: components as Definitions<S>, handles, digest };
}
