import { isFailure } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import { pickRuns, readMembers } from '@ordo-ecs/state';
import type { SaveReader } from '@ordo-ecs/state';
import type { StoreLayers } from '../../store/layers.js';
import type { Archetype } from '../../tables/archetype.js';
import { obtain } from '../../tables/obtain.js';
import { IncomingRows } from '../rows/incoming-rows.js';
import type { RowList } from '../rows/row-list.js';
import { groupEntities } from './grouping.js';
import type { Group } from './grouping.js';
import { IncomingComponent } from './incoming-component.js';
import { locateInBlocks, locateInTables } from './members.js';
import { addMembers, reserveMembers } from './sparse-members.js';

/** Reads the section of each registered component that has one. */
export function readComponents(store: StoreLayers, save: SaveReader): IncomingComponent[] {
  const { entities } = save;
  return store.registry.all.flatMap((registration) => {
    const reader = save.section('component', registration.component.name);
    if (reader === undefined) return [];
    const members = readMembers(reader, entities.handles, (1 << entities.slotBits) - 1);
    if (members.count === 0) throw reader.damaged('a component has no entities');
    const { columns, isDropped } = new IncomingRows(save, reader, registration.component, members.count);
    if (isDropped) return [];
    const incoming = new IncomingComponent(registration, members, columns);
    save.decoded.set(registration.component, incoming);
    return incoming;
  });
}

/** Divides a save's entities into archetypes, and notes a mismatch if no world with these budgets could hold them. */
export function groupSaved(
  store: StoreLayers,
  save: SaveReader,
  components: readonly IncomingComponent[],
): Group[] {
  const { maxArchetypes, maxComponentsPerEntity } = store.graph;
  const groups = groupEntities(save.entities.handles.length, components, maxArchetypes + 1);
  const sizes = groups?.map(({ registrations }) => registrations.length).filter((size) => size > 0);
  if (sizes === undefined || sizes.length > maxArchetypes) {
    save.mismatch(
      `The save needs more than ${maxArchetypes} archetypes. Raise maxArchetypes, or make some components sparse.`,
    );
  }
  const largest = (sizes ?? []).reduce((most, size) => Math.max(most, size), 0);
  if (largest > maxComponentsPerEntity) {
    save.mismatch(
      `An entity in the save has ${largest} table components. Raise maxComponentsPerEntity from ${maxComponentsPerEntity}.`,
    );
  }
  return groups ?? [];
}

/** Takes the components of some entities into a world: reserve, then give each group its rows, then `write`. */
export class IncomingComponents {
  readonly groups: readonly Group[];
  /** For each group, once reserved. */
  archetypes: readonly Archetype[] = [];
  private readonly store: StoreLayers;
  private readonly components: readonly IncomingComponent[];

  constructor(store: StoreLayers, components: readonly IncomingComponent[], groups: readonly Group[]) {
    this.store = store;
    this.components = components;
    this.groups = groups;
  }

  /** Makes room in the sparse sets, for entities that will have these handles. */
  reserveSets(handles: Int32Array): Failure | undefined {
    for (const { registration, members } of this.components) {
      const shortage =
        registration.sparse &&
        reserveMembers(this.store, registration.sparse, pickRuns(handles, members), members.count);
      if (shortage !== undefined) return shortage;
    }
    return undefined;
  }

  /** Finds an archetype with room for each group. With `replaces`, no other entity stays. */
  reserveRows(replaces: boolean): Failure | undefined {
    const { store, groups } = this;
    const shapes = groups.map(({ registrations }) => store.graph.shapeOf(registrations));
    const archetypes = store.graph.obtainAll(
      shapes,
      groups.map(({ count }) => count),
      replaces,
    );
    if (isFailure(archetypes)) return archetypes;
    this.archetypes = archetypes;
    return undefined;
  }

  /** Writes a group's handles to the start of a list. */
  listGroup({ places }: Group, handles: Int32Array, out: Int32Array): void {
    if (places === undefined) out.set(handles);
    else for (let row = 0; row < places.length; row++) out[row] = handles[places[row]];
  }

  /** `firstRows` has the row of each group's first entity, if the others follow it, or else -1. */
  write(handles: Int32Array, firstRows: readonly number[]): void {
    const { store, archetypes } = this;
    const known = new Map<string, RowList>();
    for (const { registration, members, columns } of this.components) {
      const { component, sparse, id } = registration;
      if (sparse !== undefined) {
        addMembers(sparse, pickRuns(handles, members)).write(component, columns);
      } else if (columns.length > 0) {
        const homes = archetypes.flatMap((archetype, index) =>
          archetype.firstColumnOf(id) >= 0 ? index : [],
        );
        const find = () => {
          const owners = pickRuns(handles, members);
          if (homes.some((home) => firstRows[home] < 0)) return locateInTables(store, owners);
          const blocks = homes.map((home) => ({
            archetype: archetypes[home],
            start: firstRows[home],
            count: this.groups[home].count,
          }));
          return locateInBlocks(store, blocks, owners);
        };
        obtain(known, homes.join(), find).write(component, columns);
      }
    }
  }
}
