// The compiled form of the spatial package's listing. It takes the four rows in turn, and four candidates at a time.
import {
  AREA,
  loadLanes,
  type Builder,
  CALL_OPERANDS,
  type Instruction,
  vector,
  wasm,
} from '@ordo-ecs/kernel/internal';
import { isInt32 } from '../ir/facts.js';
import { type Node, SEARCH_INTEGERS, type Sequence } from '../ir/node.js';
import { addressOf, AREA_LISTS, type ProgramLayout, PACKING_BYTES, PARAMETER } from './layout.js';
import type { Program } from './program.js';

type Code = wasm.Code;
type ListedSearch = Node & { op: 'search' };

/** The operands that are the span. */
const SPAN = 4;

// prettier-ignore
const WORDS = ['lane', 'list', 'out', 'plane', 'planesLeft', 'strip', 'stripsLeft', 'first', 'last', 'member', 'end', 'packing', 'written'] as const;

const parameter = (index: number): Code => wasm.load(addressOf(index));

/** Where one row's list starts. A search has two parameters: the offset of its lists, and the bytes that each takes. */
function listAt(layout: ProgramLayout, search: Node, lane: Code): Code {
  const first = layout.searches.get(search)!;
  const lists = wasm.add(wasm.load(wasm.get(AREA), 4 * AREA_LISTS), parameter(first));
  return wasm.add(lists, wasm.multiply(lane, parameter(first + 1)));
}

/** The addresses of the four rows' lists. */
export function listOf(build: Builder, layout: ProgramLayout, search: Node): Instruction {
  return build.add('lists', 'word', [], () =>
    [0, 1, 2, 3].map((lane) => listAt(layout, search, wasm.i32(lane))),
  );
}

/** Whether two members, whose coordinates `axes` loads, are in the shape that `numbers` describe. */
function isInside(
  shape: 'ball' | 'box',
  axes: readonly Code[],
  numbers: readonly Code[],
  spare: number,
): Code {
  if (shape === 'box') {
    const tests = axes.flatMap((axis, index) => [
      vector('ge', 'f64', axis, numbers[index]),
      vector('le', 'f64', axis, numbers[axes.length + index]),
    ]);
    return tests.reduce((a, b) => vector('and', 'f64', a, b));
  }
  const squares = axes.map((axis, index): Code => [
    wasm.set(spare, vector('sub', 'f64', axis, numbers[index])),
    vector('mul', 'f64', wasm.get(spare), wasm.get(spare)),
  ]);
  return vector(
    'le',
    'f64',
    squares.reduce((a, b) => vector('add', 'f64', a, b)),
    numbers[axes.length],
  );
}

/** Lists the members that a search finds for each row where `wanted` holds, and gives their counts. */
export function listMembers(
  to: Program,
  layout: ProgramLayout,
  search: ListedSearch,
  wanted: Instruction,
): Instruction {
  const { add, and, get, i32, set, subtract, times } = wasm;
  const { grid, shape } = search.data;
  const shapeEnd = search.operands.length - search.data.sieves.length;
  const sieves = search.data.sieves
    .map((sieve, index) => ({ ...sieve, value: search.operands[shapeEnd + index] }))
    .filter(({ value }) => to.facts.hold(isInt32, value));
  const operands = [
    ...search.operands
      .slice(0, shapeEnd)
      .map((operand, index) => to.as(index < SEARCH_INTEGERS ? 'i32' : 'f64', operand)),
    ...sieves.map(({ value }) => to.as('i32', value)),
  ];
  operands[SPAN - 1] = to.build.op('and', operands[SPAN - 1], wanted);
  const sequence = (each: Sequence) => parameter(layout.sequences.get(each)!);

  const encode: Instruction['encode'] = (lanes, { scratch }) => {
    const local = Object.fromEntries(WORDS.map((name, index) => [name, scratch + index])) as Record<
      (typeof WORDS)[number],
      number
    >;
    const hoisted = [
      ...lanes.slice(SPAN, SEARCH_INTEGERS).map(({ parts }) => wasm.extractLane(parts[0], 0)),
      ...[parameter(PARAMETER.packing), sequence(grid.starts), ...grid.coordinates.map(sequence)],
    ];
    const [strideY, strideZ, size, packings, starts, ...columns] = hoisted.map((_, index) =>
      get(scratch + WORDS.length + index),
    );
    const weights = scratch + WORDS.length + hoisted.length;
    const spare = weights + 1;
    const numbers = lanes.slice(SEARCH_INTEGERS).map((_, index) => get(spare + 1 + index));

    // The operands go through the area, so that one copy of the code serves the four rows.
    const passed = [...lanes.slice(0, SPAN), ...lanes.slice(SEARCH_INTEGERS)].flatMap(({ parts }) => parts);
    const offsetOf = (index: number) => CALL_OPERANDS + 16 * index;
    const spanAt = add(get(AREA), times(get(local.lane), 4));
    const [start, length, stripsY, stripsZ] = [0, 1, 2, 3].map((index) => wasm.load(spanAt, offsetOf(index)));
    const shapeCount = shapeEnd - SEARCH_INTEGERS;
    const numberAt = (index: number) =>
      index < shapeCount
        ? wasm.loadSplat(add(get(AREA), times(get(local.lane), 8)), 8, offsetOf(SPAN + 2 * index))
        : wasm.loadSplat(spanAt, 4, offsetOf(SPAN + shapeCount + index));

    const [low, high] = [0, 16].map((offset) => {
      const axes = columns.map((column) => wasm.loadVector(add(column, times(get(local.member), 8)), offset));
      return isInside(shape, axes, numbers, spare);
    });
    const passing = sieves.reduce(
      (inside, { sequence: each, isWanted }, index) => {
        const own = loadLanes(
          each.storage,
          add(sequence(each), times(get(local.member), wasm.widthOf(each.storage))),
        );
        return vector(
          isWanted ? 'where' : 'unless',
          'i32',
          inside,
          vector('eq', 'i32', own, numbers[shapeCount + index]),
        );
      },
      wasm.shuffle(low, high, [0, 2, 4, 6]),
    );
    // Arithmetic, because V8 makes a branch of a choice.
    const left = subtract(get(local.end), get(local.member));
    const inRun = wasm.or(
      subtract(wasm.shiftLeft(i32(PACKING_BYTES), left), i32(1)),
      wasm.signOf(subtract(i32(3), left)),
    );
    const found = and(wasm.unionOf(vector('and', 'i32', passing, get(weights)), spare), inRun);
    // A table says which of the four to write down, and how many those are, so that no branch depends on the test.
    const testFour = [
      set(local.packing, add(packings, found)),
      wasm.storeVector(
        get(local.out),
        0,
        vector('add', 'i32', wasm.loadVector(get(local.packing)), wasm.splat(get(local.member))),
      ),
      set(local.out, add(get(local.out), wasm.load(get(local.packing), 16))),
      wasm.increase(local.member, 4),
    ];
    const walkRun = [
      set(local.member, wasm.element('i32', starts, get(local.first))),
      set(local.end, wasm.element('i32', starts, wasm.lesser(get(local.last), size))),
      wasm.doWhile(testFour, wasm.lessThan(get(local.member), get(local.end))),
      set(local.first, i32(0)),
      set(local.last, subtract(get(local.last), size)),
    ];
    const walkStrip = [
      set(local.first, and(get(local.strip), subtract(size, i32(1)))),
      set(local.last, add(get(local.first), length)),
      wasm.doWhile(walkRun, wasm.lessThan(i32(0), get(local.last))),
      set(local.strip, add(get(local.strip), strideY)),
      wasm.increase(local.stripsLeft, -1),
    ];
    const walkPlane = [
      set(local.strip, get(local.plane)),
      set(local.stripsLeft, stripsY),
      wasm.doWhile(walkStrip, get(local.stripsLeft)),
      set(local.plane, add(get(local.plane), strideZ)),
      wasm.increase(local.planesLeft, -1),
    ];
    const listRow = [
      set(local.list, listAt(layout, search, get(local.lane))),
      set(local.out, get(local.list)),
      numbers.map((_, index) => set(spare + 1 + index, numberAt(index))),
      set(local.plane, start),
      set(local.planesLeft, stripsZ),
      wasm.repeatWhile(get(local.planesLeft), walkPlane),
      wasm.store(spanAt, offsetOf(0), wasm.shiftRight(subtract(get(local.out), get(local.list)), i32(2))),
    ];
    const eachRow = (work: Code) => [
      set(local.lane, i32(0)),
      wasm.doWhile([work, wasm.increase(local.lane, 1)], wasm.lessThan(get(local.lane), i32(4))),
    ];
    // A row whose list has ended goes on reading it while others go round, so it must have valid numbers that far.
    const counts = wasm.loadVector(get(AREA), offsetOf(0));
    const count = wasm.load(spanAt, offsetOf(0));
    const pad = [
      eachRow(wasm.when(wasm.lessThan(get(local.written), count), set(local.written, count))),
      eachRow(
        wasm.clearBytes(
          add(listAt(layout, search, get(local.lane)), times(count, 4)),
          times(subtract(get(local.written), count), 4),
        ),
      ),
    ];
    return [
      [
        hoisted.map((value, index) => set(scratch + WORDS.length + index, value)),
        passed.map((part, index) => wasm.storeVector(get(AREA), offsetOf(index), part)),
        set(weights, wasm.loadVector(packings, 16 * PACKING_BYTES)),
        eachRow(listRow),
        wasm.when(wasm.anyTrue([vector('gt', 'i32', counts, wasm.splat(get(local.written)))]), pad),
        counts,
      ],
    ];
  };
  const words = WORDS.length + SEARCH_INTEGERS - SPAN + 2 + grid.coordinates.length;
  const scratch = [
    ...Array<number>(words).fill(wasm.I32),
    ...Array<number>(2 + operands.length - SEARCH_INTEGERS).fill(wasm.V128),
  ];
  return to.build.add(`search ${grid.name}`, 'i32', operands, encode, { cost: 400, uniform: false, scratch });
}
