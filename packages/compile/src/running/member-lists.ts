import type { Node, Sequence } from '../ir/node.js';
import { AREA_LISTS, type ProgramLayout, PACKING_BYTES, PARAMETER, wordFor } from '../lowering/layout.js';
import { areaOf } from './sweep.js';
import type { Supply } from './workspace.js';

const PACKING_WORDS = PACKING_BYTES / 4;

function makePackings(): Int32Array {
  const table = new Int32Array(16 * PACKING_WORDS + 4);
  // What each of four bits adds to the offset of their row in this table.
  table.set(
    [1, 2, 4, 8].map((bit) => bit * PACKING_BYTES),
    16 * PACKING_WORDS,
  );
  for (let bits = 0; bits < 16; bits++) {
    const places = [0, 1, 2, 3].filter((place) => (bits >> place) & 1);
    table.set(places, bits * PACKING_WORDS);
    table[bits * PACKING_WORDS + 4] = 4 * places.length;
  }
  return table;
}

/** A list may be written four past its end. Lists that were a power of two apart would compete for cache lines. */
const listWords = (members: Sequence) => ((members.length() + 4 + 1023) & ~1023) + 144;

/** Room for the lists that searches make: four for each on each thread, any of which may have every member. */
export class SearchLists implements Supply {
  private readonly packings = makePackings();
  private readonly searches: readonly { readonly members: Sequence; readonly parameter: number }[];

  constructor({ searches }: ProgramLayout) {
    this.searches = [...searches].map(([search, parameter]) => ({
      members: (search as Node & { op: 'search' }).data.grid.coordinates[0],
      parameter,
    }));
  }

  measure(areas: number): number {
    let size = 0;
    for (let index = 0; index < this.searches.length; index++)
      size += 4 * listWords(this.searches[index].members);
    return this.packings.length + areas * size;
  }

  lay(words: Int32Array, at: number, areas: number): void {
    words.set(this.packings, at);
    words[wordFor(PARAMETER.packing)] = at << 2;
    let offset = 0;
    for (let index = 0; index < this.searches.length; index++) {
      const { members, parameter } = this.searches[index];
      words[wordFor(parameter)] = offset << 2;
      words[wordFor(parameter + 1)] = listWords(members) << 2;
      offset += 4 * listWords(members);
    }
    for (let thread = 0; thread < areas; thread++)
      words[(areaOf(thread) >> 2) + AREA_LISTS] = (at + this.packings.length + thread * offset) << 2;
  }
}
