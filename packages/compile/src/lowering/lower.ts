import {
  allValues,
  Builder,
  type Instruction,
  type LoopProgram,
  typeOf,
  wasm,
} from '@ordo-ecs/kernel/internal';
import { type Effect, effectsOf, type Plan } from '../ir/plan.js';
import { tooLarge } from '../ir/unsupported.js';
import { Guesses, type Inference } from './inference.js';
import type { ProgramLayout } from './layout.js';
import { type Handles, Memory } from './memory.js';
import { Numbers } from './numbers.js';
import type { Records } from './records.js';

/**
 * `guess` takes integers to be small, and stops before four rows in which one is not. `exact` never stops.
 * `check` changes nothing, and stops where the callback would fail.
 */
export type Purpose = 'guess' | 'exact' | 'check';

/**
 * `rows` visits archetypes, and tests the sparse terms. `unfiltered` leaves that test to its caller.
 * `list` visits entities of any of the matching archetypes, and tests the sparse terms.
 */
export type Visit = 'rows' | 'unfiltered' | 'list';

export interface Subject {
  readonly plan: Plan;
  readonly layout: ProgramLayout;
  readonly handles: Handles;
  readonly inference: Inference;
}

/** Each takes up to four of a function's 50,000 locals. */
const MAX_INSTRUCTIONS = 10_000;
/** An engine's time to compile a function grows with the square of its calls. */
const MAX_CALLS = 64;

/** Turns a plan's effects into those of one program. */
class Effects {
  readonly build = new Builder();
  readonly numbers: Numbers;
  private readonly plan: Plan;
  private readonly visit: Visit;
  private readonly memory: Memory;
  private visited: Instruction | undefined = undefined;
  private accepted: Instruction | undefined = undefined;

  constructor({ plan, layout, handles, inference }: Subject, purpose: Purpose, visit: Visit) {
    const { build } = this;
    const visited = () => (this.visited ??= build.both(this.matches(), this.memory.live()));
    this.plan = plan;
    this.visit = visit;
    this.memory = new Memory(build, layout, handles, visit === 'list');
    this.numbers = new Numbers(
      build,
      this.memory,
      layout,
      new Guesses(inference, purpose === 'guess'),
      visited,
      purpose === 'check',
    );
    build.rank = plan.nodes.at(-1)!.id;
  }

  lower(effect: Effect): Instruction[] {
    const { build, numbers, memory } = this;
    switch (effect.kind) {
      case 'write':
        return [this.write(effect)];
      case 'stage': {
        const value = numbers.as(typeOf(effect.place.storage), effect.operands[0]);
        return [this.behind(this.accepts(), true, memory.stage(effect.place, value))];
      }
      case 'accept':
        return [this.behind(this.accepts(), true, memory.accept(build.both(this.accepts(), memory.live())))];
      case 'fail':
        return this.stopAt(numbers.as('condition', effect.operands[0]), ({ stop }) => stop());
      case 'defer': {
        const operands = [numbers.as('i32', effect.operands[0])];
        return [{ name: 'defer', type: 'none', uniform: false, operands, encode: () => [], cost: 0 }];
      }
      case 'fill':
        return [];
    }
  }

  stopAt(condition: Instruction, stop: Records['stop']): Instruction[] {
    const { build } = this;
    if (condition === build.false) return [];
    // Holes are ruled out only after the test, which then costs less in the rows that pass it.
    const matching = build.both(this.matches(), condition);
    const operands = [build.both(matching, this.memory.live())];
    const encode: Instruction['encode'] = ([{ parts }], at) => [wasm.when(wasm.anyTrue(parts), stop(at))];
    const effect = { name: 'stop', type: 'none', uniform: false, operands, encode, cost: Infinity } as const;
    return [this.behind(matching, true, effect)];
  }

  private write({ place, operands: [value, before, present] }: Effect & { kind: 'write' }): Instruction {
    const { numbers } = this;
    const form = typeOf(place.storage);
    const matches = this.matches();
    const where = numbers.as('condition', present);
    if (before.op === 'loadAt') {
      const wanted = this.build.both(matches, where);
      const index = numbers.as('i32', before.operands[0]);
      return this.behind(wanted, true, this.memory.storeAt(place, index, numbers.as(form, value), wanted));
    }
    const effect = this.memory.store(
      place,
      numbers.as(form, value),
      () => numbers.as(form, before),
      matches,
      where,
    );
    const side = value.op === 'select' ? value.operands.indexOf(before) : -1;
    if (matches !== this.build.true || side < 0) return this.behind(matches, true, effect);
    return this.behind(numbers.as('condition', value.operands[0]), side === 2, effect);
  }

  private matches(): Instruction {
    return this.visit === 'unfiltered' ? this.build.true : this.numbers.as('condition', this.plan.matches);
  }

  private accepts(): Instruction {
    const [{ operands }] = effectsOf(this.plan, 'accept');
    return (this.accepted ??= this.build.both(this.matches(), this.numbers.as('condition', operands[0])));
  }

  private behind(condition: Instruction, holds: boolean, effect: Instruction): Instruction {
    return condition === this.build.true ? effect : { ...effect, gate: this.build.gate(condition, holds) };
  }
}

/** Makes one of a callback's programs, and says whether it may stop early. */
export function lower(
  subject: Subject,
  purpose: Purpose,
  visit: Visit,
): { program: LoopProgram; stops: boolean } {
  const effects = new Effects(subject, purpose, visit);
  const wanted = subject.plan.effects.filter(({ kind }) => (kind === 'fail') === (purpose === 'check'));
  const lowered = wanted.flatMap((effect) => effects.lower(effect));
  const stop = effects.stopAt(effects.numbers.finish(), (at) => subject.layout.records.stop(at));
  const program = effects.build.finish([...stop, ...lowered]);
  const values = allValues(program.values);
  const calls = values.filter(({ name }) => name.startsWith('call '));
  if (values.length > MAX_INSTRUCTIONS || calls.length > MAX_CALLS) throw tooLarge();
  return { program, stops: stop.length > 0 };
}
