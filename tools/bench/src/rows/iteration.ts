import type { Row } from '../harness/types.js';
import { ahead, lineUp, ordo, peer, within } from './entries.js';

const MOVE = { workload: 'move', size: { entities: 10_000 }, checkSteps: 200 };

export const iteration: Row[] = [
  {
    ...MOVE,
    id: 'move_10k',
    title: 'position += velocity * dt for 10,000 entities',
    entries: lineUp(['each', 'eachChunk', 'compiled', 'rounded']),
    targets: [ahead('each', 1), ahead('rounded', 4)],
  },
  {
    ...MOVE,
    id: 'move_closure',
    title: 'the same with a kept callback and with a new closure each frame, against loops written by hand',
    entries: [
      ordo('each'),
      ordo('closure', { module: 'habits' }),
      peer('none', { name: 'raw', module: 'raw' }),
      peer('piecs'),
    ],
    targets: [within(1.5, 'each', 'raw'), within(1.5, 'closure', 'raw')],
  },
  {
    id: 'packed_5',
    title: 'five queries each double one value of 1,000 entities',
    workload: 'packed',
    size: { entities: 1000 },
    entries: lineUp(['each', 'compiled']),
    targets: [ahead('each', 1), ahead('compiled', 3)],
  },
  {
    id: 'frag_iter',
    title: 'double a value in 26 archetypes of 100, then another in one of them',
    workload: 'fragmented',
    size: { entities: 2600 },
    entries: lineUp(['each', 'compiled']),
    targets: [ahead('each', 1), ahead('compiled', 2)],
  },
  {
    id: 'reads',
    title: '50,000 reads by handle in random order, over four archetypes',
    workload: 'reads',
    size: { entities: 50_000, archetypes: 4 },
    checkSteps: 3,
    entries: lineUp(['field', 'get']),
    targets: [ahead('field', 4, ['oecs'])],
  },
];
