import { anyTrue, drop, get, loadVector, storeVector, when } from '../wasm/code.js';
import type { Builder } from './builder.js';
import { eachPart, type Instruction } from './loop-program.js';
import { AREA } from './loop-writer.js';

/** Where, in the bytes of its area, a call finds a condition for four rows, and four f64s for each operand. */
export const CALL_WANTED = 64;
export const CALL_OPERANDS = 80;

/** A call into JavaScript takes about as long as this many instructions. */
const CALL_COST = 200;

/**
 * Has JavaScript compute an f64 for each row where `wanted` holds, in place of the first operand. One call serves four
 * rows through memory, as an engine boxes each number that is passed, and is slow to compile many calls.
 */
export function callForRows(
  build: Builder,
  name: string,
  wanted: Instruction,
  operands: Instruction[],
): Instruction {
  const area = get(AREA);
  const call = drop(build.call(name, area));
  const encode: Instruction['encode'] = ([mask, ...numbers]) => {
    const vectors = numbers.flatMap(({ parts }) => parts);
    const work = when(anyTrue(mask.parts), [
      storeVector(area, CALL_WANTED, mask.parts[0]),
      vectors.map((vector, index) => storeVector(area, CALL_OPERANDS + 16 * index, vector)),
      call,
    ]);
    return eachPart('f64', (half) => [half === 0 ? work : [], loadVector(area, CALL_OPERANDS + 16 * half)]);
  };
  return build.add(`call ${name}`, 'f64', [wanted, ...operands], encode, { cost: CALL_COST, uniform: false });
}
