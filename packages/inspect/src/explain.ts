import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import { requireOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { Query } from '@ordo-ecs/query';
import type { Term } from '@ordo-ecs/query';
import { planOfQuery } from '@ordo-ecs/query/internal';
import type { RelationSet } from '@ordo-ecs/relations/internal';
import { QueryTransformer } from '@ordo-ecs/transform';
import { planOfTransformer } from '@ordo-ecs/transform/internal';

function reasonsFor(store: Store, entity: Entity, { kind, needs, components, component }: Term): string[] {
  const has = (each: AnyComponent) => store.has(entity, each);
  const nameOf = (each: AnyComponent) =>
    `${each.name}${store.registry.find(each) ? '' : ' (not registered)'}`;
  if (needs === undefined) return [];
  if (needs === 'none') return components.filter(has).map(({ name }) => `has ${name}`);
  if (needs === 'any')
    return components.some(has) ? [] : [`has none of ${components.map(nameOf).join(', ')}`];
  const lacking = components.filter((each) => !has(each));
  if (lacking.length > 0 || kind !== 'via') return lacking.map((each) => `lacks ${nameOf(each)}`);
  const [relation] = components;
  const target = (store.registry.sparseSetOf(relation) as RelationSet).storedTarget(
    store.pool.slotOf(entity),
  );
  return store.has(target as Entity, component)
    ? []
    : [`its ${relation.name} target lacks ${nameOf(component)}`];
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
  return [...new Set(access.terms.flatMap((term) => reasonsFor(context.store, entity, term)))];
}
