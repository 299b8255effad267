import type { Row } from '../harness/types.js';
import { ordo, peer } from './entries.js';

const cold = { meter: { kind: 'cold', steps: 60 }, nodeFlags: [] } as const;

export const compiled: Row[] = [
  {
    id: 'compile_rounded',
    title: 'move_10k, with Math.fround round the product and dt',
    workload: 'move',
    size: { entities: 10_000 },
    checkSteps: 200,
    entries: [ordo('rounded', { module: 'compiled' }), ordo('kernel')],
    targets: [{ entries: ['rounded'], against: ['kernel'], within: 1.2 }],
  },
  {
    id: 'compile_cold_game',
    title: 'the first 60 frames of game in a new process, compiling included',
    workload: 'game',
    size: { entities: 50_000 },
    checkSteps: 3,
    entries: [ordo('compiled', cold), peer('piecs', cold), peer('oecs', cold)],
    targets: [{ entries: ['compiled'], against: ['piecs', 'oecs'], speedup: 1 }],
  },
];
