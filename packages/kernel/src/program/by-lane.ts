// Code for one lane at a time. Addresses are worked out this way, as a vector cannot be used to load.
import { type Code, extractLane, i32, load, replaceLane, splat, subtract } from '../wasm/code.js';
import type { Builder } from './builder.js';
import { eachPart, type Instruction } from './loop-program.js';

/** What is computed for each row. `cost` is in vector instructions, for all four rows. */
interface LaneWork {
  readonly name: string;
  readonly cost: number;
  readonly uniform?: false;
}

/** Computes an i32 for each row, from the same row of each operand. The result is a word, or else a vector. */
export function byLane(
  build: Builder,
  type: 'word' | 'i32' | 'condition',
  { name, ...details }: LaneWork,
  operands: Instruction[],
  compute: (...operands: Code[]) => Code,
): Instruction {
  const encode: Instruction['encode'] = (lanes) => {
    const laneOf = (index: number) =>
      lanes.map(({ parts }, at) =>
        operands[at].type === 'word' ? parts[index] : extractLane(parts[0], index),
      );
    const words = eachPart('word', (index) => compute(...laneOf(index)));
    if (type === 'word') return words;
    return [
      words.reduce((vector, word, index) => replaceLane(index === 1 ? splat(vector) : vector, index, word)),
    ];
  };
  return build.add(name, type, operands, encode, details);
}

/** A condition, from code that gives 1 or 0 for each row. */
export function testByLane(
  build: Builder,
  work: LaneWork,
  operands: Instruction[],
  test: (...operands: Code[]) => Code,
): Instruction {
  return byLane(build, 'condition', work, operands, (...codes) => subtract(i32(0), test(...codes)));
}

/** The i32 at an address, as a word. */
export function wordOf(build: Builder, name: string, address: Code): Instruction {
  return build.leaf(name, 'word', () => load(address));
}
