import { wasm } from '@ordo-ecs/kernel/internal';
import type { Sequence } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import type { Layout } from '../lowering/layout.js';
import type { Visits } from './visits.js';

// Rough times, in nanoseconds.
const COPY_BYTE = 0.04;
const CONVERT_NUMBER = 1;
/** What a row gains for each operation, for one in an inner loop, and for a search. */
const GAIN = 0.2;
const GAIN_IN_LOOP = 2;
const GAIN_OF_SEARCH = 200;
/** Less than this is not worth a change of back end. */
const NEGLIGIBLE = 500;

/** Weighs the copies that a run needs against what compiling gains. */
export class Worth {
  private readonly visits: Visits;
  private readonly sequences: readonly Sequence[];
  private readonly costs: Float64Array;
  private readonly gain: number;

  constructor({ nodes }: Plan, layout: Layout, visits: Visits) {
    this.visits = visits;
    this.sequences = [...layout.sequences.keys()];
    this.costs = Float64Array.from(this.sequences, ({ storage, isConverted }) =>
      isConverted ? CONVERT_NUMBER : COPY_BYTE * wasm.widthOf(storage),
    );
    this.gain = nodes
      .filter(({ uniform }) => !uniform)
      .reduce(
        (sum, { op, loop }) => sum + (op === 'search' ? GAIN_OF_SEARCH : loop ? GAIN_IN_LOOP : GAIN),
        0,
      );
  }

  isTooLow(): boolean {
    const { sequences, visits } = this;
    let cost = -NEGLIGIBLE;
    for (let index = 0; index < sequences.length; index++)
      cost += sequences[index].length() * this.costs[index];
    if (cost <= 0) return false;
    visits.open();
    return cost > visits.positions * this.gain;
  }
}
