import { type Call, sendCallsTo } from './defer.js';

/** The deferred calls of one run. A throw does not stop the others, and the first one propagates. */
export abstract class Queue {
  /** While it is, a deferred call that runs the same system needs another queue. */
  isBusy = false;
  private errors: unknown[] | undefined = undefined;

  /** Does what is left of the run, and then makes the calls. */
  makeAfter<Argument, Outcome>(action: (argument: Argument) => Outcome, argument: Argument): Outcome {
    let outcome: Outcome | undefined;
    const outer = sendCallsTo(this.destination());
    this.isBusy = true;
    try {
      outcome = action(argument);
    } catch (error) {
      this.note(error);
    }
    sendCallsTo(undefined);
    try {
      this.make();
    } finally {
      sendCallsTo(outer);
      this.isBusy = false;
    }
    const { errors } = this;
    this.errors = undefined;
    if (errors !== undefined) throw errors[0];
    return outcome!;
  }

  note(error: unknown): void {
    this.errors ??= [error];
  }

  /** Where the calls that JavaScript makes meanwhile are to wait. */
  protected abstract destination(): Call[] | undefined;

  /** Makes the calls, and forgets them. */
  protected abstract make(): void;
}

/** The calls of a callback that runs as it is. */
export class PlainQueue extends Queue {
  private readonly calls: Call[] = [];

  protected destination(): Call[] {
    return this.calls;
  }

  protected make(): void {
    const { calls } = this;
    if (calls.length === 0) return;
    for (const [target, ...given] of calls) {
      try {
        target(...given);
      } catch (error) {
        this.note(error);
      }
    }
    calls.length = 0;
  }
}
