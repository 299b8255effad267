import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { share } from '@ordo-ecs/codegen';
import { Cursor } from '@ordo-ecs/query/internal';
import type { Members } from '../members/members.js';

type Reader = (member: number) => unknown;

function fieldReader(
  { store, setup }: Members,
  component: AnyComponent,
  field: Field,
  column: Column,
): Reader {
  const { get, parts } = field.kind.accessor(share);
  if (parts === undefined) return (member) => get(column.data, member);
  const cursor = new Cursor(setup.label, store.reporter);
  cursor.at = 0;
  return (member) => {
    const own = looseColumn(field.kind, 1);
    own.copyCell(column, member, 0);
    return parts.openView(component, field, own, cursor, false);
  };
}

function recordReader(entries: readonly (readonly [string, Reader])[]): Reader {
  return (member) => {
    const record: Record<string, unknown> = {};
    for (let index = 0; index < entries.length; index++)
      record[entries[index][0]] = entries[index][1](member);
    return Object.freeze(record);
  };
}

/** Gives a member's neighbour as frozen objects, which are made at most once for each update. */
export function frozenNeighbours(members: Members): Reader {
  const { table, setup } = members;
  const parts = setup.parts.map(({ name, component }) => {
    const columns = table.columnsOf(component)!;
    const fields = component.fields.map(
      (field) => [field.name, fieldReader(members, component, field, columns[field.index])] as const,
    );
    return [name, recordReader(fields)] as const;
  });
  const make = recordReader([['entity', (member) => table.entities[member]], ...parts]);
  let made: unknown[] = [];
  let updates = 0;
  return (member) => {
    if (updates !== members.updates) {
      updates = members.updates;
      made = new Array<unknown>(members.count);
    }
    return (made[member] ??= make(member));
  };
}
