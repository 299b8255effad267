import type { Entry, Meter, Row } from '../harness/types.js';
import { ahead, ordo, peer, variant, within } from './entries.js';

const output: Meter = { kind: 'output', steps: 3 };
const tick = { workload: 'replication', size: { entities: 10_000, changes: 1000 }, checkSteps: 3 };
const swarm = { workload: 'rounded-replication', size: { entities: 10_000 }, checkSteps: 3 };
const RIVALS = ['bitecs', 'colyseus'];

const withRivals = (more: Partial<Entry> = {}) => [
  ordo('delta', more),
  ...RIVALS.map((name) => peer(name, { module: name, ...more })),
  peer('bitecs', { name: 'bitecs-blind', module: 'bitecs', builder: 'blind', ...more }),
];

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
  {
    ...swarm,
    id: 'replicate_moving',
    title: 'encode and apply a tick in which 10,000 entities all move a little, rounded to 0.01',
    entries: withRivals(),
    targets: [ahead('delta', 3, RIVALS), ahead('delta', 3, ['bitecs-blind'])],
  },
  {
    ...swarm,
    id: 'replicate_moving_bytes',
    title: 'the bytes that are sent for each entity in that tick',
    per: 'entities',
    entries: withRivals({ meter: output }),
    targets: [
      { entries: ['delta'], against: 5, within: 1 },
      { entries: ['delta'], against: [...RIVALS, 'bitecs-blind'], within: 1 },
    ],
    processes: 1,
  },
  {
    ...swarm,
    id: 'replicate_fog',
    title: "the server's time for that tick with 32 clients that each see a tenth, against one that sees all",
    // A size of their own spares them the comparison with a client that has other entities.
    entries: [
      ordo('tenths', { name: 'field', size: { archetypes: 1 } }),
      ordo('tenthsByGet', { name: 'get', size: { archetypes: 1 } }),
      ordo('everything', { name: '1-client' }),
    ],
    targets: [within(8, 'field', '1-client'), within(undefined, 'get', '1-client')],
  },
  {
    ...swarm,
    id: 'replicate_quiet',
    title: "the server's time for a tick in which nothing was written, with 10,000 entities and with 100",
    entries: [variant(ordo('idle'), '10k', {}), variant(ordo('idle'), '100', { entities: 100 })],
    targets: [within(1.5, 'idle-10k', 'idle-100')],
  },
];
