import { IntBuffer } from '@ordo-ecs/archetype/internal';
import type { Picks } from '@ordo-ecs/query/internal';

/** The matches of one archetype in one pass, and those of them that have been accepted. */
export class PickList implements Picks {
  /** The matches are `entities[start..end)`: the source's own column, or a list of handles. */
  entities: Int32Array = new Int32Array(0);
  start = 0;
  end = 0;
  base = 0;
  /** Indices into `entities`, ascending. */
  picked = new Int32Array(0);
  pickedCount = 0;
  /** Whether the first `pickedCount` matches are accepted, and have not been written to `picked`. */
  private isPrefix = false;
  private readonly buffer = new IntBuffer();

  get size(): number {
    return this.end - this.start;
  }

  reset(entities: Int32Array, start: number, end: number): void {
    this.entities = entities;
    this.start = start;
    this.end = end;
    this.pickedCount = this.base = 0;
    this.isPrefix = false;
  }

  /** Readies `picked` for indices to be added. */
  expect(): void {
    this.picked = this.buffer.reserve(this.size);
  }

  /** Accepts the first `count` matches, and no others. */
  acceptFirst(count: number): void {
    this.pickedCount = count;
    this.isPrefix = true;
  }

  /** The accepted indices. */
  list(): Int32Array {
    if (!this.isPrefix) return this.picked;
    this.expect();
    for (let index = 0; index < this.pickedCount; index++) this.picked[index] = this.start + index;
    this.isPrefix = false;
    return this.picked;
  }
}
