import { resized } from '@ordo-ecs/archetype/internal';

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
  count = 0;
  /** Whether each place is its slot plus 1, so that a comparison need not look it up (`poll_10k`). */
  isFlat = false;
  /** Places below this have been handed out. */
  end = 1;
  private pagesEnd = 32;
  /** By page: how many of its slots have a place. */
  private counts = new Int32Array(1);
  private readonly freePlaces: number[] = [];
  private readonly freePages: number[] = [];

  /** Makes `of` good for this many slots. */
  cover(slots: number): void {
    if (slots > this.pageOf.length << 5) this.pageOf = resized(this.pageOf, (slots >> 4) + 1);
  }

  of(slot: number): number {
    return this.places[this.pageOf[slot >> 5] + (slot & 31)];
  }

  /** Gives a place to a slot that has none. */
  add(slot: number): number {
    const page = (this.pageOf[slot >> 5] ||= this.freePages.pop() ?? this.addPage());
    this.counts[page >> 5]++;
    const place = this.isFlat ? slot + 1 : (this.freePlaces.pop() ?? this.end);
    this.end = Math.max(this.end, place + 1);
    this.count++;
    return (this.places[page + (slot & 31)] = place);
  }

  /** Takes a slot's place, if it has one. */
  remove(slot: number): void {
    if (this.of(slot) === 0) return;
    const page = this.pageOf[slot >> 5];
    if (!this.isFlat) this.freePlaces.push(this.of(slot));
    this.count--;
    this.places[page + (slot & 31)] = 0;
    if (--this.counts[page >> 5] > 0) return;
    this.freePages.push(page);
    this.pageOf[slot >> 5] = 0;
  }

  /** `slots` are all that have a place. */
  flatten(slots: Int32Array): void {
    for (const slot of slots) this.remove(slot);
    this.freePlaces.length = 0;
    this.isFlat = true;
    for (const slot of slots) this.add(slot);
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
