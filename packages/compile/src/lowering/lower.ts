import { type Instruction, type LoopProgram, wasm } from '@ordo-ecs/kernel/internal';
import type { Plan } from '../graph/plan.js';
import { Guesses, type Inference } from '../inference/inference.js';
import { Emitter } from './emitter.js';
import { type Host, Memory } from './memory.js';
import { Numbers } from './numbers.js';
import type { Slots } from './slots.js';
import { typeOf } from './transfers.js';

/**
 * `guess` takes integers to be small, and stops before four rows in which one is not. `exact` never stops.
 * `check` changes nothing, and stops where the callback would fail.
 */
export type Purpose = 'guess' | 'exact' | 'check';

/**
 * `rows` visits an archetype, and tests the sparse terms. `unfiltered` leaves that test to its caller.
 * `list` visits entities of any of the matching archetypes, and tests the sparse terms.
 */
export type Visit = 'rows' | 'unfiltered' | 'list';

export interface Subject {
  readonly plan: Plan;
  readonly slots: Slots;
  readonly host: Host;
  readonly inference: Inference;
}

interface Lowered {
  readonly program: LoopProgram;
  /** Whether it may stop early. It then returns the number of rows that it has done. */
  readonly stops: boolean;
}

const RETURN = 0x0f;

/** Makes one of a callback's programs. */
export function lower({ plan, slots, host, inference }: Subject, purpose: Purpose, visit: Visit): Lowered {
  const emit = new Emitter();
  const memory = new Memory(emit, slots, host, visit === 'list');
  let visitedRows: Instruction | undefined;
  const matches = (): Instruction =>
    visit === 'unfiltered' ? emit.true : numbers.as('condition', plan.matches);
  const visited = (): Instruction => (visitedRows ??= emit.both(matches(), memory.live()));
  const numbers = new Numbers(emit, memory, slots, new Guesses(inference, purpose === 'guess'), visited);
  const behind = (condition: Instruction, holds: boolean, effect: Instruction): Instruction =>
    condition === emit.true ? effect : { ...effect, gate: emit.gate(condition, holds) };

  function stopAt(condition: Instruction): Instruction[] {
    if (condition === emit.false) return [];
    // Holes are ruled out only after the test, which then costs less in the rows that pass it.
    const matching = emit.both(matches(), condition);
    const operands = [emit.both(matching, memory.live())];
    const encode: Instruction['encode'] = ([{ parts }], { rowsDone }) => [
      wasm.when(wasm.anyTrue(parts), [rowsDone(), RETURN]),
    ];
    return [behind(matching, true, { type: 'none', uniform: false, operands, encode, cost: Infinity })];
  }

  if (purpose === 'check') {
    const failing = plan.failures.map((path) => numbers.along(path, emit.true));
    return { program: emit.finish(stopAt(failing.reduce((a, b) => emit.either(a, b)))), stops: true };
  }

  const effects = plan.writes.map(({ place, value, before, present }) => {
    const form = typeOf(place.storage);
    const where = numbers.as('condition', present);
    const effect = memory.store(
      place,
      numbers.as(form, value),
      () => numbers.as(form, before),
      matches(),
      where,
    );
    const side = value.op === 'select' ? value.operands.indexOf(before) : -1;
    if (matches() !== emit.true || side < 0) return behind(matches(), true, effect);
    return behind(numbers.as('condition', value.operands[0]), side === 2, effect);
  });
  if (plan.accepts) {
    const accepted = emit.both(matches(), numbers.as('condition', plan.accepts));
    const staged = plan.staged.map(({ place, value }) =>
      memory.stage(place, numbers.as(typeOf(place.storage), value)),
    );
    const pick = memory.pick(emit.both(accepted, memory.live()));
    effects.push(...[...staged, pick].map((effect) => behind(accepted, true, effect)));
  }
  const stop = stopAt(numbers.wrongGuesses());
  return { program: emit.finish([...stop, ...effects]), stops: stop.length > 0 };
}
