import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Follower, Store } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Guard } from '../locking/guard.js';
import { recordPrototype } from '../views/views.js';
import type { RefState } from './field-checks.js';

const PAGE_BITS = 10;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/**
 * The refs of one component. A ref's fields are its own accessors, so that a spread copies them, and such an object
 * is slow to make. So each entity's ref is kept, until the entity dies.
 */
export class RefCache implements Follower {
  private readonly store: Store;
  private readonly component: AnyComponent;
  private readonly prototype: object;
  private readonly properties: readonly PropertyDescriptor[];
  private readonly pages: ((object | undefined)[] | undefined)[];
  private readonly mark: number;
  private epoch: number;

  constructor(
    store: Store,
    guard: Guard,
    component: AnyComponent,
    properties: readonly PropertyDescriptor[],
  ) {
    this.store = store;
    this.component = component;
    this.properties = properties;
    this.pages = new Array((store.pool.capacity >> PAGE_BITS) + 1).fill(undefined);
    this.mark = store.lifecycle.marks.follow(this);
    this.epoch = store.epoch;
    this.prototype = Object.defineProperty(recordPrototype(component), '$isPoisoned', {
      get(this: RefState) {
        return guard.poisons(this.$entity, component);
      },
    });
  }

  /** The ref of a live entity. */
  get(entity: Entity): object {
    const { store } = this;
    const slot = entity & store.pool.slotMask;
    const page = this.epoch === store.epoch ? this.pages[slot >> PAGE_BITS] : undefined;
    return page?.[slot & PAGE_MASK] ?? this.make(entity, slot);
  }

  release(slot: number): void {
    const page = this.pages[slot >> PAGE_BITS];
    if (page !== undefined) page[slot & PAGE_MASK] = undefined;
  }

  forget(): void {
    this.pages.fill(undefined);
    this.epoch = this.store.epoch;
  }

  private make(entity: Entity, slot: number): object {
    const { store, properties } = this;
    if (this.epoch !== store.epoch) this.forget();
    const ref = Object.create(this.prototype);
    Object.defineProperty(ref, '$entity', { value: entity | 0 });
    Object.defineProperty(ref, '$epoch', { value: store.epoch });
    for (let index = 0; index < properties.length; index++) {
      Object.defineProperty(ref, this.component.fields[index].name, properties[index]);
    }
    store.lifecycle.marks.open()[slot] |= this.mark;
    const page = (this.pages[slot >> PAGE_BITS] ??= new Array(PAGE_MASK + 1).fill(undefined));
    return (page[slot & PAGE_MASK] = ref);
  }
}
