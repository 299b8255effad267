import type { AnyComponent } from '@ordo-ecs/archetype';
import { Table, payloadOf } from '@ordo-ecs/archetype/internal';
import type { StateTools, Store } from '@ordo-ecs/archetype/internal';
import { Cursor, Views } from '@ordo-ecs/query/internal';
import type { StatePart } from '@ordo-ecs/state';

/** A resource in one world: a table of one row that never moves, and a view of that row that never dies. */
export class ResourceValues {
  /** The fields as a component, which is what tables, views and snapshots take. No world registers it. */
  readonly layout: AnyComponent;
  readonly table: Table;
  readonly ref: object;

  constructor(store: Store, layout: AnyComponent) {
    this.layout = layout;
    this.table = new Table([layout], false);
    this.table.resize(1, 0);
    payloadOf(layout).completed().fill(this.table, 0, 1);
    const cursor = new Cursor(layout.name, store.reporter);
    cursor.at = 0;
    const columns = this.table.columnsOf(layout)!;
    const view = new Views(store).make(layout, 'write', columns, cursor);
    const properties: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(view);
    // A view assigns an array in place, which would change what a spread of the ref has kept.
    for (const field of layout.fields) {
      const { parts } = field.kind.accessor(store.specialiser.copy);
      if (parts) properties[field.name] = parts.openResource(layout, field, columns[field.index], cursor);
    }
    this.ref = Object.create(Object.getPrototypeOf(view), properties);
    store.stateParts.push({ definition: layout, row: this.table, create: (tools) => this.statePart(tools) });
  }

  private statePart(tools: StateTools): StatePart {
    const { layout, table } = this;
    return {
      copy() {
        const row = tools.copyRows(layout);
        return {
          allocate: () => row.allocate(table, 1),
          capture: (keeper) => row.capture(table, 1, keeper),
          commit: () => row.restore(table),
        };
      },
      encode(save) {
        save.section('resource', layout.name, (writer) => tools.writeRows(writer, layout, table, 0, 1));
      },
      decode(save) {
        const saved = tools.readRows(save, save.section('resource', layout.name), layout, 1);
        const row = saved.isDropped ? tools.readRows(save, undefined, layout, 1) : saved;
        return { commit: () => row.writeTo(table, 0) };
      },
    };
  }
}
