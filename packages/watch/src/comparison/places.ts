import { resized } from '@ordo-ecs/archetype/internal';

/** A flat index takes 4 bytes a slot, which is allowed up to this many slots for each member. */
const FLAT_SLOTS = 8;

/**
 * Gives some slots a small number each, so that tables by place are as long as there are members, not slots.
 *
 * ```text
 * pageOf[slot >> 5]              where the slot's page starts. Page 0 is shared by all slots that have none
 * places[page + (slot & 31)]     the slot's place, or 0
 * ```
 */
export class Places {
  pageOf = new Int32Array(0);
  places = new Int32Array(32);
  /** Places below this have been handed out. */
  end = 1;
  /** Whether every page is there and in order, so that a place is `places[32 + slot]`. That saves a poll a third. */
  isFlat = false;
  private pagesEnd = 32;
  /** By page: how many of its slots have a place. */
  private counts = new Int32Array(1);
  private readonly freePlaces: number[] = [];
  private readonly freePages: number[] = [];

  /** Makes `of` good for this many slots. */
  cover(slots: number): void {
    if (slots > this.pageOf.length << 5) {
      this.pageOf = resized(this.pageOf, (slots >> 4) + 1);
      this.isFlat = false;
    }
    if (!this.isFlat && slots <= FLAT_SLOTS * this.end) this.flatten();
  }

  of(slot: number): number {
    return this.places[this.pageOf[slot >> 5] + (slot & 31)];
  }

  /** Gives a place to a slot that has none. */
  add(slot: number): number {
    const page = (this.pageOf[slot >> 5] ||= this.freePages.pop() ?? this.addPage());
    this.counts[page >> 5]++;
    return (this.places[page + (slot & 31)] = this.freePlaces.pop() ?? this.end++);
  }

  /** Takes a slot's place, if it has one. */
  remove(slot: number): void {
    if (this.of(slot) === 0) return;
    const page = this.pageOf[slot >> 5];
    this.freePlaces.push(this.of(slot));
    this.places[page + (slot & 31)] = 0;
    if (--this.counts[page >> 5] > 0 || this.isFlat) return;
    this.freePages.push(page);
    this.pageOf[slot >> 5] = 0;
  }

  private flatten(): void {
    const { pageOf, places, counts } = this;
    this.pagesEnd = (pageOf.length + 1) << 5;
    this.places = new Int32Array(this.pagesEnd);
    this.counts = new Int32Array(pageOf.length + 1);
    pageOf.forEach((page, word) => {
      this.places.set(places.subarray(page, page + 32), (word + 1) << 5);
      this.counts[word + 1] = counts[page >> 5];
      pageOf[word] = (word + 1) << 5;
    });
    this.freePages.length = 0;
    this.isFlat = true;
  }

  private addPage(): number {
    const page = this.pagesEnd;
    if (page === this.places.length) {
      this.places = resized(this.places, 2 * page);
      this.counts = resized(this.counts, page >> 4);
    }
    this.pagesEnd += 32;
    return page;
  }
}
