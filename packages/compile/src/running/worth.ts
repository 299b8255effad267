import { wasm } from '@ordo-ecs/kernel/internal';
import type { Node, Sequence } from '../ir/node.js';
import { effectsOf, type Plan } from '../ir/plan.js';
import type { ProgramLayout } from '../lowering/layout.js';
import type { Visits } from './visits.js';

// Rough times, in nanoseconds.
const COPY_BYTE = 0.04;
const CONVERT_NUMBER = 1;
/** What a row gains for each operation, for arithmetic in an inner loop, and for a search. */
const GAIN = 0.2;
const GAIN_IN_LOOP = 2;
const GAIN_OF_SEARCH = 200;
/** What a row loses for each call of the engine, and for each element of an array that a loop carries. */
const LOSS_OF_CALL = 4;
const LOSS_OF_ELEMENT = 4;
/** Among rows, programs find a sparse value for each, where the callback's loop skips to the members (callback_effects). */
const LOSS_OF_SPARSE_WRITES = 3;
/** A loop that reads an array field goes round twice, first to check its indices. */
const LOSS_OF_CHECKED_READ = 15;
/** A shorter time, or a loss on fewer rows, is not worth a change of back end. */
const NEGLIGIBLE = 2000;
const FEW_ROWS = 1024;

function gainOf({ op, uniform, loop, path, formula }: Node): number {
  if (uniform) return 0;
  if (op === 'search') return GAIN_OF_SEARCH;
  if (op === 'loadAt' && loop) return -LOSS_OF_CHECKED_READ;
  // How many rows take a branch is not known.
  if (op === 'call') return path ? 0 : -LOSS_OF_CALL;
  return loop && formula === undefined && op !== 'carried' && op !== 'select' ? GAIN_IN_LOOP : GAIN;
}

/** Weighs what a run in SIMD gains against what it costs, such as the copies that it needs. */
export class Worth {
  private readonly visits: Visits;
  private readonly sequences: readonly Sequence[];
  private readonly costs: Float64Array;
  /** For each entity of a list, and for each row. */
  private readonly gain: number;
  private readonly gainInRows: number;

  constructor(plan: Plan, layout: ProgramLayout, visits: Visits) {
    const carried = effectsOf(plan, 'write').filter(({ place, operands: [value] }) => {
      return place.stride > 1 && [value, ...value.operands].some(({ op }) => op === 'result');
    });
    this.visits = visits;
    this.sequences = [...layout.sequences.keys()];
    this.costs = Float64Array.from(this.sequences, ({ storage, isConverted }) =>
      isConverted ? CONVERT_NUMBER : COPY_BYTE * wasm.widthOf(storage),
    );
    const isSparse = effectsOf(plan, 'write').some(({ place }) => place.owner.isSparse);
    this.gain = plan.nodes.reduce((sum, node) => sum + gainOf(node), -LOSS_OF_ELEMENT * carried.length);
    this.gainInRows = this.gain - (isSparse ? LOSS_OF_SPARSE_WRITES : 0);
  }

  /** Whether `isTooLow` can ever hold. */
  get isInDoubt(): boolean {
    return this.sequences.length > 0 || this.gainInRows < 0;
  }

  isTooLow(): boolean {
    const { sequences, visits } = this;
    let cost = -NEGLIGIBLE;
    for (let index = 0; index < sequences.length; index++)
      cost += sequences[index].length() * this.costs[index];
    if (cost <= 0 && this.gainInRows >= 0) return false;
    visits.open();
    const gain = visits.mostRows > 0 ? this.gainInRows : this.gain;
    return cost > visits.positions * (visits.positions < FEW_ROWS ? Math.max(gain, 0) : gain);
  }
}
