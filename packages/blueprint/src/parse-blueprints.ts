import type { AnyComponent, Blueprint, Installable } from '@ordo-ecs/archetype';
import { Definition, requireComponent } from '@ordo-ecs/archetype/internal';
import { requireOption, setupError } from '@ordo-ecs/core';
import { BlueprintPart } from './blueprint.js';
import { Problems, isRecord } from './data/problems.js';
import { BlueprintReader } from './data/reader.js';

/** Blueprints by name. Where the compiler knows the data's names, it checks them. */
export type Blueprints<Data = unknown> = unknown extends Data
  ? Readonly<Record<string, Blueprint>>
  : { readonly [Name in keyof Data as Name extends `$${string}` ? never : Name]: Blueprint };

function byName(definitions: readonly (AnyComponent | Installable)[]): Map<string, AnyComponent> {
  const first = 'The first argument of parseBlueprints()';
  requireOption(Array.isArray(definitions), first, definitions, 'an array of components');
  const components = new Map<string, AnyComponent>();
  for (const definition of definitions) {
    // A world's list has resources and event types too.
    if (!(definition instanceof Definition) && typeof (definition as Installable)?.kind === 'string')
      continue;
    const component = requireComponent(definition, 'parseBlueprints()');
    if ((components.get(component.name) ?? component) !== component)
      throw setupError(
        `parseBlueprints() got two components named ${component.name}. Give each its own name.`,
      );
    components.set(component.name, component);
  }
  return components;
}

/** Makes blueprints of parsed JSON. It throws one set-up error, which lists every problem with its path. */
export function parseBlueprints<Data>(
  components: readonly (AnyComponent | Installable)[],
  data: Data,
): Blueprints<Data>;
export function parseBlueprints(
  components: readonly (AnyComponent | Installable)[],
  data: unknown,
): Blueprints {
  const known = byName(components);
  const expected = 'an object of blueprints by name, as JSON.parse() gives';
  requireOption(isRecord(data), 'The data of parseBlueprints()', data, expected);
  const problems = new Problems();
  const layouts = new BlueprintReader(known, data as Record<string, unknown>, problems).readAll();
  problems.throwIfAny();
  // Without a prototype, so that __proto__ and toString are names like any other.
  const blueprints: Record<string, Blueprint> = Object.create(null);
  for (const [name, layout] of layouts) blueprints[name] = new BlueprintPart(layout);
  return Object.freeze(blueprints);
}
