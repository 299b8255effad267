import type { Job, Chunk, ScalarBackend } from '../backend.js';
import type { Program } from '../language/program.js';
import type { NumberArray } from '../language/value-types.js';
import { BLOCK_ROWS, type Place, type Schedule, scheduleOf } from './schedule.js';

/** The columns of an archetype, cut into blocks. */
function blocksOf(columns: readonly NumberArray[]): NumberArray[][] {
  return Array.from({ length: Math.ceil(columns[0].length / BLOCK_ROWS) }, (_, block) =>
    columns.map((column) => column.subarray(block * BLOCK_ROWS, (block + 1) * BLOCK_ROWS)),
  );
}

const at = (place: Place, columns: readonly NumberArray[]) =>
  typeof place === 'number' ? columns[place] : place;

function perform(calls: Schedule['perBlock'], rows: number, columns: readonly NumberArray[]): void {
  for (let index = 0; index < calls.length; index++) {
    const { form, out, a, b, c } = calls[index];
    form.rows(rows, at(out, columns), at(a, columns), at(b, columns), at(c, columns));
  }
}

/** Runs the program with no generated code of any kind, one operation at a time over a block of rows. */
export class BlockInterpreter implements ScalarBackend {
  readonly #schedule: Schedule;
  readonly #parameters: readonly NumberArray[];

  constructor(program: Program, parameters: readonly NumberArray[]) {
    this.#schedule = scheduleOf(program);
    this.#parameters = parameters;
  }

  bind(chunks: readonly Chunk[]): Job {
    const blocks = chunks.map(({ columns }) => blocksOf(columns));
    return { run: () => this.#run(chunks, blocks) };
  }

  #run(chunks: readonly Chunk[], blocks: readonly NumberArray[][][]): void {
    let most = 0;
    for (let index = 0; index < chunks.length; index++) most = Math.max(most, chunks[index].archetype.end);
    this.#computeUniforms(Math.min(most, BLOCK_ROWS));

    for (let index = 0; index < chunks.length; index++) {
      for (let block = 0, left = chunks[index].archetype.end; left > 0; block++, left -= BLOCK_ROWS) {
        perform(this.#schedule.perBlock, Math.min(left, BLOCK_ROWS), blocks[index][block]);
      }
    }
  }

  #computeUniforms(rows: number): void {
    const { parameters, perRun } = this.#schedule;
    for (let each = 0; each < parameters.length; each++) {
      const { index, block } = parameters[each];
      // fill() would box the number.
      const value = this.#parameters[index][0];
      for (let row = 0; row < rows; row++) block[row] = value;
    }
    perform(perRun, rows, this.#parameters);
  }
}
