/** State that is kept by slot, and must hear when the slot's entity dies. */
export interface Follower {
  /** Called before a marked slot is freed. Marks are shared and stay set, so it may hold nothing for the slot. */
  release(slot: number): void;
}

const MARK_BITS = 16;

/**
 * Which followers may hold something for each slot. A follower sets its bit in the slot's mark, so destroying an
 * entity that none knows costs one test, however many there are. A world without followers has no marks.
 */
export class SlotMarks {
  /** By slot, once there is a follower. */
  data: Uint16Array | undefined = undefined;
  private readonly followers: Follower[] = [];
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  open(): Uint16Array {
    return (this.data ??= new Uint16Array(this.capacity));
  }

  /** Returns the bit that the follower sets in the mark of each slot that it holds something for. */
  follow(follower: Follower): number {
    this.open();
    return 1 << ((this.followers.push(follower) - 1) % MARK_BITS);
  }

  /** Tells the followers of a slot, whose mark is not 0, that its entity is about to go. */
  release(slot: number): void {
    const { followers } = this;
    const data = this.data!;
    for (let bits = data[slot]; bits !== 0; bits &= bits - 1) {
      for (let index = 31 - Math.clz32(bits & -bits); index < followers.length; index += MARK_BITS) {
        followers[index].release(slot);
      }
    }
    data[slot] = 0;
  }
}
