import type { Row } from '../harness/types.js';
import { ordo } from './entries.js';

export const frontEnd: Row[] = [
  {
    id: 'react_sync',
    title: 'sync() with 1,000 mounted hooks and no change',
    workload: 'front-end',
    size: { entities: 1000 },
    entries: [ordo('sync', { module: 'hooks' })],
    targets: [{ entries: ['sync'], against: 200_000, within: 1 }],
  },
  {
    id: 'fleet',
    title: "one step of the demo's fleet battle, once its 5,000 ships are fighting",
    workload: 'front-end',
    size: { entities: 5000 },
    entries: [ordo('step', { module: 'fleet', meter: { kind: 'steady', afterSteps: 600 } })],
    targets: [{ entries: ['step'], against: 4_000_000, within: 1 }],
    patience: 5,
  },
];
