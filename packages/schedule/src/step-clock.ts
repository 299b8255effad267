import { integerOption, requireOption } from '@ordo-ecs/core';
import type { Reporter } from '@ordo-ecs/core';

/** A step that lacks only this fraction is whole: frame times such as 1/144 do not add up exactly. */
const TOLERANCE = 1e-6;
/** The seconds by which a display's frame times may be off. Browsers round their clocks to as much as a millisecond. */
const JITTER = 0.002;
/** By default, a game keeps its speed down to this many frames a second. */
const LOWEST_RATE = 12;
/** This many frames in a row that drop time are a slow game, and not a hidden tab. */
const SLOW_FRAMES = 30;

/** Turns the seconds of frames into whole steps. Its times are counted in steps. */
export class StepClock {
  readonly step: number;
  readonly maxSteps: number;
  /** The steps that are due and have not begun. */
  owed = 0;
  /** The fraction of a step that is left over. */
  alpha = 0;
  /** What was left when a step last came due. It is negative if that step came early. */
  private leftOver = 0;
  /** The time since then. */
  private waited = 0;
  private slowFrames = 0;
  private readonly reporter: Reporter;

  constructor(reporter: Reporter, step = 1 / 60, maxSteps?: number) {
    requireOption(Number.isFinite(step) && step > 0, 'step', step, 'a positive number of seconds');
    this.reporter = reporter;
    this.step = step;
    this.maxSteps =
      maxSteps === undefined
        ? Math.max(5, Math.ceil(1 / LOWEST_RATE / step - TOLERANCE))
        : integerOption('maxSteps', maxSteps, 1, Number.MAX_SAFE_INTEGER);
  }

  /**
   * Adds a frame. Where frames and steps end together, jitter alone would decide which frame gets a step. So a step may
   * come a little early if it keeps the rhythm, and the next one pays that time back.
   */
  advance(seconds: number): void {
    const { step, maxSteps } = this;
    const frame = Math.min(seconds / step, Number.MAX_SAFE_INTEGER);
    const waited = this.waited + frame;
    const unused = this.leftOver + waited;
    const slack = Math.min(JITTER, seconds / 3, step / 3) / step;
    const inRhythm = Math.min(waited + slack, Math.ceil(frame - slack));
    const due = Math.floor(Math.max(unused + TOLERANCE, Math.min(unused + slack, inRhythm), 0));
    if (due > 0) this.leftOver = unused - due;
    this.waited = due > 0 ? 0 : waited;
    this.alpha = Math.min(Math.max(this.leftOver, 0) + this.waited, 1 - TOLERANCE);
    // Steps are left from the last frame only after a throw. A system that always throws must not pile them up.
    this.owed = Math.min(this.owed, maxSteps) + Math.min(due, maxSteps);
    this.slowFrames = frame > maxSteps + slack ? this.slowFrames + 1 : 0;
    if (this.slowFrames === SLOW_FRAMES) this.warnOfSlowFrames();
  }

  private warnOfSlowFrames(): void {
    const { maxSteps } = this;
    const message = () =>
      `${SLOW_FRAMES} frames in a row took longer than ${maxSteps} steps, so the game runs slow. Make the frames cheaper, or raise step or maxSteps. update() takes seconds, not milliseconds.`;
    this.reporter.caution('time_dropped', message, { maxSteps });
  }
}
