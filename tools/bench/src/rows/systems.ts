import type { Row } from '../harness/types.js';
import { ordo } from './entries.js';

export const systems: Row[] = [
  ...[100, 100_000].map((count) => ({
    id: count === 100 ? 'events_100' : 'events_100k',
    title: `send and read one of ${count.toLocaleString('en-US')} events of three numbers, against objects in an array`,
    workload: 'systems',
    size: { entities: count },
    per: 'entities' as const,
    entries: [
      ordo('channel', { module: 'events' }),
      { name: 'objects', library: 'none', module: 'events', builder: 'objects' },
    ],
    targets: [{ entries: ['channel'], against: ['objects'], speedup: 1 }],
  })),
  {
    id: 'resource_read',
    title: "move 10,000 entities by a resource's field, against a captured variable",
    workload: 'systems',
    size: { entities: 10_000 },
    entries: [ordo('resource', { module: 'resource' }), ordo('variable', { module: 'resource' })],
    targets: [{ entries: ['resource'], against: ['variable'], within: 1.5 }],
  },
  {
    id: 'schedule_100',
    title: 'one of 100 empty systems in a frame, with its timing and flush',
    workload: 'systems',
    size: { entities: 100 },
    per: 'entities',
    entries: [ordo('frame', { module: 'schedule' })],
    targets: [{ entries: ['frame'], against: 300, within: 1 }],
  },
];
