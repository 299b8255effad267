import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype, Shape, SparseSet, Store } from '@ordo-ecs/archetype/internal';
import type { Clause } from '../terms/clauses.js';

type SlotTest = (slot: number, home: Shape) => boolean;

/** The test of an `anyOf` term that names these sparse sets. */
function anyOfTest(components: readonly AnyComponent[], sets: readonly SparseSet[]): SlotTest {
  return (slot, home) => {
    for (let index = 0; index < sets.length; index++) if (sets[index].has(slot)) return true;
    for (let index = 0; index < components.length; index++)
      if (home.members.has(components[index])) return true;
    return false;
  };
}

/** The `extension` of a term that has a clause on the entity's target. */
export interface TestExtension {
  readonly label: string;
  test(store: Store): (slot: number) => boolean;
}

/** What a list of terms asks of each entity, beyond what its archetype settles. */
export class SparseFilter {
  private readonly required: SparseSet[] = [];
  private readonly excluded: SparseSet[] = [];
  private readonly tests: SlotTest[] = [];
  private readonly slotMask: number;

  constructor(store: Store, clauses: readonly Clause[]) {
    for (const { term, components, isNegated, via } of clauses) {
      const sets = components.flatMap((component) => store.registry.sparseSetOf(component) ?? []);
      const list = isNegated ? this.excluded : this.required;
      if (via) this.tests.push((term.extension as TestExtension).test(store));
      else if (components.length > 1) this.tests.push(anyOfTest(components, sets));
      else if (!list.includes(sets[0])) list.push(sets[0]);
    }
    this.slotMask = store.pool.slotMask;
  }

  /** The required set with the fewest members. */
  rarest(): SparseSet | undefined {
    const { required } = this;
    let rarest = required.length > 0 ? required[0] : undefined;
    for (let index = 1; index < required.length; index++)
      if (required[index].count < rarest!.count) rarest = required[index];
    return rarest;
  }

  passes(entity: number, home: Shape): boolean {
    const { required, excluded } = this;
    const slot = entity & this.slotMask;
    for (let index = 0; index < required.length; index++) if (!required[index].has(slot)) return false;
    for (let index = 0; index < excluded.length; index++) if (excluded[index].has(slot)) return false;
    return this.passesRest(slot, home);
  }

  /**
   * Copies those of `entities[start..end)` that pass, all of one archetype, to `out` from `at` on, and returns the new
   * end. It leaves holes out. `known` is a set that they are all in, if they are in `out` already.
   */
  // prettier-ignore
  apply(home: Archetype, entities: Int32Array, start: number, end: number, out: Int32Array, at: number, known?: SparseSet): number {
    const { required, excluded, slotMask } = this;
    const isSettled = home.isSettled || entities !== home.entities;
    for (let index = 0; index < required.length + excluded.length; index++) {
      const isRequired = index < required.length;
      const set = isRequired ? required[index] : excluded[index - required.length];
      if (isRequired && set === known) continue;
      end = set.filter.for(end - start)(entities, start, end, isRequired ? 1 : 0, out, at, isSettled);
      entities = out;
      start = at;
    }
    if (this.tests.length === 0) return end;
    for (let index = start; index < end; index++) {
      const slot = entities[index] & slotMask;
      if (slot !== entities[index] && this.passesRest(slot, home)) out[at++] = entities[index];
    }
    return at;
  }

  private passesRest(slot: number, home: Shape): boolean {
    const { tests } = this;
    for (let index = 0; index < tests.length; index++) if (!tests[index](slot, home)) return false;
    return true;
  }
}
