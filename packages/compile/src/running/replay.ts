// Templates, so that in each copy the deferred function is a constant that V8 inlines, and no number is boxed.
import { type Copy, template } from '@ordo-ecs/codegen';
import type { Queue } from '../deferring/queue.js';
import type { Site } from '../ir/site.js';
import { RECORD } from '../lowering/records.js';

/** Uses the numbers of one row of a record, which are four apart from `at` on. */
type RecordReader = (numbers: Float64Array, at: number) => unknown;

/** Makes the calls of some rows, in turn. A row is the word at which its first record starts, plus its lane. */
export type Replay = (
  words: Int32Array,
  numbers: Float64Array,
  length: number,
  rows: Int32Array | undefined,
  count: number,
  queue: Queue,
) => void;

// prettier-ignore
const bindArgument = /* @__PURE__ */ template(function (number: number, which: number, others: readonly unknown[]): RecordReader {
  if (which < 0) return number < 0 ? () => others[0] : (numbers, at) => numbers[at + 4 * number];
  return (numbers, at) => {
    const index = numbers[at + 4 * which] | 0;
    return index < 0 ? numbers[at + 4 * number] : others[index];
  };
});

// prettier-ignore
const bindSite = /* @__PURE__ */ template(function (target: Site['target'], readers: readonly RecordReader[]): RecordReader {
  const [a, b, c, d, e, f] = readers;
  const arity = readers.length;
  if (arity > 6) return (numbers, at) => target(...readers.map((read) => read(numbers, at)));
  return (n, at) =>
    arity === 0 ? target() :
    arity === 1 ? target(a(n, at)) :
    arity === 2 ? target(a(n, at), b(n, at)) :
    arity === 3 ? target(a(n, at), b(n, at), c(n, at)) :
    arity === 4 ? target(a(n, at), b(n, at), c(n, at), d(n, at)) :
    arity === 5 ? target(a(n, at), b(n, at), c(n, at), d(n, at), e(n, at)) :
    target(a(n, at), b(n, at), c(n, at), d(n, at), e(n, at), f(n, at));
});

// prettier-ignore
const bindReplay = /* @__PURE__ */ template(function (sites: readonly RecordReader[], size: number, layout: typeof RECORD): Replay {
  const { position, site, rows: bits, numbers: head } = layout;
  const [first, second] = sites;
  const hasOne = sites.length === 1;
  return (words, numbers, length, rows, count, queue) => {
    // Without a list of rows, it takes all four of each run of records that have one position.
    for (let index = 0, end = 0; rows === undefined ? end < length : index < count; index++) {
      const start = rows === undefined ? end : rows[index] & ~3;
      let lanes = words[start + bits];
      for (end = start + size; end < length && words[end + position] === words[start + position]; end += size)
        lanes |= words[end + bits];
      if (rows !== undefined) lanes = 1 << (rows[index] & 3);
      for (; lanes !== 0; lanes &= lanes - 1) {
        const lane = 31 - Math.clz32(lanes & -lanes);
        for (let record = start; record < end; record += size) {
          if (((words[record + bits] >> lane) & 1) === 0) continue;
          const which = hasOne ? 0 : words[record + site];
          const at = ((record + head) >> 1) + lane;
          try {
            if (which === 0) first(numbers, at);
            else if (which === 1) second(numbers, at);
            else sites[which](numbers, at);
          } catch (error) {
            queue.note(error);
          }
        }
      }
    }
  };
});

/** For records of so many words. */
export function makeReplay(copy: Copy, sites: readonly Site[], size: number): Replay {
  const callerOf = ({ target, passed }: Site) =>
    copy(bindSite)(
      target,
      passed.map(({ number, which, others }) => copy(bindArgument)(number, which, others)),
    );
  return copy(bindReplay)(sites.map(callerOf), size, RECORD);
}
