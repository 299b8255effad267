// How to tell that nothing has changed without looking at any value. Only the equality of two versions means anything.
import type { Version } from './registry.js';
import type { Store } from './store.js';

/**
 * Moves whenever an entity or a component comes or goes, or the state is replaced. It follows from the counts that
 * the pool, the edges and the sparse sets keep, beneath every route.
 */
export function membershipVersion({ pool, rows, epoch }: Store): number {
  return pool.totalCreated + pool.totalDestroyed + rows.totalAdds + rows.totalRemoves + epoch;
}

/** Moves with the membership, and whenever a link changes. Nothing else changes what a query matches. */
export function structureVersion(store: Store): number {
  return membershipVersion(store) + (store.lifecycle.cascade?.version ?? 0);
}

function read(version: Version): number {
  if (version.isWritten) version.count++;
  version.isWritten = false;
  return version.count;
}

/**
 * Moves with the structure, and whenever a value of one of some components may have been written. It cannot show a
 * change inside an object. A running loop may write at any moment, so there it is NaN, which equals nothing.
 */
export function stateVersion(store: Store, versions: readonly Version[]): number {
  if (store.guard !== undefined) return NaN;
  let sum = structureVersion(store) + read(store.registry.anyVersion);
  for (let index = 0; index < versions.length; index++) sum += read(versions[index]);
  return sum;
}
