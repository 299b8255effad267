import { describeValue } from '@ordo-ecs/core';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { ResultHandler } from './loop.js';

export function isPromise(answer: unknown): boolean {
  return typeof answer === 'object' && typeof (answer as PromiseLike<unknown> | null)?.then === 'function';
}

/** Ends a loop whose callback is async, and a `'find'` loop at the first `true`. */
export class StopIfAsync implements ResultHandler {
  readonly style: 'visit' | 'find';
  wasAsync = false;

  constructor(style: 'visit' | 'find' = 'visit') {
    this.style = style;
  }

  stops(answer: unknown): boolean {
    return answer === true || (this.wasAsync = isPromise(answer));
  }
}

export function refuseAsync(reporter: Reporter, label: string): Failure {
  const message = () =>
    `The callback of ${label} returned a promise, but views die when it returns. Do the async work after the loop.`;
  return reporter.misuse('invalid_value', message);
}

export function refuseCallback(reporter: Reporter, label: string, callback: unknown): Failure {
  return reporter.misuse(
    'invalid_value',
    () => `${label} takes a function, but got ${describeValue(callback)}.`,
  );
}
