/** The place of the lowest bit that is set. */
export const lowestBit = (word: number) => 31 - Math.clz32(word & (-word | 0));

/**
 * Sorts distinct slots in linear time, without allocating: it sets a bit for each and reads them back.
 * A second level of bits marks the words in use, so a few slots in a large world cost little.
 */
export class SlotSorter {
  private readonly bits: Int32Array;
  private readonly usedWords: Int32Array;

  constructor(capacity: number) {
    this.bits = new Int32Array((capacity >> 5) + 1);
    this.usedWords = new Int32Array((capacity >> 10) + 1);
  }

  sort(slots: Int32Array, count: number): void {
    const { bits, usedWords } = this;
    let group = usedWords.length;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      bits[slot >> 5] |= 1 << slot;
      usedWords[slot >> 10] |= 1 << (slot >> 5);
      if (slot >> 10 < group) group = slot >> 10;
    }
    for (let length = 0; length < count; group++) {
      for (let words = usedWords[group]; words !== 0; words &= (words - 1) | 0) {
        const word = (group << 5) | lowestBit(words);
        for (let set = bits[word]; set !== 0; set &= (set - 1) | 0) {
          slots[length++] = (word << 5) | lowestBit(set);
        }
        bits[word] = 0;
      }
      usedWords[group] = 0;
    }
  }
}
