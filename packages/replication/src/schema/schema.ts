// What two sides agree to replicate.
import type { AnyComponent, Field, Installable } from '@ordo-ecs/archetype';
import { requireCodecs, requireFactories, savedFields } from '@ordo-ecs/archetype/internal';
import type { Links, Registration, Store, Table } from '@ordo-ecs/archetype/internal';
import { describeValue, requireOption, setupError } from '@ordo-ecs/core';
import { compareNames } from '@ordo-ecs/state';

/** A component, a relation or a resource. */
export type Replicated = AnyComponent | Installable;

interface ListedBase {
  readonly name: string;
  readonly definition: AnyComponent;
  /** Those that travel, in the order that they do. */
  readonly fields: readonly Field[];
}

export interface ListedComponent extends ListedBase {
  readonly kind: 'component' | 'relation';
  readonly registration: Registration;
  readonly links: Links | undefined;
}

export interface ListedResource extends ListedBase {
  readonly kind: 'resource';
  /** Its values are in row 0. */
  readonly row: Table;
}

export type Listed = ListedComponent | ListedResource;

/** By name. A delta refers to each by its place here. */
export type Schema = readonly Listed[];

function listedOf(store: Store, call: string, item: Replicated): Listed {
  const registration = store.registry.find(item as AnyComponent);
  const part = store.installed.has(item as Installable)
    ? store.stateParts.find(({ definition }) => definition?.name === item.name)
    : undefined;
  const definition = registration?.component ?? (part?.row && part.definition);
  if (definition === undefined) {
    const given =
      typeof item?.name === 'string' && typeof item === 'object' ? item.name : describeValue(item);
    throw setupError(
      `${call} takes components, relations and resources that its world has registered, and ${given} is not one.`,
    );
  }
  requireCodecs(definition);
  requireFactories(definition);
  const listed = { name: definition.name, definition, fields: savedFields(definition) };
  if (registration === undefined) return { ...listed, kind: 'resource', row: part!.row! };
  return { ...listed, kind: part?.links ? 'relation' : 'component', registration, links: part?.links };
}

export function schemaOf(store: Store, call: string, list: readonly Replicated[]): Schema {
  requireOption(Array.isArray(list), `The list of ${call}`, list, 'an array, such as [Position, Health]');
  return [...new Set(list)].map((item) => listedOf(store, call, item)).sort(compareNames);
}

/** The place of a relation's target among the fields that travel. */
export function targetField({ fields }: Listed): number {
  return fields.findIndex(({ index }) => index === 0);
}
