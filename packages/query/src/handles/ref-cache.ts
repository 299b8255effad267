import { Mark } from '@ordo-ecs/archetype/internal';
import type { Follower, RefState, Store } from '@ordo-ecs/archetype/internal';

const PAGE_BITS = 10;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

type Page = (RefState | undefined)[];

const newPage = (): Page => new Array(PAGE_MASK + 1).fill(undefined);

/**
 * The refs of one component, by slot. A ref's fields are its own accessors, so that a spread copies them, and such an
 * object is slow to make. So each entity's ref is kept until the entity dies or the world is restored, and a ref is
 * alive for as long as it is kept here.
 */
export class RefCache implements Follower {
  /** For every slot that a number can name, so that a look-up needs no other check. */
  private readonly pages: Page[];
  /** Stands for every page that has no ref. */
  private readonly blank = newPage();
  private readonly slotMask: number;
  private readonly mark: Mark;
  private readonly store: Store;

  constructor(store: Store) {
    this.mark = new Mark(store.lifecycle.marks, this);
    this.store = store;
    this.slotMask = store.pool.slotMask;
    this.pages = Array.from({ length: (this.slotMask >> PAGE_BITS) + 1 }, () => this.blank);
  }

  at(slot: number): RefState | undefined {
    return this.pages[slot >> PAGE_BITS][slot & PAGE_MASK];
  }

  isAlive(ref: RefState): boolean {
    return this.at(ref.$entity & this.slotMask) === ref;
  }

  keep(ref: RefState): RefState {
    const { pages } = this;
    const slot = ref.$entity & this.slotMask;
    if (this.mark.bit === 0) this.store.epochListeners.push(() => pages.fill(this.blank));
    this.mark.set(slot);
    if (pages[slot >> PAGE_BITS] === this.blank) pages[slot >> PAGE_BITS] = newPage();
    return (pages[slot >> PAGE_BITS][slot & PAGE_MASK] = ref);
  }

  release(slot: number): void {
    this.pages[slot >> PAGE_BITS][slot & PAGE_MASK] = undefined;
  }

  /** Lets go of the pages that have emptied. */
  compact(): void {
    const { pages, blank } = this;
    pages.forEach((page, index) => {
      if (page !== blank && !page.some(Boolean)) pages[index] = blank;
    });
  }
}
