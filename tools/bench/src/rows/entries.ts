import type { Entry, Size, Target } from '../harness/types.js';

export const PEERS = ['piecs', 'bitecs', 'oecs', 'koota'];

// A loop compiled while it runs (on-stack replacement) does not see its arrays as constants, and Node 20 can
// stay in such code for good. Without this flag, a peer's process can be 1.7 times slower.
export const PEER_FLAGS = ['--no-use-osr'];

export function peer(library: string, more: Partial<Entry> = {}): Entry {
  const module = library === 'oecs' ? library : 'indexed';
  return { name: library, library, module, builder: 'build', nodeFlags: PEER_FLAGS, ...more };
}

export function ordo(builder: string, more: Partial<Entry> = {}): Entry {
  const module = builder === 'rounded' || builder === 'compiled' ? 'compiled' : 'ordo';
  return { name: builder, library: 'ordo', module, builder, ...more };
}

/** A callback run plainly and compiled, from a workload whose `ordo.ts` has both. */
export const EACH = ordo('each');
export const COMPILED = ordo('compiled', { module: 'ordo' });

/** A compiled entry on two threads. It is never compared as if it had one thread. */
export function threaded(compiled: Entry): Entry {
  return { ...compiled, name: 'threads', threads: 2 };
}

/** These interfaces of Ordo, then these peers. */
export function lineUp(interfaces: string[], peers = PEERS): Entry[] {
  return [...interfaces.map((name) => ordo(name)), ...peers.map((name) => peer(name))];
}

/** The same entry at another size. */
export function variant(entry: Entry, label: string, size: Partial<Size>): Entry {
  return { ...entry, name: `${entry.name}-${label}`, size };
}

/** The entry is to be `speedup` times as fast as the best of the others. */
export function ahead(entry: string, speedup: number, against = PEERS): Target {
  return { entries: [entry], against, speedup };
}

/** The entry is to cost at most `bound` times what the baseline does. With no bound, the ratio is only shown. */
export function within(bound: number | undefined, entry: string, baseline: string): Target {
  return { entries: [entry], against: [baseline], within: bound };
}
