import type { TypedColumn } from '@ordo-ecs/archetype/internal';

/** Rounds up by less than a quarter, to one of few lengths, so that a changing count needs few views. */
function roundUp(length: number): number {
  const step = 1 << Math.max(4, 29 - Math.clz32(length));
  return (length + step - 1) & -step;
}

/** Views of the start of an array. A block copy needs one, and making one allocates. */
class Prefixes {
  readonly array: TypedColumn;
  private readonly views = new Map<number, TypedColumn>();
  private latest: TypedColumn;

  constructor(array: TypedColumn) {
    this.array = this.latest = array;
  }

  of(length: number): TypedColumn {
    if (this.latest.length === length) return this.latest;
    let view = this.views.get(length);
    if (view === undefined) this.views.set(length, (view = this.array.subarray(0, length)));
    return (this.latest = view);
  }
}

/** A copy of the start of a typed array. It may take a few elements more than it is asked to. */
export class Mirror {
  private live: Prefixes;
  private copy: Prefixes;
  private length = 0;

  constructor(live: TypedColumn) {
    this.live = new Prefixes(live);
    this.copy = new Prefixes(live.slice(0, 0));
  }

  /** Does all the allocation that `capture` needs, and keeps the last capture. */
  prepare(live: TypedColumn, count: number): void {
    if (live !== this.live.array) this.live = new Prefixes(live);
    const length = Math.min(roundUp(count), live.length);
    if (length <= this.copy.array.length) return;
    const larger = live.slice(0, Math.max(length, 2 * this.copy.array.length));
    larger.set(this.copy.array);
    this.copy = new Prefixes(larger);
  }

  capture(count: number): void {
    this.length = Math.min(roundUp(count), this.live.array.length);
    this.copy.array.set(this.live.of(this.length));
  }

  /** `live` may be another array than the one that was captured, of at least the captured count. */
  restore(live: TypedColumn): void {
    if (live !== this.live.array) this.live = new Prefixes(live);
    live.set(this.copy.of(Math.min(this.length, live.length)));
  }
}
