import type { Store } from '@ordo-ecs/archetype/internal';
import { requireOption } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import type { Access, OrderExtension, Selection } from '@ordo-ecs/query/internal';
import { ByHandle } from './handle-fetchers.js';
import { OrderedMatcher } from './ordered-matcher.js';
import type { Order } from './ordered-matcher.js';

export interface OrderTerm extends Term<[], []> {
  readonly kind: 'orderBy' | 'parentsFirst';
}

/** The `extension` of a term that replaces the usual order of a loop. */
export abstract class Ordering implements OrderExtension {
  readonly label: string;

  constructor(label: string) {
    this.label = label;
  }

  order(store: Store, access: Access, user: string): void {
    const { label, terms, selection } = access;
    const orders = terms.filter(({ extension }) => extension instanceof Ordering).length;
    requireOption(orders < 2, `The number of orders in ${label}`, orders, 'at most 1');
    const isQuery = user === 'query';
    const viewed = isQuery ? terms.filter(({ view }) => view).map(({ component }) => component) : undefined;
    // One list crosses archetypes, so every view is found by handle.
    if (isQuery) access.passing = access.passing.map((term) => byHandle(term, selection));
    access.makeMatcher = () => new OrderedMatcher(store, selection, this.orderFor(store, access), viewed);
    access.isListed = true;
    access.isLoose = false;
  }

  protected abstract orderFor(store: Store, access: Access): Order;
}

function byHandle(term: Term, selection: Selection): Term {
  const { relation } = (term.extension ?? {}) as Partial<ByHandle>;
  return {
    ...term,
    extension: new ByHandle(
      term.extension?.label ?? `${term.view}(${term.component.name})`,
      relation,
      selection,
    ),
  };
}
