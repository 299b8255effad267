// Templates, so that in each copy the deferred function is a constant that V8 inlines, and no number is boxed.
import { type Copy, template } from '@ordo-ecs/codegen';
import type { Queue } from '../deferring/queue.js';
import type { RecordedArgument, Site } from '../ir/site.js';
import { RECORD } from '../lowering/records.js';

/** Uses one row of the record whose numbers start at a word. */
type RecordReader = (at: number, lane: number) => unknown;

/** Makes the calls of some rows, in turn. A row is the word at which its first record starts, plus its lane. */
export type Replay = (length: number, rows: Int32Array | undefined, count: number, queue: Queue) => void;

// prettier-ignore
const bindArgument = /* @__PURE__ */ template(function (
  { number, isInteger, which, others }: RecordedArgument, words: Int32Array, floats: Float64Array,
): RecordReader {
  return (at, lane) => {
    const index = which < 0 ? (number < 0 ? 0 : -1) : words[at + 8 * which + lane];
    if (index >= 0) return others[index];
    return isInteger ? words[at + 8 * number + lane] : floats[(at >> 1) + 4 * number + lane];
  };
});

// prettier-ignore
const bindSite = /* @__PURE__ */ template(function (target: Site['target'], readers: readonly RecordReader[]): RecordReader {
  const [a, b, c, d, e, f] = readers;
  // One for each number of arguments, as V8 would not inline a function that had them all.
  switch (readers.length) {
    case 0: return () => target();
    case 1: return (at, n) => target(a(at, n));
    case 2: return (at, n) => target(a(at, n), b(at, n));
    case 3: return (at, n) => target(a(at, n), b(at, n), c(at, n));
    case 4: return (at, n) => target(a(at, n), b(at, n), c(at, n), d(at, n));
    case 5: return (at, n) => target(a(at, n), b(at, n), c(at, n), d(at, n), e(at, n));
    case 6: return (at, n) => target(a(at, n), b(at, n), c(at, n), d(at, n), e(at, n), f(at, n));
    default: return (at, n) => target(...readers.map((read) => read(at, n)));
  }
});

// prettier-ignore
const bindReplay = /* @__PURE__ */ template(function (
  sites: readonly RecordReader[], size: number, layout: typeof RECORD, words: Int32Array,
): Replay {
  const { position, site, rows: bits, numbers: head } = layout;
  const [first, second, third] = sites;
  const hasOne = sites.length === 1;
  return (length, rows, count, queue) => {
    // Without a list of rows, it takes all four of each run of records that have one position.
    for (let index = 0, end = 0; rows === undefined ? end < length : index < count; index = (index + 1) | 0) {
      const start = (rows === undefined ? end : rows[index]) & 0x1ffffffc;
      let lanes = words[start + bits];
      for (end = start + size; end < length && words[end + position] === words[start + position]; end += size)
        lanes |= words[end + bits];
      if (rows !== undefined) lanes = 1 << (rows[index] & 3);
      const isAlone = end === start + size;
      for (; lanes !== 0; lanes &= (lanes - 1) | 0) {
        // The lowest of four bits, from a table of sixteen pairs of bits.
        const lane = (0x12131210 >> (lanes << 1)) & 3;
        let record = start;
        do {
          if (!isAlone && ((words[record + bits] >> lane) & 1) === 0) continue;
          const which = hasOne ? 0 : words[record + site];
          const at = record + head;
          try {
            if (which === 0) first(at, lane);
            else if (which === 1) second(at, lane);
            else if (which === 2) third(at, lane);
            else sites[which](at, lane);
          } catch (error) {
            queue.note(error);
          }
        } while (!isAlone && (record += size) < end);
      }
    }
  };
});

/** For records of `size` words. The array is a constant of the copy too, so reading it needs no checks after a call. */
export function makeReplay(copy: Copy, sites: readonly Site[], size: number, words: Int32Array): Replay {
  const floats = new Float64Array(words.buffer);
  const callerOf = ({ target, passed }: Site) =>
    copy(bindSite)(
      target,
      passed.map((each) => copy(bindArgument)(each, words, floats)),
    );
  return copy(bindReplay)(sites.map(callerOf), size, RECORD, words);
}
