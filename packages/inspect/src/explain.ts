import type { Store } from '@ordo-ecs/archetype/internal';
import { requireOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { Query } from '@ordo-ecs/query';
import { meets, planOfQuery } from '@ordo-ecs/query/internal';
import type { Clause } from '@ordo-ecs/query/internal';
import type { RelationSet } from '@ordo-ecs/relations/internal';
import { QueryTransformer } from '@ordo-ecs/transform';
import { planOfTransformer } from '@ordo-ecs/transform/internal';

function reasonsFor(store: Store, entity: Entity, clause: Clause): string[] {
  const { term, components, isNegated, via } = clause;
  const { registry, pool } = store;
  // An earlier clause says that the relation is lacking.
  if (via && !store.has(entity, via)) return [];
  const asked = via ? (registry.sparseSetOf(via) as RelationSet).storedTarget(pool.slotOf(entity)) : entity;
  if (meets(clause, (each) => store.has(asked, each))) return [];
  const names = components.map((each) => `${each.name}${registry.find(each) ? '' : ' (not registered)'}`);
  const fault = isNegated ? 'has' : term.kind === 'anyOf' ? 'has none of' : 'lacks';
  return [`${via ? `its ${via.name} target ` : ''}${fault} ${names.join(', ')}`];
}

/** The reasons why an entity does not match a query or transformer, in the order of its terms. A match has none. */
export function explain(
  loop: Pick<Query, 'count'> | Pick<QueryTransformer, 'run'>,
  entity: Entity,
): string[] {
  const isQuery = loop instanceof Query;
  requireOption(
    isQuery || loop instanceof QueryTransformer,
    'The first argument of explain()',
    loop,
    'a query or a transformer',
  );
  const { context, access } = isQuery ? planOfQuery(loop) : planOfTransformer(loop as QueryTransformer);
  if (!context.store.pool.isValid(entity)) return ['is not alive'];
  return [...new Set(access.selection.clauses.flatMap((each) => reasonsFor(context.store, entity, each)))];
}
