import { component } from '@ordo-ecs/archetype';
import type { Defaults, Resource, Schema } from '@ordo-ecs/archetype';
import { requireUnowned } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import { ResourceValues } from './values.js';

export interface ResourceOptions<S extends Schema> {
  /** The first values, in place of 0, `false`, `NULL_ENTITY`, `''` and the first variant. */
  defaults?: Defaults<S>;
}

/** Defines a resource: one set of values for each world that registers it. */
export function resource<const S extends Schema>(
  name: string,
  fields: S,
  options: ResourceOptions<NoInfer<S>> = {},
): Resource<S> {
  requireKnownKeys(`The options of ${name}`, options, ['defaults']);
  const layout = component(name, fields, options);
  requireOption(!layout.isTag, `The fields of ${name}`, fields, 'an object with at least one field');
  requireUnowned(layout);
  const required = layout.fields.find(({ object }) => object?.required);
  if (required !== undefined) {
    throw setupError(`${name}.${required.name} needs a first value. Define it with object({ create }).`);
  }
  return Object.freeze({
    kind: 'resource',
    name,
    schema: layout.schema,
    fields: layout.fields,
    install: (store: Store) => new ResourceValues(store, layout),
  });
}
