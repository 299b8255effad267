import { describeValue } from '@ordo-ecs/core';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { ResultHandler } from './loop.js';

export function isPromise(answer: unknown): boolean {
  return typeof answer === 'object' && typeof (answer as PromiseLike<unknown> | null)?.then === 'function';
}

/** Ends a loop whose callback is async. */
export const STOP_IF_ASYNC: ResultHandler = { style: 'visit', stops: isPromise };

/** Ends a scan at any answer but `false` and `undefined`, and keeps that answer. */
export class StopAtAnswer implements ResultHandler {
  readonly style = 'find';
  answer: unknown = undefined;

  stops(answer: unknown): boolean {
    this.answer = answer;
    return true;
  }
}

/** The result of a scan that `answer` has stopped at `entity`. */
export function endScan(
  reporter: Reporter,
  label: string,
  entity: Entity,
  answer: unknown,
): Entity | Failure {
  if (answer === true) return entity;
  if (isPromise(answer)) return refuseAsync(reporter, label);
  const message = () =>
    `The scan() callback of ${label} returned ${describeValue(answer)}. Return true to stop, and false or nothing to go on.`;
  return reporter.misuse('invalid_value', message);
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
