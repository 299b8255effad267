import type { Entity } from '@ordo-ecs/entity';
import { writeSlots } from '@ordo-ecs/state';
import type { Replacement, SaveReader, SaveWriter, StateCopy, StatePart, Writer } from '@ordo-ecs/state';
import { ownershipOf } from '../../objects/ownership.js';
import type { AnyComponent } from '../../schema/types.js';
import type { StoreLayers } from '../../store/layers.js';
import { writeRows } from '../rows/saved-columns.js';
import { hashComponent } from './component-hash.js';
import { ComponentsCopy } from './components-copy.js';
import { IncomingComponents, groupSaved, readComponents } from './incoming-components.js';
import { makeOwned, touchOwners } from './incoming-owned.js';
import { MemberLists } from './members.js';
import type { Members } from './members.js';
import { indexRows, removeAllRows } from './replace.js';

/** Writes the body of a component's section: the slots of its entities, its fields, and their values. */
export function writeComponent(
  writer: Writer,
  { pool }: StoreLayers,
  component: AnyComponent,
  { handles, rows }: Members,
): void {
  writeSlots(writer, handles, handles.length, pool.slotMask);
  writeRows(writer, component, rows, (place) => pool.describe(handles[place] as Entity));
}

/** Which entities have each component, and their values. Neither its hash nor its bytes show the storage. */
export class ComponentState implements StatePart {
  private readonly store: StoreLayers;

  constructor(store: StoreLayers) {
    this.store = store;
  }

  copy(): StateCopy {
    return new ComponentsCopy(this.store);
  }

  /** Every registration in order, because that sets the order of visits. */
  hash(writer: Writer): void {
    const lists = new MemberLists(this.store);
    writer.u32(this.store.registry.all.length);
    for (const { component } of this.store.registry.all) hashComponent(writer, this.store, lists, component);
  }

  /** The hash of one component. An unregistered one has no entities. */
  hashOne(writer: Writer, component: AnyComponent): void {
    hashComponent(writer, this.store, new MemberLists(this.store), component);
  }

  encode(save: SaveWriter): void {
    const lists = new MemberLists(this.store);
    for (const registration of this.store.registry.all) {
      const { component } = registration;
      const members = lists.of(registration);
      if (members.rows.count === 0) continue;
      save.section('component', component.name, (writer) =>
        writeComponent(writer, this.store, component, members),
      );
    }
  }

  decode(save: SaveReader): Replacement {
    const { store } = this;
    const { rows, pool } = store;
    const { handles } = save.entities;
    const components = readComponents(store, save);
    const incoming = new IncomingComponents(store, components, groupSaved(store, save, components));
    save.later(() => makeOwned(store, components));
    return {
      reserve: () => incoming.reserveSets(handles) ?? incoming.reserveRows(true),
      // It comes before the pool's, whose count of used slots it needs.
      commit() {
        const { totalAdds } = rows;
        removeAllRows(store);
        rows.archetypeOf.fill(0, 0, pool.used);
        incoming.groups.forEach((group, index) => {
          const archetype = incoming.archetypes[index];
          if (archetype === rows.empty) return void (archetype.count = group.count);
          incoming.listGroup(group, handles, archetype.entities);
          archetype.markSettled(group.count);
          indexRows(store, archetype);
        });
        incoming.write(
          handles,
          incoming.groups.map(() => 0),
        );
        rows.totalAdds = totalAdds;
        ownershipOf(store)?.touchAll();
        touchOwners(store, components, handles);
      },
    };
  }
}
