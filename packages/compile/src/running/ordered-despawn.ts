import type { Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Accepted } from './accepted.js';
import type { VisitOrder } from './visit-order.js';

/** Destroys what a transformer with an order has accepted, last first, which decides the handles of later entities. */
export class OrderedDespawn {
  private readonly store: Store;
  private readonly accepted: Accepted;
  private readonly order: VisitOrder;

  constructor(store: Store, accepted: Accepted, order: VisitOrder) {
    this.store = store;
    this.accepted = accepted;
    this.order = order;
  }

  /** Returns how many were accepted. */
  commit(): number {
    const { order } = this;
    order.start();
    this.accepted.addTo(order);
    order.sort();
    return this.store.change(this.destroy, this);
  }

  private destroy(): number {
    const { pool, lifecycle } = this.store;
    const { count, slots } = this.order;
    for (let index = count - 1; index >= 0; index--) {
      const entity = pool.handles[slots.data[index]] as Entity;
      // Otherwise it has died with its target.
      if (pool.slotOf(entity) === slots.data[index]) lifecycle.destroy(entity);
    }
    return count;
  }
}
