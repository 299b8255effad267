import { choiceOption, describeValue, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import { ObjectField, TYPED_ARRAYS } from '../fields/object.js';
import { Payload } from '../values/payload.js';
import type {
  AnyComponent,
  Component,
  ComponentWithRequired,
  Defaults,
  Field,
  FieldType,
  RequiredFields,
  Schema,
  Tag,
} from './types.js';

export interface ComponentOptions<S extends Schema> {
  /** Values for scalar fields that are left out, in place of 0, `false`, `NULL_ENTITY` and `''`. */
  defaults?: Defaults<S>;
}

function defineField(owner: string, name: string, index: number, type: FieldType, initial: unknown): Field {
  const path = `${owner}.${name}`;
  // An inherited name would seem given in every values object; the others are what views and refs use.
  if (name in Object.prototype || name === 'toJSON' || name.startsWith('$')) {
    throw setupError(
      `The field name ${path} is reserved, as are toJSON and names that start with $. Rename it.`,
    );
  }
  if (type instanceof ObjectField) {
    requireOption(initial === undefined, `The default of ${path}`, initial, 'made by object({ create })');
    return Object.freeze({
      name,
      index,
      type: 'object',
      jsType: undefined,
      initial: undefined,
      object: type,
    });
  }
  if (typeof type === 'object' && type !== null && 'opaque' in type) throw foreignError(path);
  choiceOption(`The type of ${path}, unless object(),`, type as string, [
    ...Object.keys(TYPED_ARRAYS),
    'string',
  ]);
  const zero = type === 'bool' ? false : type === 'string' ? '' : 0;
  const jsType = typeof zero as Field['jsType'];
  if (initial === undefined) initial = zero;
  requireOption(typeof initial === jsType, `The default of ${path}`, initial, `a ${jsType}`);
  return Object.freeze({ name, index, type, jsType, initial, object: undefined } as Field);
}

function hashName(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++)
    hash = Math.imul(hash ^ name.charCodeAt(index), 0x9e3779b1);
  // 30 bits stay an unboxed integer in every build of V8.
  return hash >>> 2;
}

class Definition implements AnyComponent {
  readonly name: string;
  readonly isTag: boolean;
  readonly schema: Schema;
  readonly fields: readonly Field[];
  readonly hash: number;
  readonly payload: Payload;

  constructor(name: string, schema: Schema, options: ComponentOptions<Schema>) {
    requireOption(typeof name === 'string' && name !== '', "A component's name", name, 'a non-empty string');
    const isRecord = typeof schema === 'object' && schema !== null && !Array.isArray(schema);
    requireOption(isRecord, `The fields of ${name}`, schema, "an object such as { x: 'f32' }");
    requireKnownKeys(`The options of ${name}`, options, ['defaults']);
    const { defaults = {} } = options;
    const names = Object.keys(schema);
    requireKnownKeys(`The defaults of ${name}`, defaults, names);
    this.name = name;
    this.isTag = names.length === 0;
    this.schema = Object.freeze({ ...schema });
    // Not frozen: V8 does not inline reads of a frozen array, and every write of values reads this one.
    this.fields = names.map((field, index) =>
      defineField(name, field, index, schema[field], defaults[field]),
    );
    this.hash = hashName(name);
    this.payload = new Payload(this).read({});
    this.payload.isBare = true;
    Object.defineProperty(this, 'payload', { enumerable: false });
    Object.freeze(this);
  }

  with(values: unknown): Payload {
    return new Payload(this).read(values);
  }
}

/** Defines a tag: a component without fields. */
export function component(name: string): Tag;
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
  return new Definition(name, fields, options);
}

function foreignError(name: string): Error {
  return setupError(
    `${name} comes from another copy of Ordo. Deduplicate ordo-ecs and @ordo-ecs/* so that one copy is loaded.`,
  );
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
  const given = owner === undefined ? describeValue(value) : `${owner.name}.with(values)`;
  throw setupError(`${user} takes ${expected}, but got ${given}.`);
}

/** The values that a part stands for. */
export function payloadOf(part: unknown): Payload {
  const payload = (part as { payload?: unknown } | undefined)?.payload;
  return payload instanceof Payload
    ? payload
    : (requireComponent(part, 'A list of parts', 'C or C.with(values)') as never);
}
