// What two sides agree to replicate.
import type { AnyComponent, Field, Installable } from '@ordo-ecs/archetype';
import { SCALARS, requireCodecs, savedFields } from '@ordo-ecs/archetype/internal';
import type { FieldKind, RelationLinks, Registration, Store, Table } from '@ordo-ecs/archetype/internal';
import { describeValue, requireOption, setupError } from '@ordo-ecs/core';
import type { EventType } from '@ordo-ecs/events';
import type { EventLog } from '@ordo-ecs/events/internal';
import { compareNames } from '@ordo-ecs/state';
import { sent } from './sent.js';
import type { Sent } from './sent.js';
import { Step } from './step.js';

/** A component, a relation, a resource or an event type, as it is or through `sent`. */
export type Replicated = AnyComponent | Installable | Sent;

export interface SentField extends Field {
  /** `undefined` if it travels exactly. */
  readonly step: Step | undefined;
  /** The kind of its column in a frame. A count of steps needs 64 bits. */
  readonly frameKind: FieldKind;
}

interface ListedBase {
  readonly name: string;
  readonly definition: AnyComponent;
  /** Those that travel, in the order that they do. */
  readonly fields: readonly SentField[];
  readonly ownerOnly: boolean;
}

export interface ListedComponent extends ListedBase {
  readonly kind: 'component' | 'relation';
  readonly registration: Registration;
  readonly links: RelationLinks | undefined;
}

export interface ListedResource extends ListedBase {
  readonly kind: 'resource';
  /** Its values are in row 0. */
  readonly row: Table;
}

export interface ListedEvent extends ListedBase {
  readonly kind: 'event type';
  readonly type: EventType;
  readonly log: EventLog;
}

export type ListedState = ListedComponent | ListedResource;
export type Listed = ListedState | ListedEvent;

/** Each list is by name, and a delta refers to a definition by its place there. */
export interface SharedSchema {
  readonly all: readonly Listed[];
  readonly state: readonly ListedState[];
  readonly events: readonly ListedEvent[];
}

/**
 * The index of a relation's last field that travels, which no table has: the source before this one among its target's,
 * or 0. So the order of links travels as any value does, and a change of it touches few rows.
 */
export const PREVIOUS = -1;

function fieldsOf(definition: AnyComponent, { steps }: Sent, isRelation: boolean): SentField[] {
  const fields = savedFields(definition).flatMap((field) => {
    const step = steps.get(field.name);
    const frameKind = step ? { ...SCALARS.f64, stride: field.kind.stride } : field.kind;
    return step === undefined ? [] : { ...field, step: step > 0 ? new Step(step) : undefined, frameKind };
  });
  const previous = { ...definition.fields[0], index: PREVIOUS, step: undefined, frameKind: SCALARS.entity };
  return isRelation ? [...fields, previous] : fields;
}

function listedOf(store: Store, call: string, entry: Replicated): Listed {
  const hasOptions = (entry as Sent | undefined)?.steps instanceof Map;
  const item = (hasOptions ? (entry as Sent).definition : entry) as AnyComponent & Installable;
  const registration = store.registry.find(item);
  const part = store.installed.has(item)
    ? store.stateParts.find(({ definition }) => definition?.name === item.name)
    : undefined;
  const definition = registration?.component ?? part?.definition;
  if (definition === undefined) {
    const given =
      typeof item?.name === 'string' && typeof item === 'object' ? item.name : describeValue(item);
    throw setupError(
      `${call} takes components, relations, resources and event types that its world has registered, and ${given} is not one.`,
    );
  }
  const options = hasOptions ? (entry as Sent) : sent(item);
  const fields = fieldsOf(definition, options, part?.links !== undefined);
  requireCodecs({ ...definition, fields });
  const listed = { name: definition.name, definition, fields, ownerOnly: options.ownerOnly };
  if (registration !== undefined)
    return { ...listed, kind: part?.links ? 'relation' : 'component', registration, links: part?.links };
  if (part!.row !== undefined) return { ...listed, kind: 'resource', row: part!.row };
  return { ...listed, kind: 'event type', type: item as never, log: store.installed.get(item) as EventLog };
}

export function schemaOf(store: Store, call: string, list: readonly Replicated[]): SharedSchema {
  requireOption(Array.isArray(list), `The list of ${call}`, list, 'an array, such as [Position, Health]');
  const all = [...new Set(list)].map((item) => listedOf(store, call, item)).sort(compareNames);
  const repeated = all.find(({ name }, index) => name === all[index + 1]?.name);
  if (repeated !== undefined)
    throw setupError(`The list of ${call} has ${repeated.name} twice. Give all its options in one sent().`);
  return {
    all,
    state: all.filter((listed) => listed.kind !== 'event type'),
    events: all.filter((listed) => listed.kind === 'event type'),
  };
}

/** The place of a relation's target among the fields that travel. */
export function targetField({ fields }: Listed): number {
  return fields.findIndex(({ index }) => index === 0);
}

/** The fields that a client does not get. */
export function unsentFields({ definition, fields }: Listed): Field[] {
  return definition.fields.filter((field) => !fields.some(({ index }) => index === field.index));
}
