/** How one argument of a deferred call is recorded. Both are places among the call's numbers, or -1. */
export interface RecordedArgument {
  /** The argument itself, if it can be a number. */
  readonly number: number;
  /** Whether that is recorded as an i32, as `which` always is. */
  readonly isInteger: boolean;
  /** Its index among `others`, which is -1 for a number. With no `which`, it is a number or else the one other value. */
  readonly which: number;
  readonly others: readonly unknown[];
}

/** A place in a callback that calls a deferred function. */
export interface Site {
  readonly name: string;
  readonly target: (...given: unknown[]) => unknown;
  readonly passed: readonly RecordedArgument[];
}
