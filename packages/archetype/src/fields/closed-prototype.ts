import { EcsError, describeValue } from '@ordo-ecs/core';

/**
 * A prototype for views and refs. They print what `toPlain` gives, and assigning a property that they lack throws,
 * as does reading an index. The trap is at the end of the chain, so their own fields never reach it. It works in
 * sloppy code too, where a sealed object would ignore the assignment.
 */
export function closedPrototype(
  toPlain: () => unknown,
  explain: (key: string) => string,
  members: Record<PropertyKey, unknown> = {},
): object {
  const refuse = (key: PropertyKey): never => {
    throw new EcsError('invalid_value', explain(describeValue(key)));
  };
  const trap = new Proxy(
    {},
    {
      set: (_, key) => refuse(key),
      get: (target, key, receiver) =>
        'length' in members && typeof key === 'string' && /^\d+$/.test(key)
          ? refuse(key)
          : Reflect.get(target, key, receiver),
    },
  );
  const all = { ...members, toJSON: toPlain, [Symbol.for('nodejs.util.inspect.custom')]: toPlain };
  const prototype = Object.create(trap);
  for (const key of Reflect.ownKeys(all)) {
    Object.defineProperty(prototype, key, { value: Reflect.get(all, key) });
  }
  return prototype;
}
