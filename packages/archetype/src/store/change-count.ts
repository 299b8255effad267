import type { Store } from './store.js';

/** A number that goes up whenever any entity gains or loses a component, or the whole state is replaced. */
export function countComponentChanges({ rows, epoch }: Store): number {
  return rows.totalAdds + rows.totalRemoves + epoch;
}
