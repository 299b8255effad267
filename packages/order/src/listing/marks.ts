import { IntBuffer } from '@ordo-ecs/archetype/internal';
import type { Archetype } from '@ordo-ecs/archetype/internal';
import type { Matcher } from '@ordo-ecs/query/internal';

/** The matches of a loop, as a bit for each slot. */
export class Marks {
  /** It gives them in the usual order. */
  readonly matcher: Matcher;
  readonly bits = new IntBuffer();
  /** How many words of `bits` are in use. */
  words = 0;
  count = 0;
  /** The archetype that has the most, if there are any. */
  largest: Archetype | undefined = undefined;

  private readonly handles = new IntBuffer();
  private isListed = false;

  constructor(matcher: Matcher) {
    this.matcher = matcher;
  }

  update(): void {
    const { matcher } = this;
    const { used, slotMask } = matcher.store.pool;
    const bits = this.bits.reserve((this.words = (used + 31) >> 5)).fill(0);
    const archetypes = matcher.open();
    let most = 0;
    this.count = 0;
    this.isListed = false;
    for (let at = 0; at < archetypes.length; at++) {
      if (!matcher.select(archetypes[at], false)) continue;
      const count = mark(matcher.entities, matcher.start, matcher.end, slotMask, bits);
      this.count += count;
      if (count > most) this.largest = archetypes[at];
      most = Math.max(most, count);
    }
  }

  /** Their handles, in slot order. */
  list(): Int32Array {
    const out = this.handles.reserve(this.count);
    if (this.isListed) return out;
    const { handles } = this.matcher.store.pool;
    const { data } = this.bits;
    for (let word = 0, length = 0; word < this.words; word++) {
      for (let bits = data[word]; bits !== 0; bits &= bits - 1)
        out[length++] = handles[(word << 5) | (31 - Math.clz32(bits & -bits))];
    }
    this.isListed = true;
    return out;
  }

  forget(): void {
    this.matcher.forget();
    this.bits.release();
    this.handles.release();
    this.largest = undefined;
  }
}

function mark(entities: Int32Array, start: number, end: number, slotMask: number, bits: Int32Array): number {
  let holes = 0;
  for (let at = start; at < end; at++) {
    const slot = entities[at] & slotMask;
    if (slot === entities[at]) holes++;
    else bits[slot >> 5] |= 1 << slot;
  }
  return end - start - holes;
}
