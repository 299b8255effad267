import type { TypedColumn } from '@ordo-ecs/archetype/internal';
import { type Slab, wasm } from '@ordo-ecs/kernel/internal';
import type { Sequence } from '../ir/node.js';
import { type ProgramLayout, wordFor } from '../lowering/layout.js';
import type { Supply } from './workspace.js';

/** Programs may read so many numbers past the end. */
const PADDING = 4;

class SequenceCopy {
  readonly sequence: Sequence;
  readonly parameter: number;
  readonly width: number;
  length = 0;
  /** The start of the array, which has at least `length` numbers. It is kept, as making it allocates. */
  view: TypedColumn = new Int32Array(0);
  /** The slab, in the same type. */
  target: TypedColumn | undefined = undefined;
  private array: TypedColumn | undefined = undefined;

  constructor(sequence: Sequence, parameter: number) {
    this.sequence = sequence;
    this.parameter = parameter;
    this.width = wasm.widthOf(sequence.storage);
  }

  /** In whole pairs of words, so that the next copy is aligned. */
  get words(): number {
    return 2 * Math.ceil(((this.view.length + PADDING) * this.width) / 8);
  }

  look(): void {
    const length = (this.length = this.sequence.length());
    const array = this.sequence.array();
    if (array === this.array && length <= this.view.length && this.view.length <= 2 * length + 64) return;
    this.array = array;
    this.view = array.subarray(0, length + (length >> 3) + 64);
  }
}

/** Copies the typed arrays that programs read, and those of spatial indexes, into the slab. */
export class SequenceCopies implements Supply {
  private readonly copies: readonly SequenceCopy[];
  private slab: Slab | undefined = undefined;

  constructor({ sequences }: ProgramLayout) {
    this.copies = [...sequences].map(([sequence, parameter]) => new SequenceCopy(sequence, parameter));
  }

  bind(slab: Slab | undefined): void {
    if (slab !== this.slab) for (const copy of this.copies) copy.target = undefined;
    this.slab = slab;
  }

  measure(): number {
    let size = 0;
    for (let index = 0; index < this.copies.length; index++) {
      this.copies[index].look();
      size += this.copies[index].words;
    }
    return size;
  }

  lay(words: Int32Array, at: number): void {
    for (let index = 0; index < this.copies.length; index++) {
      const copy = this.copies[index];
      copy.target ??= new (copy.view.constructor as Int32ArrayConstructor)(this.slab!.buffer);
      if (copy.length > 0) copy.target.set(copy.view, (4 * at) / copy.width);
      words[wordFor(copy.parameter)] = at << 2;
      words[wordFor(copy.parameter + 1)] = copy.length;
      at += copy.words;
    }
  }
}
