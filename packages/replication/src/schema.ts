// What two sides agree to replicate.
import type { AnyComponent, Field, Installable } from '@ordo-ecs/archetype';
import {
  describeKind,
  readFields,
  requireCodecs,
  requireFactories,
  savedFields,
  writeFields,
} from '@ordo-ecs/archetype/internal';
import type { Links, Registration, SavedField, Store, Table } from '@ordo-ecs/archetype/internal';
import { describeValue, requireOption, setupError } from '@ordo-ecs/core';
import { compareNames, mismatchOf } from '@ordo-ecs/state';
import type { Reader, Writer } from '@ordo-ecs/state';

/** A component, a relation or a resource. */
export type Replicated = AnyComponent | Installable;

interface Listed {
  readonly name: string;
  readonly definition: AnyComponent;
  /** Those that travel, in the order that they do. */
  readonly fields: readonly Field[];
}

export interface ListedComponent extends Listed {
  readonly kind: 'component' | 'relation';
  readonly registration: Registration;
  readonly links: Links | undefined;
}

export interface ListedResource extends Listed {
  readonly kind: 'resource';
  /** Its values are in row 0. */
  readonly row: Table;
}

/** By name. A delta refers to each by its place here. */
export type Schema = readonly (ListedComponent | ListedResource)[];

function listedOf(store: Store, call: string, item: Replicated): Schema[number] {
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

export function writeSchema(writer: Writer, schema: Schema): void {
  writer.u32(schema.length);
  for (const { name, kind, fields } of schema) {
    writer.text(name);
    writer.text(kind);
    writeFields(writer, fields);
  }
}

/** Pairs the items of two lists by name, and gives the problem with each pair. */
function compareLists<T extends { readonly name: string }>(
  remote: readonly T[],
  local: readonly T[],
  label: (name: string) => string,
  compare: (theirs: T, ours: T) => string[],
): string[] {
  const unmatched = new Map(remote.map((item) => [item.name, item]));
  const problems = local.flatMap((ours) => {
    const theirs = unmatched.get(ours.name);
    unmatched.delete(ours.name);
    return theirs === undefined
      ? `The client has ${label(ours.name)}, but the server does not.`
      : compare(theirs, ours);
  });
  return problems.concat(
    [...unmatched.keys()].map((name) => `The server has ${label(name)}, but the client does not.`),
  );
}

function compareFields(owner: string, remote: readonly SavedField[], local: readonly SavedField[]): string[] {
  const label = (name: string) => `the field ${describeValue(name)} in ${owner}`;
  return compareLists(remote, local, label, ({ kind: theirs }, { name, kind: ours }) => {
    const at = theirs.details.findIndex((detail, index) => detail !== ours.details[index]);
    if (theirs.name === ours.name && at < 0 && theirs.details.length === ours.details.length) return [];
    const [there, here] = [describeKind(theirs), describeKind(ours)];
    return [
      `${owner}.${name} is ${there} on the server, but ${here} on the client${there === here ? ', with other variants after those' : ''}.`,
    ];
  });
}

/** Reads the server's schema, and throws a mismatch that names each difference from the client's. */
export function requireSchema(reader: Reader, schema: Schema): void {
  const read = () => ({
    name: reader.text(),
    kind: reader.text(),
    fields: readFields(reader) as readonly SavedField[],
  });
  const remote = reader.sorted('definitions', read, compareNames);
  const label = (name: string) => `${describeValue(name)} in its list`;
  const problems = compareLists(remote, schema, label, (theirs, { name, kind, fields }) =>
    theirs.kind === kind
      ? compareFields(name, theirs.fields, fields)
      : [`${name} is a ${kind} on the client, but ${describeValue(theirs.kind)} on the server.`],
  );
  if (problems.length > 0) throw mismatchOf(['The two sides must list the same definitions.', ...problems]);
}
