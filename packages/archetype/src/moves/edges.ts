import type { Specialiser } from '@ordo-ecs/codegen';
import type { AnyComponent } from '../schema/types.js';
import type { RowStore } from '../store/rows.js';
import type { Archetype } from '../tables/archetype.js';
import { makeListCopier } from '../tables/list-copy.js';
import type { ListCopier } from '../tables/list-copy.js';
import type { Table } from '../tables/table.js';
import { Edge } from './edge.js';

/** Makes each edge and route of a world once. The tables at their ends keep them, so a repeat would be a leak. */
export class Edges {
  private readonly rows: RowStore;
  private readonly specialiser: Specialiser;
  private readonly known = new Map<string, Edge | ListCopier>();

  constructor(rows: RowStore, specialiser: Specialiser) {
    this.rows = rows;
    this.specialiser = specialiser;
  }

  /** The edge that carries every component that both archetypes have, except the replaced ones. */
  edge(source: Archetype, target: Archetype, replaced: readonly AnyComponent[] = []): Edge {
    const isCarried = (component: AnyComponent) =>
      source.members.has(component) && !replaced.includes(component);
    return this.obtain(source.id, target, isCarried, (carried) => {
      return new Edge(this.rows, this.specialiser, source, target, carried);
    });
  }

  /** The edge by which new entities reach an archetype. */
  entry(target: Archetype): Edge {
    return this.edge(this.rows.empty, target);
  }

  /** The route for staged values, from the target's own spare rows or its scratch table. */
  delivery(stage: Table, target: Archetype, staged: readonly AnyComponent[]): ListCopier {
    const isStaged = (component: AnyComponent) => staged.includes(component);
    return this.obtain(stage === target ? 'spare' : 'scratch', target, isStaged, (carried) => {
      return makeListCopier(this.specialiser, stage, target, stage === target ? 'source' : 'both', carried);
    });
  }

  private obtain<T extends Edge | ListCopier>(
    from: number | string,
    target: Archetype,
    isCarried: (component: AnyComponent) => boolean,
    make: (carried: AnyComponent[]) => T,
  ): T {
    const components = [...target.members.keys()];
    const key = `${from}>${target.id}:${components.map(isCarried)}`;
    if (!this.known.has(key)) this.known.set(key, make(components.filter(isCarried)));
    return this.known.get(key) as T;
  }
}
