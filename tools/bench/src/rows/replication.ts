import type { Meter, Row } from '../harness/types.js';
import { ordo, peer } from './entries.js';

const output: Meter = { kind: 'output', steps: 3 };
const tick = { workload: 'replication', size: { entities: 10_000, changes: 1000 }, checkSteps: 3 };

export const replication: Row[] = [
  {
    ...tick,
    id: 'replicate',
    title: 'encode and apply a tick of 10,000 entities, of which 10% move and 1% respawn',
    entries: [ordo('delta'), peer('bitecs', { module: 'bitecs' })],
    targets: [{ entries: ['delta'], against: ['bitecs'], speedup: 3 }],
  },
  {
    ...tick,
    id: 'replicate_bytes',
    title: 'the bytes that are sent for that tick',
    entries: [ordo('delta', { meter: output }), peer('bitecs', { module: 'bitecs', meter: output })],
    targets: [{ entries: ['delta'], against: ['bitecs'], within: 1 }],
    processes: 1,
  },
  {
    ...tick,
    id: 'replicate_idle',
    title: 'the bytes that are sent for a tick in which nothing changed',
    size: { entities: 10_000, changes: 0 },
    entries: [ordo('delta', { meter: output })],
    targets: [{ entries: ['delta'], against: 32, within: 1 }],
    processes: 1,
  },
  {
    ...tick,
    id: 'replicate_clients',
    title: "the server's time for the busy tick with 32 clients that see everything, against one",
    entries: [ordo('manyClients', { name: '32-clients' }), ordo('oneClient', { name: '1-client' })],
    targets: [{ entries: ['32-clients'], against: ['1-client'], within: 3 }],
  },
];
