import { add, and, anyTrue, below, bitsOf, type Code, copyBytes, get, I32, i32, increase } from './code.js';
import { isZero, lessThan, load, loadVector, multiply, repeatWhile, set, simd, splat } from './code.js';
import { store, subtract, times, trailingZeros, V128, when } from './code.js';
import { encodeModule } from './module.js';

/*
 * A function that closes the holes among sorted rows, and opens a gap for each arrival. Its argument is the address of
 *
 *   | first row | sorted end | slot mask | columns | arrivals | address, width | … | slot | … | above all | runs …
 *
 * where the first column holds the handles. Each arrival's slot is replaced by its new row.
 */
export const HEAD_WORDS = 5;
export const RUN_WORDS = 3;

// The i32 locals. The one vector is last.
const JOB = 0;
const FROM = 1;
const TO = 2;
const END = 3;
const HANDLES = 4;
const COLUMN = 5;
const COLUMNS_END = 6;
const ARRIVAL = 7;
const RUNS = 8;
const RUN = 9;
const START = 10;
const LENGTH = 11;
const WIDTH = 12;
const MASK = 13;
const BLOCKED = 14;

const wordAt = (base: Code, index: Code): Code => add(base, times(index, 4));
const isBefore = (a: number, b: number): Code => below(get(a), get(b));

/** Moves `LENGTH` rows from `START` to `TO`. Going through all the columns for one run keeps branches predictable. */
function moveRun(): Code {
  const at = (row: number) => add(load(get(COLUMN), 0), multiply(get(row), get(WIDTH)));
  return [
    set(COLUMN, add(get(JOB), i32(4 * HEAD_WORDS))),
    repeatWhile(isBefore(COLUMN, COLUMNS_END), [
      set(WIDTH, load(get(COLUMN), 4)),
      copyBytes(at(TO), at(START), multiply(get(LENGTH), get(WIDTH))),
      increase(COLUMN, 8),
    ]),
  ];
}

/** Advances `FROM` to the next hole, or to the first row that comes after the next arrival. */
function findChange(): Code {
  const handles = loadVector(wordAt(get(HANDLES), get(FROM)), 0);
  const isHole = [handles, splat(get(MASK)), simd(0x3e)];
  const isAfter = [handles, splat(get(MASK)), simd(0x4e), splat(load(get(ARRIVAL), 0)), simd(0x3f)];
  const look = set(BLOCKED, [isHole, isAfter, simd(0x50)]);
  const isClear = isZero(anyTrue([get(BLOCKED)]));
  const firstBlocked = trailingZeros(bitsOf(get(BLOCKED)));
  return [
    repeatWhile([look, and(isClear, lessThan(add(get(FROM), i32(4)), get(END)))], increase(FROM, 4)),
    set(FROM, add(get(FROM), firstBlocked)),
    when(lessThan(get(END), get(FROM)), set(FROM, get(END))),
  ];
}

export function shiftRowsModule(): Uint8Array<ArrayBuffer> {
  const placeArrival = [store(get(ARRIVAL), 0, get(TO)), increase(TO, 1), increase(ARRIVAL, 4)];
  const slot = and(load(wordAt(get(HANDLES), get(FROM)), 0), get(MASK));
  const run = [START, TO, LENGTH];
  const locals = [...Array<number>(BLOCKED - 1).fill(I32), V128];
  const body = [
    [FROM, END, MASK].map((local, index) => set(local, load(get(JOB), 4 * index))),
    set(TO, get(FROM)),
    set(HANDLES, load(get(JOB), 4 * HEAD_WORDS)),
    set(COLUMNS_END, wordAt(get(JOB), add(i32(HEAD_WORDS), multiply(load(get(JOB), 12), i32(2))))),
    set(ARRIVAL, get(COLUMNS_END)),
    set(RUNS, wordAt(get(ARRIVAL), add(load(get(JOB), 16), i32(1)))),
    set(RUN, get(RUNS)),
    // Runs that go down are moved lowest first, as they are found. Those that go up wait, and are moved highest first.
    repeatWhile(lessThan(get(FROM), get(END)), [
      set(START, get(FROM)),
      findChange(),
      set(LENGTH, subtract(get(FROM), get(START))),
      when(get(LENGTH), [
        when(lessThan(get(TO), get(START)), moveRun()),
        when(lessThan(get(START), get(TO)), [
          run.map((local, index) => store(get(RUN), 4 * index, get(local))),
          increase(RUN, 4 * RUN_WORDS),
        ]),
        set(TO, add(get(TO), get(LENGTH))),
      ]),
      when(
        lessThan(get(FROM), get(END)),
        when(lessThan(slot, load(get(ARRIVAL), 0)), increase(FROM, 1), placeArrival),
      ),
    ]),
    repeatWhile(lessThan(load(get(ARRIVAL), 0), add(get(MASK), i32(1))), placeArrival),
    repeatWhile(isBefore(RUNS, RUN), [
      increase(RUN, -4 * RUN_WORDS),
      run.map((local, index) => set(local, load(get(RUN), 4 * index))),
      moveRun(),
    ]),
    i32(0),
  ];
  return encodeModule({ arity: 1, locals, body, imports: [] });
}
