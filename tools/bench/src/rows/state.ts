import type { Row } from '../harness/types.js';
import { ahead, ordo, peer, within } from './entries.js';

const STATE = { workload: 'state', size: { entities: 10_000 }, checkSteps: 3 };
const fourPasses = ordo('fourPasses', { name: 'four-each', module: 'changes' });

export const state: Row[] = [
  {
    id: 'events_100k',
    title: 'send and read one of 100,000 events of three numbers, against objects in an array',
    workload: 'events',
    size: { entities: 100_000 },
    per: 'entities',
    entries: [ordo('channel'), { ...ordo('objects'), library: 'none' }],
    targets: [ahead('channel', 1, ['objects'])],
  },
  {
    ...STATE,
    id: 'checkpoint_10k',
    title: 'capture and restore 10,000 entities, against copying their bytes out and back',
    entries: [
      ordo('checkpoint', { module: 'snapshot' }),
      { name: 'copy', library: 'none', module: 'copy', builder: 'build' },
    ],
    targets: [within(3, 'checkpoint', 'copy')],
  },
  {
    ...STATE,
    id: 'save_10k',
    title: 'save and load 10,000 entities',
    entries: [
      ordo('saveAndLoad', { name: 'save', module: 'snapshot' }),
      peer('bitecs', { module: 'bitecs' }),
    ],
    targets: [ahead('save', 5, ['bitecs'])],
  },
  {
    ...STATE,
    id: 'hash_10k',
    title: 'hash 10,000 entities, against four passes that read their fields',
    size: { entities: 10_000, changes: 1 },
    entries: [ordo('hash', { module: 'changes' }), fourPasses],
    targets: [within(1, 'hash', 'four-each')],
  },
  {
    ...STATE,
    id: 'poll_10k',
    title: 'poll 10,000 entities of which 1% changed, against the same four passes',
    size: { entities: 10_000, changes: 100 },
    entries: [ordo('poll', { module: 'changes' }), fourPasses],
    targets: [within(1, 'poll', 'four-each')],
  },
];
