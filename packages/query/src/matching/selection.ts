import { compareShapes } from '@ordo-ecs/archetype/internal';
import type { Archetype, RowStore, Shape, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { clausesOf, meets } from '../terms/clauses.js';
import type { Clause } from '../terms/clauses.js';
import type { Term } from '../terms/terms.js';
import { SparseFilter } from './sparse-filter.js';

/** Which entities a list of terms matches. It looks at each archetype once, when next asked. */
export class Selection {
  readonly clauses: readonly Clause[];
  /** The test of single entities, if any term needs one. */
  readonly filter: SparseFilter | undefined;
  /** By archetype number: 1 if its table components match. It is current after `archetypes()`. */
  verdicts = new Uint8Array(0);
  private readonly store: Store;
  private readonly rows: RowStore;
  private readonly terms: readonly Term[];
  private found: Archetype[] = [];
  private seenCount = 0;
  private seenVersion = -1;
  private seenReclaims = 0;

  constructor(store: Store, terms: readonly Term[]) {
    this.clauses = clausesOf(terms);
    const perEntity = this.clauses.filter(({ isPerEntity }) => isPerEntity);
    this.store = store;
    this.rows = store.rows;
    this.terms = terms;
    this.filter = perEntity.length > 0 ? new SparseFilter(store, perEntity) : undefined;
    this.catchUp();
  }

  /** The archetypes that match the table terms, in visit order, empty ones too. The array changes in place. */
  archetypes(): readonly Archetype[] {
    if (this.seenVersion !== this.rows.version) this.catchUp();
    return this.found;
  }

  /** Whether a set of table components matches the table terms. */
  includes(shape: Shape): boolean {
    if (shape.id < 0 || shape.isReclaimed) return this.test(shape);
    if (this.seenVersion !== this.rows.version) this.catchUp();
    return this.verdicts[shape.id] === 1;
  }

  /** Whether a live entity matches all the terms. */
  matches(entity: Entity): boolean {
    const home = this.rows.homeOf(entity);
    return this.includes(home) && (this.filter === undefined || this.filter.passes(entity, home));
  }

  /** How many entities without a row are in the matching archetypes. */
  bareCount(): number {
    return this.includes(this.rows.empty) ? this.rows.empty.count : 0;
  }

  /** How many rows the matching archetypes have, holes included. */
  rowCount(): number {
    const archetypes = this.archetypes();
    let rows = 0;
    for (let index = 0; index < archetypes.length; index++) rows += archetypes[index].end;
    return rows;
  }

  /** The sparse set to list in place of the rows, if any, for a loop to which a member costs as much as this many rows. */
  chooseDriver(rowsPerMember: number): SparseSet | undefined {
    const rarest = this.filter?.rarest();
    if (rarest === undefined) return undefined;
    // Listing the entities without a row takes a pass over every slot.
    return this.bareCount() > 0 || rarest.count * rowsPerMember < this.rowCount() ? rarest : undefined;
  }

  private test({ members }: Shape): boolean {
    return this.clauses.every((clause) => clause.isPerEntity || meets(clause, (each) => members.has(each)));
  }

  private catchUp(): void {
    const { archetypes, byId, version, reclaimCount } = this.rows;
    for (const { components } of this.terms) {
      for (const component of components) this.store.registry.requireUnambiguous(component);
    }
    if (byId.length > this.verdicts.length) {
      const verdicts = new Uint8Array(2 * byId.length);
      verdicts.set(this.verdicts);
      this.verdicts = verdicts;
    }
    if (reclaimCount !== this.seenReclaims) {
      // A new array, because a loop may be on its way through the old one.
      this.found = [];
      this.verdicts.fill(0);
      this.seenCount = 0;
      this.seenReclaims = reclaimCount;
    }
    const added = archetypes.slice(this.seenCount).filter((archetype) => this.test(archetype));
    for (const archetype of added.sort(compareShapes)) this.insert(archetype);
    this.seenCount = archetypes.length;
    this.seenVersion = version;
  }

  /** No loop is disturbed: one that is running has locked every match, so none can be made. */
  private insert(archetype: Archetype): void {
    const { found } = this;
    let low = 0;
    for (let high = found.length; low < high;) {
      const middle = (low + high) >> 1;
      if (compareShapes(found[middle], archetype) < 0) low = middle + 1;
      else high = middle;
    }
    found.splice(low, 0, archetype);
    this.verdicts[archetype.id] = 1;
  }
}
