import type { AnyComponent } from '@ordo-ecs/archetype';
import { compareShapes } from '@ordo-ecs/archetype/internal';
import type { Archetype, Shape, Storage } from '@ordo-ecs/archetype/internal';
import type { Term } from '../terms/terms.js';

/** The archetypes that a list of terms matches. It looks at each archetype once, when next asked. */
export class Selection {
  private readonly store: Storage;
  private readonly terms: readonly Term[];
  private readonly all: readonly Archetype[];
  private matches: readonly Archetype[] = [];
  /** By archetype number: 1 if it matches. */
  private verdicts = new Uint8Array(0);
  private seen = 0;

  constructor(store: Storage, terms: readonly Term[]) {
    this.store = store;
    this.terms = terms;
    this.all = store.rows.archetypes;
  }

  /** The matches in visit order, empty ones too. It is a new array whenever there is a new match. */
  archetypes(): readonly Archetype[] {
    if (this.seen < this.all.length) this.catchUp();
    return this.matches;
  }

  includes(shape: Shape): boolean {
    if (shape.id < 0) return this.test(shape);
    if (shape.id >= this.seen) this.catchUp();
    return this.verdicts[shape.id] === 1;
  }

  count(): number {
    const archetypes = this.archetypes();
    let count = 0;
    for (let index = 0; index < archetypes.length; index++) count += archetypes[index].count;
    return count;
  }

  private test({ members }: Shape): boolean {
    const present = (component: AnyComponent) => members.has(component);
    return this.terms.every(({ needs, components }) =>
      needs === 'all' ? components.every(present) : !needs || components.some(present) === (needs === 'any'),
    );
  }

  private catchUp(): void {
    const { all, seen } = this;
    for (const { components } of this.terms) {
      for (const component of components) this.store.registry.requireUnambiguous(component);
    }
    if (all.length > this.verdicts.length) {
      const verdicts = new Uint8Array(2 * all.length);
      verdicts.set(this.verdicts);
      this.verdicts = verdicts;
    }
    const found = all.slice(seen).filter((archetype) => this.test(archetype));
    for (const { id } of found) this.verdicts[id] = 1;
    if (found.length > 0) this.matches = this.matches.concat(found).sort(compareShapes);
    this.seen = all.length;
  }
}
