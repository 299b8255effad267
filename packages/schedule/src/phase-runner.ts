import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import { isPromise } from '@ordo-ecs/query/internal';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import { ErrorLabels } from './error-labels.js';
import type { ScheduledSystem, SystemContext } from './system.js';

/** Runs the systems of one phase. Each phase has its own context and commands, so that a tick can run inside another. */
export class PhaseRunner {
  readonly context: { -readonly [K in keyof SystemContext]: SystemContext[K] };
  /** In running order. The list is replaced, never changed, so a run in progress keeps its own. */
  systems: readonly ScheduledSystem[] = [];
  /** The system that is running. */
  current: ScheduledSystem | undefined = undefined;
  private readonly internals: WorldInternals;
  private readonly labels = new ErrorLabels();
  private isFlushing = false;

  constructor(world: World) {
    this.internals = internalsOf(world);
    this.context = { world, dt: 0, alpha: 0, commands: world.commands() };
  }

  /** Returns the frame's first failure, given its outcome so far. */
  run(outcome: Status): Status {
    const { systems } = this;
    if (systems.length === 0) return outcome;
    // Reading the clock is most of what a system costs, so one reading ends a system and starts the next.
    let start = performance.now();
    try {
      for (let index = 0; index < systems.length; index++) {
        const system = systems[index];
        if (system.isRemoved) continue;
        this.current = system;
        const answer = system.when === undefined || this.ask(system);
        const status = answer === true ? this.call(system) : answer || OK;
        const flushed = this.flush();
        if (outcome.ok) outcome = status.ok ? flushed : status;
        const end = performance.now();
        if (answer === true) system.record(end - start);
        start = end;
      }
    } catch (thrown) {
      throw this.abandon(thrown);
    } finally {
      this.current = undefined;
    }
    return outcome;
  }

  private ask({ when }: ScheduledSystem): boolean | Failure {
    const answer: unknown = when!(this.context);
    if (typeof answer === 'boolean') return answer;
    return this.refuse(`has a when that returned ${describeValue(answer)}. Return true or false.`);
  }

  private call({ run }: ScheduledSystem): Status {
    const result = run(this.context);
    if (isFailure(result)) return result;
    if (!isPromise(result)) return OK;
    return this.refuse(
      'returned a promise, but a frame cannot wait. Start the async work without returning it, and send its result as an event.',
    );
  }

  private flush(): Status {
    this.isFlushing = true;
    const status = this.context.commands.flush();
    this.isFlushing = false;
    return status;
  }

  /** Applies what the system had queued, and returns the error to throw. */
  private abandon(thrown: unknown): Error {
    const place = `${this.isFlushing ? 'the flush after ' : ''}system ${this.current!.label}`;
    // A flush that throws has used up one command. With a pass left open it can make no progress.
    while (this.internals.guard.top === undefined) {
      try {
        this.flush();
        break;
      } catch {
        // The first error is the one to report.
      }
    }
    this.isFlushing = false;
    return this.labels.label(thrown, place);
  }

  private refuse(fault: string): Failure {
    const { name, label } = this.current!;
    return this.internals.store.reporter.misuse('invalid_value', () => `System ${label} ${fault}`, {
      system: name,
    });
  }
}
