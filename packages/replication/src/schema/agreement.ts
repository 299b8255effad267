// The schema at the start of a delta, and how a client compares it with its own.
import { SCALARS, describeKind, readColumn, readFields, writeFields } from '@ordo-ecs/archetype/internal';
import type { FieldKind, SavedField } from '@ordo-ecs/archetype/internal';
import { describeValue } from '@ordo-ecs/core';
import { bytesOf, compareNames, mismatchOf } from '@ordo-ecs/state';
import type { Reader, Writer } from '@ordo-ecs/state';
import { PREVIOUS } from './schema.js';
import type { Listed, SharedSchema } from './schema.js';

interface Stepped extends SavedField {
  /** 0 for none. */
  readonly step: number;
}

const ownFields = ({ fields }: Listed) =>
  fields
    .filter(({ index }) => index !== PREVIOUS)
    .map(({ name, kind, step }): Stepped => ({ name, kind, step: step?.size ?? 0 }));

export function writeSchema(writer: Writer, { all }: SharedSchema): void {
  writer.u32(all.length);
  for (const listed of all) {
    const steps = Float64Array.from(ownFields(listed), ({ step }) => step);
    writer.text(listed.name);
    writer.text(listed.kind);
    writer.u32(listed.ownerOnly ? 1 : 0);
    writeFields(writer, ownFields(listed));
    writer.block(steps.byteLength, () => bytesOf(steps));
  }
}

function readListed(reader: Reader) {
  const [name, kind, ownerOnly] = [reader.text(), reader.text(), reader.u32()];
  if (ownerOnly > 1) throw reader.damaged('a bool is neither 0 nor 1');
  const saved = readFields(reader);
  const steps = readColumn(reader, SCALARS.f64, saved.length).data as Float64Array;
  const fields: readonly Stepped[] = saved.map((field, index) => ({ ...field, step: steps[index] }));
  return { name, kind, ownerOnly: ownerOnly === 1, fields };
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

function compareKinds(path: string, theirs: FieldKind, ours: FieldKind): string[] {
  const at = theirs.details.findIndex((detail, index) => detail !== ours.details[index]);
  if (theirs.name === ours.name && at < 0 && theirs.details.length === ours.details.length) return [];
  const [there, here] = [describeKind(theirs), describeKind(ours)];
  return [
    `${path} is ${there} on the server, but ${here} on the client${there === here ? ', with other variants after those' : ''}.`,
  ];
}

function compareFields(owner: string, remote: readonly Stepped[], local: readonly Stepped[]): string[] {
  const label = (name: string) => `the field ${describeValue(name)} in ${owner}`;
  const describeStep = ({ step }: Stepped) => (step === 0 ? 'no step' : `the step ${step}`);
  return compareLists(remote, local, label, (theirs, ours) => {
    const path = `${owner}.${ours.name}`;
    const problems = compareKinds(path, theirs.kind, ours.kind);
    if (theirs.step !== ours.step)
      problems.push(
        `${path} has ${describeStep(theirs)} on the server, but ${describeStep(ours)} on the client.`,
      );
    return problems;
  });
}

/** Reads the server's schema, and throws a mismatch that names each difference from the client's. */
export function requireSchema(reader: Reader, { all }: SharedSchema): void {
  const remote = reader.sorted('definitions', () => readListed(reader), compareNames);
  const local = all.map((listed) => ({ ...listed, fields: ownFields(listed) }));
  const label = (name: string) => `${describeValue(name)} in its list`;
  const problems = compareLists(remote, local, label, (theirs, { name, kind, ownerOnly, fields }) => {
    if (theirs.kind !== kind)
      return [
        `${name} is ${kind === 'event type' ? 'an' : 'a'} ${kind} on the client, but ${describeValue(theirs.kind)} on the server.`,
      ];
    const [owning, other] = ownerOnly ? ['client', 'server'] : ['server', 'client'];
    const options =
      theirs.ownerOnly === ownerOnly
        ? []
        : [`${name} is ownerOnly on the ${owning}, but not on the ${other}.`];
    return [...options, ...compareFields(name, theirs.fields, fields)];
  });
  if (problems.length > 0)
    throw mismatchOf([
      'The two sides must list the same definitions, with the same options of sent().',
      ...problems,
    ]);
}
