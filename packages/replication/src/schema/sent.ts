import type { AnyComponent, Field, Installable } from '@ordo-ecs/archetype';
import { describeDefinition, elementOf } from '@ordo-ecs/archetype/internal';
import { choiceOption, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';

/** The names of a definition's fields. */
export type FieldName<D> = D extends { readonly schema: infer S } ? keyof S & string : string;

export interface SentOptions<Name extends string = string> {
  /** Sends only these, and a relation's `target`. The client's others keep their defaults, or what it writes. */
  fields?: readonly Name[] | undefined;
  /** The client gets the nearest multiple of this: in every float field, or in each that is named. */
  step?: number | { readonly [K in Name]?: number } | undefined;
  /** Sends a component only to a peer whose `owns` returns `true` for the entity. */
  ownerOnly?: boolean | undefined;
}

/** What `sent()` returns. */
export interface Sent {
  readonly definition: AnyComponent | Installable;
  /** The step of each field that travels, by name. It is 0 for one that travels exactly. */
  readonly steps: ReadonlyMap<string, number>;
  readonly ownerOnly: boolean;
}

/** Within these, every multiple that is counted fits an `'f32'`. */
const MIN_STEP = 1e-20;
const MAX_STEP = 1e20;

const isFloat = ({ kind }: Field) => ['f32', 'f64'].includes(elementOf(kind).name);

function chooseFields(name: string, all: readonly Field[], names: SentOptions['fields']): Field[] {
  const fields = all.filter(({ object }) => !object?.opaque);
  if (names === undefined) return fields;
  requireOption(Array.isArray(names), `The fields of sent(${name})`, names, 'an array of names');
  const known = fields.map((field) => field.name);
  for (const each of names) choiceOption(`Each of the fields of sent(${name})`, each, known);
  return fields.filter((field) => names.includes(field.name) || (field.type === 'entity' && field.required));
}

function chooseSteps(name: string, fields: readonly Field[], step: SentOptions['step']): Map<string, number> {
  const steps = new Map(fields.map((field) => [field.name, 0]));
  if (step === undefined) return steps;
  const floats = fields.filter(isFloat).map((field) => field.name);
  if (floats.length === 0)
    throw setupError(`sent(${name}) has a step, but sends no 'f32' or 'f64' field. Leave the step out.`);
  const given = typeof step === 'object' ? step : Object.fromEntries(floats.map((field) => [field, step]));
  requireKnownKeys(`The step of sent(${name})`, given, floats);
  for (const [field, size] of Object.entries(given)) {
    const isValid = typeof size === 'number' && size >= MIN_STEP && size <= MAX_STEP;
    requireOption(isValid, `The step of ${name}.${field}`, size, 'a number from 1e-20 to 1e20');
    steps.set(field, size!);
  }
  return steps;
}

/** Says how a component, a relation, a resource or an event type travels. It takes that one's place in both sides' lists. */
export function sent<D extends AnyComponent | Installable>(
  definition: D,
  options: SentOptions<FieldName<D>> = {},
): Sent {
  const { name, fields, kind } = Object(definition) as AnyComponent & Installable;
  if (!Array.isArray(fields)) {
    throw setupError(
      `sent() takes a component, a relation, a resource or an event type, but got ${describeDefinition(definition)}.`,
    );
  }
  requireKnownKeys(`The options of sent(${name})`, options, ['fields', 'step', 'ownerOnly']);
  const { ownerOnly = false } = options;
  requireOption(typeof ownerOnly === 'boolean', `ownerOnly of sent(${name})`, ownerOnly, 'a boolean');
  if (ownerOnly && kind !== undefined) {
    throw setupError(
      `The ${kind} ${name} belongs to no entity, so it cannot be ownerOnly. Use a component, or an event and the peer's hears.`,
    );
  }
  const steps = chooseSteps(name, chooseFields(name, fields, options.fields), options.step);
  return Object.freeze({ definition, steps, ownerOnly });
}
