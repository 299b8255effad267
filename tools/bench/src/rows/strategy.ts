import type { Row } from '../harness/types.js';
import { COMPILED, EACH, ahead, peer, threaded } from './entries.js';
import { TUNED } from './neighbours.js';

export const strategy: Row = {
  id: 'strategy',
  title: 'a frame of a strategy game with 12,000 units, their turrets and their shells',
  workload: 'strategy',
  size: { entities: 12_000 },
  checkSteps: 40,
  tolerance: 1e-9,
  patience: 2,
  // By then the squads have formed up, and as many units die as arrive.
  entries: [EACH, COMPILED, threaded(COMPILED), ...TUNED.map((name) => peer(name))].map((entry) => ({
    ...entry,
    meter: { kind: 'steady', afterSteps: 150 },
  })),
  targets: [
    ahead('compiled', 2.5, TUNED),
    { entries: ['each'], against: TUNED },
    ahead('threads', 1.4, ['compiled']),
    ahead('threads', 3.5, TUNED),
  ],
};
