import { setupError } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Term } from '@ordo-ecs/query';
import { describeTerm, isTerm, makeTerm } from '@ordo-ecs/query/internal';
import type { FetchExtension, TestExtension } from '@ordo-ecs/query/internal';
import { requireRelation } from '../relation.js';
import type { AnyRelation } from '../relation.js';
import { fetchByHandle } from './handle-fetchers.js';

export interface ViaTerm<Views extends unknown[] = unknown[]> extends Term<Views, []> {
  readonly kind: 'via';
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
  const extension: FetchExtension & TestExtension = {
    label: `via(${definition.name}, ${describeTerm(term)})`,
    fetcher: fetchByHandle(definition),
    test(store) {
      const { index } = definition.setIn(store);
      store.registry.requireUnambiguous(component);
      return (slot) => {
        const registration = store.registry.find(component);
        const target = index.targetOf(slot);
        return (
          registration !== undefined && target !== NULL_ENTITY && store.mutator.holds(target, registration)
        );
      };
    },
  };
  // The entity itself needs the relation, and the view is of `component`.
  return { ...makeTerm<ViaTerm<Views>>('via', [definition], 'all', view), component, extension };
}
