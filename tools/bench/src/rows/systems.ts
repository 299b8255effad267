import type { Row } from '../harness/types.js';
import { ordo } from './entries.js';

export const systems: Row[] = [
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
