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

  /** Returns the follower's bit. */
  follow(follower: Follower): number {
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

/** One follower's bit, for state with a layout of its own. The only method that adds to that state sets it. */
export class Mark {
  /** It is 0 until the follower has joined. */
  bit = 0;
  private readonly marks: SlotMarks;
  private readonly follower: Follower;

  constructor(marks: SlotMarks, follower: Follower) {
    this.marks = marks;
    this.follower = follower;
  }

  /** Followers hear of a death in the order in which they joined, which is by default that of their first slots. */
  join(): this {
    this.marks.open();
    this.bit ||= this.marks.follow(this.follower);
    return this;
  }

  set(slot: number): void {
    if (this.bit === 0) this.join();
    this.marks.data![slot] |= this.bit;
  }
}

/** State by slot that marks its own slots. An entry goes when its entity dies, unless another follower takes over. */
export class SlotMap<V> extends Map<number, V> {
  private readonly mark: Mark;

  constructor(marks: SlotMarks, follower?: Follower) {
    super();
    this.mark = new Mark(marks, follower ?? { release: (slot) => this.delete(slot) });
  }

  override set(slot: number, value: V): this {
    this.mark.set(slot);
    return super.set(slot, value);
  }
}
