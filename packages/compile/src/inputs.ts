import { type Specialiser, template } from '@ordo-ecs/codegen';
import { describeValue, type Failure, type Reporter } from '@ordo-ecs/core';
import type { Callback } from '@ordo-ecs/query/internal';

type GivenInputs = Record<string, unknown>;

/** A template. In a private copy the callback is a constant, so V8 inlines it. */
// prettier-ignore
const bindInputs = /* @__PURE__ */ template(function (callback: Callback, views: number, inputs: object): Callback {
  if (views > 6) return (...given) => callback(...given, inputs);
  return (entity, a, b, c, d, e, f) =>
    views === 0 ? callback(entity, inputs) :
    views === 1 ? callback(entity, a, inputs) :
    views === 2 ? callback(entity, a, b, inputs) :
    views === 3 ? callback(entity, a, b, c, inputs) :
    views === 4 ? callback(entity, a, b, c, d, inputs) :
    views === 5 ? callback(entity, a, b, c, d, e, inputs) : callback(entity, a, b, c, d, e, f, inputs);
});

/** The callback as a loop takes it, with the inputs after its views. */
export function withInputs(
  specialiser: Specialiser,
  callback: Callback,
  views: number,
  inputs: object,
): Callback {
  return specialiser.copy(bindInputs)(callback, views, inputs);
}

/** Assigns the changes of a run to the inputs: all of them, or none. */
export function assign(inputs: GivenInputs, changes: unknown, reporter: Reporter): Failure | undefined {
  if (typeof changes !== 'object' || changes === null) {
    return refuse(reporter, 'run() takes an object of changed inputs, such as { dt }', changes);
  }
  const given = changes as GivenInputs;
  for (const key in given) {
    const type = typeof inputs[key];
    if (!Object.hasOwn(inputs, key))
      return refuseKey(reporter, key, 'is none of the inputs. Add it to those of compile()');
    if (given[key] === inputs[key]) continue;
    if (type === 'function')
      return refuseKey(
        reporter,
        key,
        'is a function, and so is fixed. Choose between functions with a boolean',
      );
    if (!fits(given[key], inputs[key]))
      return refuse(reporter, `The input ${describeValue(key)} keeps its type, ${type}`, given[key]);
    if (Object.isFrozen(inputs))
      return refuseKey(reporter, key, 'is in a frozen object. Give compile() a copy');
  }
  for (const key in given) if (!Object.is(given[key], inputs[key])) inputs[key] = given[key];
  return undefined;
}

/** An object may come and go, and an input that is `undefined` has no type yet. */
function fits(value: unknown, old: unknown): boolean {
  return (
    typeof value === typeof old ||
    (old === undefined ? typeof value !== 'function' : value === undefined && typeof old === 'object')
  );
}

function refuse(reporter: Reporter, rule: string, value: unknown): Failure {
  return reporter.misuse('invalid_value', () => `${rule}, but got ${describeValue(value)}.`);
}

function refuseKey(reporter: Reporter, key: string, fault: string): Failure {
  return reporter.misuse('invalid_value', () => `run() was given ${describeValue(key)}, which ${fault}.`, {
    input: key,
  });
}
