/* eslint-disable no-restricted-syntax -- The one place that makes registries. */

/** Made on first use, so that an engine without finalizers can still load the package. */
const shared: { witness?: FinalizationRegistry<undefined> } = {};

/**
 * A `FinalizationRegistry` that is safe to drop. If V8 collects one that has calls pending, and no other has any, it never
 * runs a finalizer again, the program's own included. So a lasting registry watches each, and then has a call pending.
 */
export function finalizer<T>(cleanUp: (held: T) => void): FinalizationRegistry<T> {
  const registry = new FinalizationRegistry(cleanUp);
  (shared.witness ??= new FinalizationRegistry(ignore)).register(registry, undefined);
  return registry;
}

function ignore(): void {}
