import type { Row, Target } from '../harness/types.js';
import { PEERS, RAW_PEERS, lineUp, ordo, peer } from './entries.js';

const entries = lineUp('each', 'eachChunk', 'compiled');
const floatEntries = lineUp('each', 'eachChunk', 'rounded');
const moveEntries = lineUp('each', 'eachChunk', 'compiled', 'rounded');
const eachLevel: Target = { entries: ['each'], against: PEERS, speedup: 1 };
const ahead = (entry: string, speedup: number): Target => ({ entries: [entry], against: RAW_PEERS, speedup });
const moveTargets: Target[] = [
  { entries: ['each'], against: RAW_PEERS, speedup: 1 },
  { entries: ['each'], against: ['koota', 'miniplex'], speedup: 2.5 },
  ahead('rounded', 4),
];

export const iteration: Row[] = [
  {
    id: 'move_10k',
    title: 'position += velocity * dt for 10,000 entities',
    workload: 'move',
    size: { entities: 10_000 },
    checkSteps: 200,
    entries: moveEntries,
    targets: moveTargets,
  },
  {
    id: 'move_60k',
    title: 'the same for 60,000 entities in 12 archetypes',
    workload: 'move',
    size: { entities: 60_000, archetypes: 12 },
    entries: floatEntries,
    targets: moveTargets,
  },
  {
    id: 'move_1m',
    title: 'the same for 1,000,000 entities',
    workload: 'move',
    size: { entities: 1_000_000 },
    checkSteps: 3,
    entries: floatEntries,
    targets: [ahead('rounded', 4)],
  },
  {
    id: 'packed_5',
    title: 'five queries each double one value of 1,000 entities',
    workload: 'packed',
    size: { entities: 1000 },
    entries,
    targets: [eachLevel, ahead('compiled', 3)],
  },
  {
    id: 'simple_iter',
    title: 'three systems swap pairs of values, over four archetypes of 1,000',
    workload: 'simple',
    size: { entities: 4000 },
    checkSteps: 25, // Six steps of swaps end where they began.
    entries,
    targets: [eachLevel, ahead('compiled', 3)],
  },
  {
    id: 'frag_iter',
    title: 'double a value in 26 archetypes of 100, then another in one of them',
    workload: 'fragmented',
    size: { entities: 2600 },
    entries,
    targets: [eachLevel, ahead('compiled', 2)],
  },
  {
    id: 'bounce',
    title: '10,000 particles with gravity, drag and a floor',
    workload: 'bounce',
    size: { entities: 10_000 },
    checkSteps: 40,
    tolerance: 1e-6,
    entries: floatEntries,
    targets: [ahead('rounded', 3)],
  },
];

export const closures: Row = {
  id: 'move_closure',
  title: 'move_10k with a kept callback and with a new closure each frame, against loops written by hand',
  workload: 'move',
  size: { entities: 10_000 },
  checkSteps: 200,
  entries: [
    ordo('each'),
    ordo('closure', { module: 'habits' }),
    peer('none', { name: 'raw', module: 'raw' }),
    peer('piecs'),
  ],
  targets: ['each', 'closure'].map((name) => ({ entries: [name], against: ['raw', 'piecs'], within: 1.5 })),
};
