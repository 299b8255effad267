import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import { type Entity, NULL_ENTITY } from '@ordo-ecs/entity';
import type { Access } from '@ordo-ecs/query/internal';
import type { Place } from '../ir/node.js';
import type { Accepted } from './accepted.js';
import type { VisitOrder } from './visit-order.js';

/** A term that adds a relation. */
interface Linking {
  readonly relation: AnyComponent;
  /** Whether an entity that has a link keeps it. */
  readonly keeps: boolean;
}

export function linkingsOf({ registry }: Store, { terms }: Access): Linking[] {
  return terms
    .filter(({ kind }) => kind === 'insert' || kind === 'ensure')
    .filter(({ component }) => registry.sparseSetOf(component)?.rules)
    .map(({ kind, component }) => ({ relation: component, keeps: kind === 'ensure' }));
}

/**
 * Puts the links that a transformer adds to their relations' rules, in the order of `where`, which is also that of
 * siblings. Whether one is refused depends on those before it, so that is known only after the run.
 */
export class NewLinks {
  private readonly store: Store;
  private readonly accepted: Accepted;
  private readonly order: VisitOrder;
  private readonly terms: readonly (Linking & { readonly target: Place | undefined })[];

  constructor(store: Store, terms: readonly Linking[], accepted: Accepted, order: VisitOrder) {
    this.store = store;
    this.accepted = accepted;
    this.order = order;
    this.terms = terms.map((term) => ({
      ...term,
      target: accepted.values
        .placesOf(term.relation)
        .find(({ field }) => term.relation.fields[field].required),
    }));
  }

  /** Accepts all the links, or none if any would be refused. */
  accept(): boolean {
    const { terms, order } = this;
    order.start();
    this.accepted.addTo(order);
    order.sort();
    let index = 0;
    while (index < terms.length && this.acceptAll(terms[index])) index++;
    if (index < terms.length) this.forget();
    return index === terms.length;
  }

  forget(): void {
    for (const { relation } of this.terms) this.store.registry.sparseSetOf(relation)!.rules!.forgetAccepted();
  }

  private acceptAll({ relation, keeps, target }: NewLinks['terms'][number]): boolean {
    const { count, slots, items: positions } = this.order;
    const { values } = this.accepted;
    const { handles } = this.store.pool;
    const set = this.store.registry.sparseSetOf(relation)!;
    for (let index = 0; index < count; index++) {
      const slot = slots.data[index];
      if (keeps && set.has(slot)) continue;
      const given = target === undefined ? NULL_ENTITY : values.at(target, positions.data[index]);
      if (!set.rules!.tryAccept(handles[slot] as Entity, given as Entity)) return false;
    }
    return true;
  }
}
