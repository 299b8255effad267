import type { Entry } from '../harness/types.js';

/** Ordo's columns in the comparison table. */
export const INTERFACES = [
  'each',
  'eachChunk',
  'transformer',
  'compiled',
  'rounded',
  'calls',
  'commands',
  'sparse',
  'field',
  'get',
];

/** The peers that keep values in typed arrays. */
export const RAW_PEERS = ['piecs', 'wolf-ecs', 'bitecs', 'oecs'];
export const PEERS = [...RAW_PEERS, 'koota', 'miniplex'];

// A loop compiled while it runs (on-stack replacement) does not see its arrays as constants, and Node 20 can
// stay in such code for good. Without this flag half of the peers' processes on `bounce` are 1.7 times slower.
export const PEER_FLAGS = ['--no-use-osr'];

export function peer(library: string, more: Partial<Entry> = {}): Entry {
  const module = library === 'oecs' || library === 'miniplex' ? library : 'indexed';
  return { name: library, library, module, builder: 'build', nodeFlags: PEER_FLAGS, ...more };
}

export function ordo(builder: string, more: Partial<Entry> = {}): Entry {
  return {
    name: builder,
    library: 'ordo',
    module: builder === 'rounded' || builder === 'compiled' ? 'compiled' : 'ordo',
    builder,
    ...more,
  };
}

/** These interfaces of Ordo, then every peer. */
export function lineUp(...interfaces: string[]): Entry[] {
  return [...interfaces.map((name) => ordo(name)), ...PEERS.map((name) => peer(name))];
}
