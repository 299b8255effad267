// The one file of this package that knows how a world keeps its entities.
import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer } from '@ordo-ecs/archetype/internal';
import type { Archetype, Column } from '@ordo-ecs/archetype/internal';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Term } from '@ordo-ecs/query';
import type { Access, Cursor } from '@ordo-ecs/query/internal';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';

const KINDS = ['read', 'has', 'without', 'anyOf'];

/** Matching entities in slot order, with a column for each watched field. */
export interface Group {
  count: number;
  entities: Int32Array<ArrayBuffer>;
  readonly columns: readonly Column[];
}

/** The entities that a list of terms matches. */
export class Source {
  readonly label: string;
  readonly reporter: Reporter;
  readonly specialiser: Specialiser;
  readonly slotMask: number;
  readonly capacity: number;
  /** The components whose values are watched. */
  readonly components: readonly AnyComponent[];
  private readonly internals: WorldInternals;
  private readonly access: Access;
  private readonly roster = new IntBuffer();
  private version = -1;
  private matches: Group[] = [];
  private readonly byArchetype = new Map<Archetype, Group>();

  constructor(world: World, terms: readonly Term[]) {
    const { store, queries } = (this.internals = internalsOf(world));
    this.access = queries.access(terms, 'watch', KINDS);
    this.label = this.access.label;
    this.reporter = store.reporter;
    this.specialiser = store.specialiser;
    this.slotMask = store.pool.slotMask;
    this.capacity = store.pool.capacity;
    this.components = this.access.passing.map(({ component }) => component);
  }

  /** Every live entity has a slot below this. */
  get usedSlots(): number {
    return this.internals.store.pool.used;
  }

  refuseNested(): Failure | undefined {
    return this.internals.guard.refuseNested('poll()');
  }

  /** The matches as they are now, in query order. */
  groups(): readonly Group[] {
    if (this.access.isLoose) return this.listLoose();
    const archetypes = this.access.selection.archetypes();
    if (this.access.selection.version !== this.version) this.follow(archetypes);
    for (let index = 0; index < archetypes.length; index++) {
      const archetype = archetypes[index];
      this.internals.guard.observe(archetype);
      this.matches[index].count = archetype.count;
      this.matches[index].entities = archetype.entities;
    }
    return this.matches;
  }

  /** Lists the slots, up to `limit` of them, whose handle in `bySlot` is neither 0 nor that of a match. */
  listGone(bySlot: Int32Array, out: Int32Array, limit: number): number {
    const { handles } = this.internals.store.pool;
    const { archetypeOf, byId } = this.internals.store.rows;
    let count = 0;
    let lastMatch = -1;
    for (let slot = 0; slot < bySlot.length; slot++) {
      const entity = bySlot[slot];
      if (entity === 0) continue;
      if (entity === handles[slot]) {
        const home = archetypeOf[slot];
        if (home === lastMatch) continue;
        if (this.access.selection.includes(byId[home])) {
          lastMatch = home;
          continue;
        }
      }
      out[count++] = slot;
      if (count === limit) break;
    }
    return count;
  }

  view(component: AnyComponent, columns: readonly Column[], cursor: Cursor): object {
    return this.internals.queries.views.make(component, 'read', columns, cursor);
  }

  private follow(archetypes: readonly Archetype[]): void {
    this.version = this.access.selection.version;
    for (const archetype of archetypes.filter((match) => !this.byArchetype.has(match))) {
      const columns = this.components.flatMap((component) => archetype.columnsOf(component)!);
      this.byArchetype.set(archetype, { count: 0, entities: archetype.entities, columns });
    }
    this.matches = archetypes.map((archetype) => this.byArchetype.get(archetype)!);
  }

  /** Terms that require no component match in slot order, whatever the archetype. */
  private listLoose(): readonly Group[] {
    const { pool, rows } = this.internals.store;
    const entities = this.roster.reserve(pool.inUse);
    const live = pool.listLive(entities);
    const group = (this.matches[0] ??= { count: 0, entities, columns: [] });
    let count = 0;
    for (let index = 0; index < live; index++) {
      if (this.access.selection.includes(rows.homeOf(entities[index] as Entity)))
        entities[count++] = entities[index];
    }
    group.count = count;
    group.entities = entities;
    return this.matches;
  }
}
