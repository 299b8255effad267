import type { SparseSet, Store } from '@ordo-ecs/archetype/internal';
import { isPlace, type Item } from '../ir/node.js';
import { type ProgramLayout, wordFor } from '../lowering/layout.js';
import { type Supply, wordIn } from './workspace.js';

/** Shows programs the sparse sets. A set's pages and bits are not in the slab, but they take only two bits a slot. */
export class SparseCopies implements Supply {
  private readonly sets: { readonly set: SparseSet; readonly parameter: number }[] = [];
  private readonly places: {
    readonly set: SparseSet;
    readonly item: Item;
    readonly word: number;
    address: number;
  }[] = [];

  constructor({ registry }: Store, layout: ProgramLayout) {
    for (const [item, parameter] of layout.sparse) {
      const set = registry.sparseSetOf((isPlace(item) ? item.owner : item).component)!;
      if (isPlace(item)) this.places.push({ set, item, word: wordFor(parameter), address: 0 });
      else this.sets.push({ set, parameter });
    }
  }

  bind(): void {
    for (const place of this.places) place.address = wordIn(place.set.table, place.item)! | 0;
  }

  measure(): number {
    const { sets } = this;
    let size = 0;
    for (let index = 0; index < sets.length; index++)
      size += sets[index].set.pageOf.length + 1 + sets[index].set.bits.length;
    return size;
  }

  lay(words: Int32Array, at: number): void {
    const { sets, places } = this;
    for (let index = 0; index < sets.length; index++) {
      const { set, parameter } = sets[index];
      words[wordFor(parameter)] = 4 * at;
      words[wordFor(parameter + 1)] = set.pageOf.length;
      words.set(set.pageOf, at);
      at += set.pageOf.length;
      words[at++] = 0;
      words[wordFor(parameter + 2)] = 4 * at;
      words.set(set.bits, at);
      at += set.bits.length;
    }
    for (let index = 0; index < places.length; index++) words[places[index].word] = places[index].address;
  }
}
