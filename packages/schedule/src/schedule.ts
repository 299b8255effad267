import { OK, describeValue, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import { NO_WRITES } from '@ordo-ecs/query/internal';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { sortSystems } from './order.js';
import { PhaseRunner } from './phase-runner.js';
import { StepClock } from './step-clock.js';
import { PHASES, ScheduledSystem } from './system.js';
import type { System, SystemOptions, SystemStats } from './system.js';

export interface ScheduleOptions {
  /** The seconds that one run of the `'fixed'` phase stands for. Default: 1/60. */
  step?: number;
  /** The most steps that one `update` makes. Default: those of a twelfth of a second, and at least 5. */
  maxSteps?: number;
}

const INPUT = 0;
const FIXED = 1;
const UPDATE = 2;
const RENDER = 3;

/** Named systems in four phases, of which one runs on a fixed time step. */
export class Schedule {
  readonly step: number;
  readonly maxSteps: number;
  private isPaused = false;
  private readonly pauseListeners = new Set<() => void>();
  private readonly internals: WorldInternals;
  private readonly systems = new Map<string, ScheduledSystem>();
  private readonly runners: readonly PhaseRunner[];
  private isSorted = true;
  private readonly clock: StepClock;

  constructor(world: World, options: ScheduleOptions) {
    this.internals = internalsOf(world);
    requireKnownKeys('Schedule options', options, ['step', 'maxSteps']);
    this.clock = new StepClock(this.internals.store.reporter, options.step, options.maxSteps);
    this.step = this.clock.step;
    this.maxSteps = this.clock.maxSteps;
    this.runners = PHASES.map(() => new PhaseRunner(world));
  }

  /** While it is set, `update` runs only `'input'` and `'render'`. `tick` still makes a step. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(value: boolean) {
    if (Boolean(value) === this.isPaused) return;
    this.isPaused = !this.isPaused;
    for (const notify of [...this.pauseListeners]) if (this.pauseListeners.has(notify)) notify();
  }

  /** Calls `listener` after each change of `paused`, until the returned function is called. */
  onPauseChange(listener: (paused: boolean) => void): () => void {
    requireOption(typeof listener === 'function', 'The listener of onPauseChange()', listener, 'a function');
    const notify = () => listener(this.isPaused);
    this.pauseListeners.add(notify);
    return () => void this.pauseListeners.delete(notify);
  }

  /** Adds a system. It first runs when its phase next begins. */
  add(name: string, system: System, options: SystemOptions = {}): void {
    const added = new ScheduledSystem(name, system, options);
    if (this.systems.has(name)) {
      throw setupError(`There is already a system named ${added.label}. Rename one, or remove the first.`);
    }
    this.systems.set(name, added);
    this.isSorted = false;
  }

  /** Removes a system. It does not run again, even in this frame. */
  remove(name: string): void {
    const system = this.systems.get(name);
    requireOption(
      system !== undefined,
      'The name given to remove()',
      name,
      'that of a system in the schedule',
    );
    system!.isRemoved = true;
    this.systems.delete(name);
    this.isSorted = false;
  }

  /** Runs one frame, `seconds` after the last. It goes on past a failure, and returns the first. */
  update(seconds: number): Status {
    if (!(Number.isFinite(seconds) && seconds >= 0)) return this.refuseSeconds(seconds);
    const refusal = this.refuseNested('update()', INPUT, RENDER);
    if (refusal !== undefined) return refusal;
    if (!this.isSorted) this.sort();
    const { runners, clock } = this;
    const dt = Math.min(seconds, this.maxSteps * this.step);
    runners[INPUT].context.dt = runners[UPDATE].context.dt = runners[RENDER].context.dt = dt;
    let outcome: Status;
    try {
      outcome = this.run(INPUT, OK);
    } finally {
      // The time has passed even if a system throws.
      if (!this.paused) clock.advance(seconds);
    }
    for (let made = 0; made < this.maxSteps && clock.owed > 0 && !this.paused; made++) {
      clock.owed--;
      outcome = this.run(FIXED, outcome);
      // The rest of this frame came after the pause.
      if (this.paused) clock.owed = 0;
    }
    if (!this.paused) outcome = this.run(UPDATE, outcome);
    return this.run(RENDER, outcome);
  }

  /** Runs the `'fixed'` phase once, whatever the time. A system of another phase may call it. */
  tick(): Status {
    return this.refuseNested('tick()', FIXED, FIXED) ?? this.run(FIXED, OK);
  }

  /** The systems in running order, with their times. */
  stats(): SystemStats[] {
    if (!this.isSorted) this.sort();
    return this.runners.flatMap(({ systems }) => systems.map((system) => system.stats()));
  }

  private run(phase: number, outcome: Status): Status {
    if (!this.isSorted) this.sort();
    const runner = this.runners[phase];
    if (phase === FIXED) runner.context.dt = this.step;
    else runner.context.alpha = this.clock.alpha;
    return runner.run(outcome);
  }

  private sort(): void {
    sortSystems(this.systems).forEach((systems, phase) => (this.runners[phase].systems = systems));
    this.isSorted = true;
  }

  /** Refuses a call from inside a loop, or from a system of the phases `first` to `last`. */
  private refuseNested(call: string, first: number, last: number): Failure | undefined {
    for (let phase = first; phase <= last; phase++) {
      const { current } = this.runners[phase];
      if (current !== undefined) return this.refuseReentry(call, current);
    }
    return this.internals.guard.refuseNested(call, NO_WRITES);
  }

  private refuseReentry(call: string, { label }: ScheduledSystem): Failure {
    const message = () => `${call} cannot run inside its own system ${label}. Call it after the frame.`;
    return this.internals.store.reporter.misuse('iteration_nested', message);
  }

  private refuseSeconds(seconds: unknown): Failure {
    const message = () =>
      `update() takes the seconds since the last frame, finite and not negative, but got ${describeValue(seconds)}.`;
    return this.internals.store.reporter.misuse('invalid_value', message);
  }
}

/** Makes an empty schedule for a world. */
export function schedule(world: World, options: ScheduleOptions = {}): Schedule {
  return new Schedule(world, options);
}
