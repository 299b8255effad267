import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Term } from './terms.js';

/** One thing that a term asks: that an entity has at least one of some components or, if it is negated, none. */
export interface Clause {
  readonly term: Term;
  readonly components: readonly AnyComponent[];
  readonly isNegated: boolean;
  /** Set if it is asked of the entity's target under this relation. An earlier clause requires the relation. */
  readonly via: AnyComponent | undefined;
  /** Whether each entity must be asked, because its archetype does not settle it. */
  readonly isPerEntity: boolean;
}

/** What terms mean: an entity matches if it meets every clause. */
export function clausesOf(terms: readonly Term[]): Clause[] {
  return terms.flatMap((term) => {
    const { needs, components, component } = term;
    const clause = (components: readonly AnyComponent[], via?: AnyComponent): Clause => {
      const isPerEntity = via !== undefined || components.some(({ storage }) => storage === 'sparse');
      return { term, components, isNegated: needs === 'none', via, isPerEntity };
    };
    if (needs === 'any') return clause(components);
    const each = needs ? components.map((one) => clause([one])) : [];
    return term.kind === 'via' ? [...each, clause([component], components[0])] : each;
  });
}

/** Whether a clause holds for whatever `has` speaks of. */
export function meets({ components, isNegated }: Clause, has: (component: AnyComponent) => boolean): boolean {
  return components.some(has) !== isNegated;
}
