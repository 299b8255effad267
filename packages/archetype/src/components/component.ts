import { choiceOption, describeValue, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import type {
  AnyComponent,
  Component,
  ComponentWithRequired,
  Defaults,
  Field,
  RequiredFields,
  Schema,
  Tag,
} from '../schema/types.js';
import { defineField, foreignError } from './field.js';
import { BasePart, Payload } from './payload.js';

export interface ComponentOptions<S extends Schema> {
  /** Values for fields that are left out, in place of 0, `false`, `NULL_ENTITY`, `''` and the first variant. */
  defaults?: Defaults<S>;
  /** `'sparse'` keeps the values by slot, so that adding or removing the component moves no row. Default: `'table'`. */
  storage?: 'table' | 'sparse';
}

function hashName(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++)
    hash = Math.imul(hash ^ name.charCodeAt(index), 0x9e3779b1);
  // 30 bits stay an unboxed integer in every build of V8.
  return hash >>> 2;
}

export class Definition extends BasePart implements AnyComponent {
  readonly name: string;
  readonly isTag: boolean;
  readonly storage: 'table' | 'sparse';
  readonly schema: Schema;
  readonly fields: readonly Field[];
  readonly hash: number;
  readonly payload: Payload;

  constructor(name: string, schema: Schema, options: ComponentOptions<Schema>) {
    super();
    requireOption(typeof name === 'string' && name !== '', "A component's name", name, 'a non-empty string');
    const isRecord = typeof schema === 'object' && schema !== null && !Array.isArray(schema);
    requireOption(isRecord, `The fields of ${name}`, schema, "an object such as { x: 'f32' }");
    requireKnownKeys(`The options of ${name}`, options, ['defaults', 'storage']);
    const { defaults = {}, storage = 'table' } = options;
    const names = Object.keys(schema);
    requireKnownKeys(`The defaults of ${name}`, defaults, names);
    this.name = name;
    this.isTag = names.length === 0;
    this.storage = choiceOption(`The storage of ${name}`, storage, ['table', 'sparse']);
    this.schema = Object.freeze({ ...schema });
    // Not frozen: V8 does not inline reads of a frozen array, and every write of values reads this one.
    this.fields = names.map((field, index) =>
      defineField(name, field, index, schema[field], defaults[field]),
    );
    this.hash = hashName(name);
    this.payload = new Payload(this).read({});
    this.payload.isBare = true;
    Object.defineProperty(this, 'payload', { enumerable: false });
  }

  with(values: unknown): Payload {
    return new Payload(this).read(values);
  }
}

/** Defines a tag: a component without fields. */
export function component(name: string): Tag;
/** Defines a tag with a storage of its choice. */
export function component(
  name: string,
  fields: Record<string, never> | undefined,
  options: Pick<ComponentOptions<Schema>, 'storage'>,
): Tag;
/** Defines a component. Any number of worlds can register the same definition. */
export function component<const S extends Schema>(
  name: string,
  fields: S,
  options?: ComponentOptions<NoInfer<S>>,
): [RequiredFields<S>] extends [never] ? Component<S> : ComponentWithRequired<S>;
export function component(
  name: string,
  fields: Schema = {},
  options: ComponentOptions<Schema> = {},
): unknown {
  return Object.freeze(new Definition(name, fields, options));
}

/** Names a definition, or any other value, in a message. */
export function describeDefinition(value: unknown): string {
  const { name, fields, kind = 'component', isBlueprint } = Object(value);
  if (isBlueprint) return 'a blueprint';
  return Array.isArray(fields) ? `the ${kind} ${name}` : describeValue(value);
}

/** Throws a set-up error unless `value` is a component of this copy of the library. */
export function requireComponent(
  value: unknown,
  user: string,
  expected = 'what component() returns',
): AnyComponent {
  if (value instanceof Definition) return value;
  const owner = (value as { payload?: Payload } | undefined)?.payload?.component;
  if (owner !== undefined && !(owner instanceof Definition)) throw foreignError(owner.name);
  const given = owner === undefined ? describeDefinition(value) : `${owner.name}.with(values)`;
  throw setupError(`${user} takes ${expected}, but got ${given}.`);
}

/** The values that a part stands for. */
export function payloadOf(part: unknown): Payload {
  const payload = (part as { payload?: unknown } | undefined)?.payload;
  return payload instanceof Payload
    ? payload
    : (requireComponent(part, 'A list of parts', 'C or C.with(values)') as never);
}
