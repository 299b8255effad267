// Reads what a delta says of each definition, and checks all that does not depend on the client's own state.
import type { Field } from '@ordo-ecs/archetype';
import { readColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { readSlots } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import type { ListedComponent, ListedResource, Schema } from '../schema.js';
import type { Mirrored } from './mirror.js';
import type { Turnover } from './turnover.js';

/** Values for some fields of some entities. Objects are bytes until they are decoded, and handles are the server's. */
export interface Values {
  readonly entities: readonly Mirrored[];
  /** By field of the definition. */
  readonly columns: (Column | undefined)[];
}

export interface ComponentNews {
  readonly listed: ListedComponent;
  readonly removed: readonly Mirrored[];
  readonly whole: Values;
  readonly changed: readonly Values[];
}

export interface ResourceNews {
  readonly listed: ListedResource;
  readonly columns: (Column | undefined)[];
}

export interface News {
  /** One for each listed component, because an entity that is sent whole loses those that the delta does not give it. */
  readonly components: readonly ComponentNews[];
  readonly resources: readonly ResourceNews[];
}

/** Reads a list whose items each start with their place in `choices`, in ascending order. */
function readNumbered<C, T>(
  reader: Reader,
  what: string,
  choices: readonly C[],
  read: (choice: C) => T,
): T[] {
  let least = 0;
  return reader.repeat(reader.u32(), () => {
    const number = reader.u32();
    if (number < least || number >= choices.length)
      throw reader.damaged(`${what} repeat, are out of order or do not exist`);
    least = number + 1;
    return read(choices[number]);
  });
}

/** It stops at the first slot that the client was not sent, so a few bytes cannot make it list millions. */
function readEntities(reader: Reader, turnover: Turnover): Mirrored[] {
  const { pairs } = readSlots(reader);
  const entities: Mirrored[] = [];
  for (let index = 0; index < pairs.length; index += 2) {
    for (let slot = pairs[index], end = slot + pairs[index + 1]; slot < end; slot++) {
      const mirrored = turnover.at(slot);
      if (mirrored === undefined)
        throw reader.damaged(`it has values for slot ${slot}, whose entity was never sent`);
      entities.push(mirrored);
    }
  }
  return entities;
}

function readColumns(
  reader: Reader,
  turnover: Turnover,
  fields: readonly Field[],
  count: number,
  columns: Values['columns'],
): void {
  for (const { kind, index, type } of fields) {
    const { data } = (columns[index] = readColumn(reader, kind, count));
    const isDangling = (handle: number) => handle !== 0 && turnover.find(handle) === undefined;
    if (type === 'entity' && (data as Int32Array).some(isDangling))
      throw reader.damaged('a handle names an entity that was never sent');
  }
}

function readValues(reader: Reader, turnover: Turnover, fields: readonly Field[]): Values {
  const values = { entities: readEntities(reader, turnover), columns: [] };
  readColumns(reader, turnover, fields, values.entities.length, values.columns);
  return values;
}

function readComponent(reader: Reader, turnover: Turnover, listed: ListedComponent): ComponentNews {
  const removed = readEntities(reader, turnover);
  const whole = readValues(reader, turnover, listed.fields);
  const changed = readNumbered(reader, 'fields', listed.fields, (field) =>
    readValues(reader, turnover, [field]),
  );
  const lost = new Set(removed);
  if (whole.entities.some((mirrored) => lost.has(mirrored)))
    throw reader.damaged(`an entity both gains and loses ${listed.name}`);
  if (
    listed.links !== undefined &&
    ((whole.columns[0]!.data as Int32Array).includes(0) || changed.some(({ columns }) => columns[0]))
  ) {
    throw reader.damaged(`a link of ${listed.name} has no target, or one without its other fields`);
  }
  return { listed, removed, whole, changed };
}

export function readNews(reader: Reader, turnover: Turnover, schema: Schema): News {
  const given = new Map<ListedComponent, ComponentNews>();
  const resources: ResourceNews[] = [];
  readNumbered(reader, 'definitions', schema, (listed) => {
    if (listed.kind !== 'resource') return void given.set(listed, readComponent(reader, turnover, listed));
    const columns: Values['columns'] = [];
    readNumbered(reader, 'fields', listed.fields, (field) =>
      readColumns(reader, turnover, [field], 1, columns),
    );
    resources.push({ listed, columns });
  });
  reader.requireDone();
  const components = schema
    .filter((listed) => listed.kind !== 'resource')
    .map(
      (listed) =>
        given.get(listed) ?? { listed, removed: [], whole: { entities: [], columns: [] }, changed: [] },
    );
  return { components, resources };
}
