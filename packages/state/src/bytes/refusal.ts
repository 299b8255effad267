import type { FailureEvent } from '@ordo-ecs/core';

/** Why some bytes are refused. Users never see it: the call that reads them turns it into a `Failure`. */
export class Refusal extends Error {
  readonly event: FailureEvent;

  constructor(event: FailureEvent, message: string) {
    super(message);
    this.event = event;
  }
}

/** Hostile bytes can hold any number of problems, and a message should not grow with them. */
const LISTED_PROBLEMS = 100;

/** The refusal of bytes that are sound but do not fit, with a line for each problem. */
export function mismatchOf(problems: readonly string[]): Refusal {
  const lines = problems.slice(0, LISTED_PROBLEMS);
  if (problems.length > lines.length)
    lines.push(`There are ${problems.length - lines.length} more problems.`);
  return new Refusal('snapshot_mismatch', lines.join('\n'));
}
