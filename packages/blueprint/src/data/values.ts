import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { Copier, INVALID, copierOf, namesOf } from '@ordo-ecs/archetype/internal';
import type { Payload } from '@ordo-ecs/archetype/internal';
import { describeValue } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import { payloadWith } from '../layout/payloads.js';
import type { DataPath, Problems } from './problems.js';

/** Reads the values of one component. It is stricter than `with`: a number must fit its field. */
export function readValues(
  component: AnyComponent,
  data: unknown,
  path: DataPath,
  problems: Problems,
): Payload {
  const { name, fields, isTag } = component;
  const cells: unknown[] = [];
  const expected = `${isTag ? '{}' : 'an object of its fields'}, or null to take it away`;
  for (const [key, value, place] of problems.entries(path, data, expected)) {
    const field = fields.find((each) => each.name === key);
    const advice = isTag ? 'It is a tag, so give it {}' : `Its fields are ${namesOf(fields)}`;
    if (field === undefined) problems.add(place, `${name} has no such field. ${advice}.`);
    else if (field.object) cells[field.index] = readObject(component, field, value, place, problems);
    else cells[field.index] = readCell(field, value, place, problems);
  }
  return payloadWith(component, (index) => cells[index]);
}

function readCell(
  { kind, type, required }: Field,
  value: unknown,
  path: DataPath,
  problems: Problems,
): unknown {
  if (type === 'entity' && (required || value !== NULL_ENTITY))
    return problems.add(path, 'data cannot name an entity. Use children, or give it when you spawn.');
  const cell = kind.toCell(value);
  if (cell === INVALID) return problems.expect(path, kind.expected, value);
  // JSON has no infinity, so one comes from a number that was too large.
  const fits = (number: unknown, given = number) => Number.isFinite(number) && kind.keeps(given as never);
  const refuse = (place: DataPath, number: unknown, typeName: unknown) =>
    problems.add(place, `${describeValue(number)} does not fit the field's type, ${String(typeName)}.`);
  if (kind.isNumber && !fits(value)) refuse(path, value, kind.name);
  for (const [key, number] of type === 'array' ? Array.from(value as number[]).entries() : [])
    if (!fits(number, [number])) refuse({ parent: path, key }, number, kind.details[0]);
  return cell;
}

/** Each entity gets a copy of its own: through the field's codec if it has one, or else as JSON. */
function readObject(
  component: AnyComponent,
  field: Field,
  value: unknown,
  path: DataPath,
  problems: Problems,
): unknown {
  if (field.kind.owned)
    return problems.add(path, 'the field is owned, so its create makes it. Leave it out.');
  if (typeof value !== 'object' || value === null) return value;
  try {
    const text = JSON.stringify(value);
    if (field.object!.codec === undefined) return new Copier(() => JSON.parse(text));
    const copier = copierOf(component, field, value, 'Every entity of a blueprint')!;
    copier.make();
    return copier;
  } catch (error) {
    const cause = describeValue(error instanceof Error ? error.message : error);
    return problems.add(path, `the value cannot be copied: ${cause}.`);
  }
}
