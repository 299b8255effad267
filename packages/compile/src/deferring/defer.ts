import { describeValue, EcsError, requireOption } from '@ordo-ecs/core';

/** What a deferred call can be given. A handle is a number, and an enum's value is a string. */
export type DeferredArgument = number | boolean | string | null | undefined;

export type Target = (...given: unknown[]) => unknown;

/** A call that waits: the function, and then its arguments. */
export type Call = readonly [Target, ...unknown[]];

const targets = /* @__PURE__ */ new WeakMap<object, Target>();

/** Where calls go while a callback runs as it is. A deferred function belongs to no world, and cannot ask one. */
// eslint-disable-next-line no-restricted-syntax -- It is set only while a run is on the stack.
let waiting: Call[] | undefined = undefined;

function refuseArgument({ name }: Target, index: number, value: unknown): EcsError {
  return new EcsError(
    'invalid_value',
    `Argument ${index + 1} of the deferred function ${name && `${describeValue(name)} `}is ${describeValue(value)}, which may have changed when the call is made. Pass numbers, booleans, handles or strings, such as the fields of a view.`,
  );
}

/**
 * Makes a function that a compiled callback can call, to do what does not compile. `run` makes the calls once its loop
 * has ended, in the order in which `each` would have reached them. Outside a run, a call is made at once.
 */
export function defer<Arguments extends DeferredArgument[]>(
  fn: (...given: Arguments) => unknown,
): (...given: Arguments) => void {
  requireOption(typeof fn === 'function', 'The argument of defer()', fn, 'a function');
  const target = fn as Target;
  const deferred = (...given: unknown[]) => {
    if (waiting === undefined) return void target(...given);
    for (let index = 0; index < given.length; index++)
      if (Object(given[index]) === given[index]) throw refuseArgument(target, index, given[index]);
    waiting.push([target, ...given]);
  };
  targets.set(deferred, target);
  return deferred;
}

/** The function that was given to `defer`, if a value came from there. */
export const targetOf = (value: object): Target | undefined => targets.get(value);

/** Says where calls go from now on, or that they are made at once. Returns where they went before. */
export function sendCallsTo(calls: Call[] | undefined): Call[] | undefined {
  const before = waiting;
  waiting = calls;
  return before;
}
