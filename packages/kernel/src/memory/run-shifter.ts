import type { Archetype, Shifter, TypedColumn } from '@ordo-ecs/archetype/internal';
import { type Exported, Portable } from '../wasm/portable.js';
import { HEAD_WORDS, RUN_WORDS, shiftRowsModule } from '../wasm/shift-rows.js';
import type { Slab } from './slab.js';

/** With shorter runs than this between changes, moving row by row is as fast. */
const ROWS_PER_CHANGE = 6;
const FEWEST_ROWS = 128;

const NONE = /* @__PURE__ */ new Int32Array(0);

/** Puts an archetype's rows back in order by moving whole runs of them, in WebAssembly. */
export class RunShifter implements Shifter {
  /** `null` where WebAssembly SIMD is absent or blocked. */
  private module: Portable | null | undefined = undefined;
  // These hold a slab only from `open` to the end of `shift`.
  private run: Exported | undefined = undefined;
  private words: Int32Array = NONE;
  private rowOf: Int32Array = NONE;
  private places: Int32Array = NONE;
  /** Where the function's argument and the arrivals start among the words. */
  private job = 0;
  private arrivals = 0;

  /** Returns whether it can do this archetype, and faster than the engine's own loops. */
  open(slab: Slab, archetype: Archetype, rowOf: Int32Array, slotMask: number): boolean {
    const { layout, count, end, sortedEnd } = archetype;
    const changes = end - count + (end - sortedEnd);
    // The search reads up to three handles past the end, which is safe if another column follows them.
    const isFit = !archetype.hasReferences && layout.length > 1 && slab.memory !== undefined;
    if (!isFit || sortedEnd < FEWEST_ROWS || changes * ROWS_PER_CHANGE > sortedEnd) return false;
    const address = slab.spare(4 * (HEAD_WORDS + 2 * layout.length + (1 + RUN_WORDS) * (changes + 1)));
    if (address === undefined || (this.run = this.instanceIn(slab.memory)) === undefined) return false;
    const words = (this.words = slab.words);
    let at = (this.job = address >>> 2) + HEAD_WORDS;
    words[this.job + 2] = slotMask;
    words[this.job + 3] = layout.length;
    for (let index = 0; index < layout.length; index++) {
      words[at++] = (layout[index].lane as TypedColumn).byteOffset;
      words[at++] = layout[index].width;
    }
    this.arrivals = at;
    this.rowOf = rowOf;
    return true;
  }

  merge(start: number, sortedEnd: number, slots: Int32Array, places: Int32Array, arrived: number): void {
    const words = this.words;
    words[this.job] = start;
    words[this.job + 1] = sortedEnd;
    words[this.job + 4] = arrived;
    for (let index = 0; index < arrived; index++) {
      slots[index] = this.rowOf[(words[this.arrivals + index] = slots[index])];
    }
    words[this.arrivals + arrived] = words[this.job + 2] + 1;
    this.places = places;
    // The engine then skips `shift`, as no sorted row moves.
    if (start >= sortedEnd) this.shift();
  }

  shift(): void {
    const words = this.words;
    this.run!(4 * this.job);
    for (let index = 0; index < words[this.job + 4]; index++)
      this.places[index] = words[this.arrivals + index];
    this.words = this.rowOf = this.places = NONE;
    this.run = undefined;
  }

  private instanceIn(memory: WebAssembly.Memory): Exported | undefined {
    try {
      if (this.module === undefined) this.module = new Portable(shiftRowsModule());
      return this.module?.in(memory);
    } catch {
      this.module = null;
      return undefined;
    }
  }
}
