import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import { setupError } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import { ByHandle } from '@ordo-ecs/order/internal';
import type { Term } from '@ordo-ecs/query';
import { describeTerm, isTerm, makeTerm } from '@ordo-ecs/query/internal';
import type { TestExtension } from '@ordo-ecs/query/internal';
import { requireRelation } from '../relation.js';
import type { AnyRelation, RelationDefinition } from '../relation.js';

export interface ViaTerm<Views extends unknown[] = unknown[]> extends Term<Views, []> {
  readonly kind: 'via';
}

class Via extends ByHandle implements TestExtension {
  private readonly component: AnyComponent;

  constructor(label: string, relation: RelationDefinition, component: AnyComponent) {
    super(label, relation);
    this.component = component;
  }

  test(store: Store): (slot: number) => boolean {
    const { registry, mutator } = store;
    const { component } = this;
    const { index } = this.relation!.setIn(store);
    registry.requireUnambiguous(component);
    return (slot) => {
      const registration = registry.find(component);
      const target = index.targetOf(slot);
      return registration !== undefined && target !== NULL_ENTITY && mutator.holds(target, registration);
    };
  }
}

/** Matches entities that have the relation and whose target has `C`, and passes a view of the target's `C`. */
export function via<Views extends unknown[]>(
  relation: AnyRelation,
  term: Term<Views> & { readonly kind: 'read' | 'write' },
): ViaTerm<Views> {
  const definition = requireRelation(relation, 'via()');
  if (!isTerm(term) || (term.kind !== 'read' && term.kind !== 'write')) {
    throw setupError(`via() takes a relation and then read(C) or write(C), but got ${describeTerm(term)}.`);
  }
  const { component, view } = term;
  const extension = new Via(`via(${definition.name}, ${describeTerm(term)})`, definition, component);
  // The entity itself needs the relation, and the view is of `component`.
  return { ...makeTerm<ViaTerm<Views>>('via', [definition], 'all', view), component, extension };
}
