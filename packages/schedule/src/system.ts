import { choiceOption, requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { CommandBuffer } from '@ordo-ecs/transform';
import type { World } from '@ordo-ecs/world';

export type Phase = 'input' | 'fixed' | 'update' | 'render';

/** In the order of a frame. */
export const PHASES: readonly Phase[] = ['input', 'fixed', 'update', 'render'];

/** What a system is called with. The object is reused. */
export interface SystemContext {
  readonly world: World;
  /** The step in the `'fixed'` phase, and in the others the seconds given to `update`, up to `maxSteps` steps. */
  readonly dt: number;
  /** The fraction of a step that is left over. It is 0 in the `'fixed'` phase, which must not see the frame rate. */
  readonly alpha: number;
  /** It is flushed when the system ends. */
  readonly commands: CommandBuffer;
}

/** A system may return anything but a promise. A `Failure` becomes the result of the frame. */
export type System = (
  context: SystemContext,
) => void | null | boolean | number | string | (object & { readonly then?: never });

export interface SystemOptions {
  /** Default: `'fixed'`. */
  phase?: Phase;
  /** The systems that must run later than this one. */
  before?: string | readonly string[];
  /** The systems that must run earlier than this one. */
  after?: string | readonly string[];
  /** The system is skipped whenever this returns `false`. */
  when?: (context: SystemContext) => boolean;
}

export interface SystemStats {
  readonly name: string;
  readonly phase: Phase;
  readonly runs: number;
  /** The time of the last run, with its flush. */
  readonly lastMs: number;
  /** The mean over all runs. */
  readonly meanMs: number;
  /** The mean over the last 32 runs. */
  readonly recentMs: number;
}

const RECENT_RUNS = 32;

export function requireName(subject: string, name: string): string {
  requireOption(typeof name === 'string' && name !== '', subject, name, 'a non-empty string');
  return name;
}

function namesIn(option: string, names: string | readonly string[]): string[] {
  return [names].flat().map((name) => requireName(`A name in ${option}`, name));
}

/** A system in a schedule, with its checked options and its times. */
export class ScheduledSystem {
  readonly name: string;
  /** Its name as messages give it. */
  readonly label: string;
  readonly run: System;
  readonly phase: Phase;
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly when: SystemOptions['when'];
  isRemoved = false;
  private runs = 0;
  private totalMs = 0;
  /** The times of the last runs, in a ring. */
  private readonly times = new Float64Array(RECENT_RUNS);

  constructor(name: string, run: System, options: SystemOptions) {
    const label = JSON.stringify(requireName("A system's name", name));
    requireOption(typeof run === 'function', `The system ${label}`, run, 'a function');
    requireKnownKeys(`The options of ${label}`, options, ['phase', 'before', 'after', 'when']);
    const { phase = 'fixed', before = [], after = [], when } = options;
    requireOption(when === undefined || typeof when === 'function', `when of ${label}`, when, 'a function');
    this.name = name;
    this.label = label;
    this.run = run;
    this.phase = choiceOption(`The phase of ${label}`, phase, PHASES);
    this.before = namesIn(`before of ${label}`, before);
    this.after = namesIn(`after of ${label}`, after);
    this.when = when;
  }

  record(ms: number): void {
    this.times[++this.runs % RECENT_RUNS] = ms;
    this.totalMs += ms;
  }

  stats(): SystemStats {
    const { name, phase, runs, times } = this;
    const meanMs = this.totalMs / (runs || 1);
    const recentMs = times.reduce((sum, ms) => sum + ms) / Math.min(runs || 1, RECENT_RUNS);
    return { name, phase, runs, lastMs: times[runs % RECENT_RUNS], meanMs, recentMs };
  }
}
