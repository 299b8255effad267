import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { looseColumn } from '@ordo-ecs/archetype/internal';
import type { ColumnData } from '@ordo-ecs/archetype/internal';
import { Cursor } from '@ordo-ecs/query/internal';
import type { IndexMembers } from '../members/members.js';

type MemberReader = (member: number) => unknown;

/** As many as the rows for which a callback gets views of their own. */
const FROZEN_NEIGHBOURS = 2_000;

/** How one property of a neighbour is made: from others, or from a column, through `get` unless it is read as it is. */
type Property = { readonly name: string } & (
  | { readonly properties: readonly Property[] }
  | {
      readonly data: () => ColumnData;
      readonly get: ((data: ColumnData, row: number) => unknown) | undefined;
    }
);

function fieldProperty(
  { store, setup, table, grid }: IndexMembers,
  component: AnyComponent,
  field: Field,
): Property {
  const { name, kind } = field;
  const column = table.columnsOf(component)![field.index];
  const axis = setup.axes.indexOf(field);
  // The search has just read the coordinate, so it is in the processor's cache.
  if (axis >= 0) return { name, data: () => grid.coordinates[axis], get: undefined };
  const data = () => column.data;
  if (kind.isNumber) return { name, data, get: undefined };
  const { get, parts } = kind.accessor(store.specialiser.copy);
  if (parts === undefined) return { name, data, get };
  const cursor = new Cursor(setup.label, store.reporter);
  cursor.at = 0;
  const viewOfCopy = (_: ColumnData, row: number) => {
    const own = looseColumn(kind, 1);
    own.copyCell(column, row, 0);
    return parts.openView(component, field, own, cursor, false);
  };
  return { name, data, get: viewOfCopy };
}

function frozen(properties: readonly Property[], member: number): object {
  const record: Record<string, unknown> = {};
  for (const property of properties) {
    if ('properties' in property) record[property.name] = frozen(property.properties, member);
    else if (property.get) record[property.name] = property.get(property.data(), member);
    else record[property.name] = property.data()[member];
  }
  return Object.freeze(record);
}

/** The text of an object literal for the member `m`. `refer` gives the name by which the text reaches a value. */
function spell(properties: readonly Property[], refer: (value: unknown) => string): string {
  const spellValue = (property: Property) => {
    if ('properties' in property) return spell(property.properties, refer);
    const data = refer(property.data());
    return property.get ? `${refer(property.get)}(${data},m)` : `${data}[m]`;
  };
  return `{${properties.map((property) => `[${refer(property.name)}]:${spellValue(property)}`)}}`;
}

/**
 * Makes neighbours, which are plain copies of a member's values. The first are frozen, so that assigning to one fails on
 * the first run. Later ones come from an object literal, which an engine that inlines it need not allocate.
 */
export class NeighbourMaker {
  private readonly members: IndexMembers;
  private readonly properties: readonly Property[];
  private readonly onHot: () => void;
  /** By member: the frozen neighbours that have been made since the last update. */
  private made: unknown[] | undefined = undefined;
  private frozenLeft: number;

  constructor(members: IndexMembers, onHot: () => void) {
    const { parts } = members.setup;
    this.members = members;
    this.onHot = onHot;
    this.properties = [
      { name: 'entity', data: () => members.table.entities, get: undefined },
      ...parts.map(({ name, component }) => ({
        name,
        properties: component.fields.map((field) => fieldProperty(members, component, field)),
      })),
    ];
    // An array view is slow to make, so it is better made once for each member.
    const hasArrays = parts.some(({ component }) => component.fields.some(({ type }) => type === 'array'));
    this.frozenLeft = hasArrays ? Infinity : members.store.specialiser.threshold(FROZEN_NEIGHBOURS);
  }

  /** Gives the neighbour for a member's number, until the columns are replaced. */
  reader(): MemberReader {
    return (this.frozenLeft > 0 ? undefined : this.compile()) ?? this.keep;
  }

  forget(): void {
    this.made = undefined;
  }

  private readonly keep: MemberReader = (member) => {
    if (this.frozenLeft > 0 && --this.frozenLeft === 0) this.onHot();
    this.made ??= new Array<unknown>(this.members.count);
    return (this.made[member] ??= frozen(this.properties, member));
  };

  private compile(): MemberReader | undefined {
    const values: unknown[] = [];
    const literal = spell(this.properties, (value) => `v${values.push(value) - 1}`);
    const source = `(${values.map((_, index) => `v${index}`)})=>m=>(${literal})`;
    return this.members.store.specialiser.compile<(...values: unknown[]) => MemberReader>(source)?.(
      ...values,
    );
  }
}
