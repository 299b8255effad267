// The schema at the start of a delta, and how a client compares it with its own.
import { describeKind, readFields, writeFields } from '@ordo-ecs/archetype/internal';
import type { SavedField } from '@ordo-ecs/archetype/internal';
import { describeValue } from '@ordo-ecs/core';
import { compareNames, mismatchOf } from '@ordo-ecs/state';
import type { Reader, Writer } from '@ordo-ecs/state';
import type { Schema } from './schema.js';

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
