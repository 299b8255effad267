import type { Store } from '@ordo-ecs/archetype/internal';
import { setupError } from '@ordo-ecs/core';
import type { OrderTerm } from '@ordo-ecs/order';
import { Ordering } from '@ordo-ecs/order/internal';
import type { Order } from '@ordo-ecs/order/internal';
import { makeTerm } from '@ordo-ecs/query/internal';
import { requireRelation } from '../relation.js';
import type { AnyRelation, RelationDefinition } from '../relation.js';

class Hierarchy extends Ordering {
  private readonly relation: RelationDefinition;

  constructor(relation: RelationDefinition) {
    super(`parentsFirst(${relation.name})`);
    this.relation = relation;
  }

  protected orderFor(store: Store): Order {
    const { index } = this.relation.setIn(store);
    let linksSeen = -1;
    return {
      arrange({ bits, words }, isNew, out) {
        const links = store.lifecycle.cascade?.version ?? 0;
        if (!isNew && links === linksSeen) return false;
        linksSeen = links;
        index.listParentsFirst(bits.data, words, store.pool.handles, out);
        return true;
      },
    };
  }
}

/** Sets the order of a loop: entities without the relation by slot, each followed depth first by its sources. */
export function parentsFirst(relation: AnyRelation): OrderTerm {
  const definition = requireRelation(relation, 'parentsFirst()');
  if (!definition.acyclic) {
    throw setupError(
      `parentsFirst() needs a hierarchy, but ${definition.name} may have cycles. Define it with { acyclic: true }.`,
    );
  }
  const extension = new Hierarchy(definition);
  return { ...makeTerm<OrderTerm>('parentsFirst', [definition], undefined), extension };
}
