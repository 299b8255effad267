import { EcsError, describeValue } from '@ordo-ecs/core';

/** A trap that throws. `explain` gets the key as a message shows it. */
export function refuseProperty(
  explain: (key: string) => string,
): (target: object, key: PropertyKey) => never {
  return (_, key) => {
    throw new EcsError('invalid_value', explain(describeValue(key)));
  };
}

/**
 * A prototype for views and refs. They print what `toPlain` gives, and a property that they lack goes to `traps`.
 * Those are at the end of the chain, so their own fields never reach them. A trap works in sloppy code too, where a
 * sealed object would ignore an assignment.
 */
export function closedPrototype(
  toPlain: () => unknown,
  traps: ProxyHandler<object>,
  members?: object,
): object {
  const all = { ...members, toJSON: toPlain, [Symbol.for('nodejs.util.inspect.custom')]: toPlain };
  const prototype = Object.create(new Proxy({}, traps));
  for (const key of Reflect.ownKeys(all)) {
    Object.defineProperty(prototype, key, { value: Reflect.get(all, key) });
  }
  return prototype;
}
