import type { Entry, Row } from '../harness/types.js';
import { PEERS, RAW_PEERS, lineUp } from './entries.js';

/** A thousand frames first. koota and miniplex have one copy of each loop and are too slow to wait for. */
const afterWarmUp = (entry: Entry): Entry =>
  ['koota', 'miniplex'].includes(entry.library)
    ? entry
    : { ...entry, meter: { kind: 'steady', afterSteps: 1000 } };

export const structure: Row[] = [
  {
    id: 'entity_cycle',
    title: 'create an entity for each of 1,000, then destroy the new ones',
    workload: 'entity-cycle',
    size: { entities: 1000 },
    entries: lineUp('transformer', 'calls'),
    targets: [{ entries: ['calls'], against: PEERS, speedup: 1 }],
  },
  {
    id: 'add_remove',
    title: 'add a component to 1,000 entities, then remove it',
    workload: 'add-remove',
    size: { entities: 1000 },
    entries: lineUp('transformer', 'calls', 'sparse'),
    targets: [
      { entries: ['calls'], against: PEERS, speedup: 1 },
      { entries: ['sparse'], against: PEERS, speedup: 1.5 },
    ],
  },
  {
    id: 'insert_take',
    title: 'give 1,000 entities a component with a value of their own, then take it away',
    workload: 'insert-take',
    size: { entities: 1000 },
    entries: lineUp('transformer', 'calls', 'commands'),
    targets: [
      { entries: ['transformer'], against: RAW_PEERS, speedup: 3 },
      { entries: ['transformer'], against: ['commands'], speedup: 5 },
    ],
  },
  {
    id: 'spawn_despawn',
    title: 'spawn 1,000 initialised entities, then despawn them',
    workload: 'spawn-despawn',
    size: { entities: 1000 },
    entries: lineUp('transformer', 'calls'),
    targets: [{ entries: ['transformer'], against: RAW_PEERS, speedup: 2 }],
  },
  {
    id: 'shuffled',
    title: '10,000 adds, a pass, then 10,000 removes, in random order',
    workload: 'shuffled',
    size: { entities: 10_000 },
    checkSteps: 5,
    entries: lineUp('calls', 'sparse'),
    targets: [
      { entries: ['calls'], against: PEERS, speedup: 1.2 },
      { entries: ['sparse'], against: PEERS, speedup: 1.5 },
    ],
  },
  {
    id: 'scattered',
    title: 'a tenth of 50,000 entities gain a component and a tenth lose it, chosen by their data',
    workload: 'scattered',
    size: { entities: 50_000 },
    checkSteps: 7,
    entries: lineUp('transformer', 'commands', 'sparse', 'compiled'),
    targets: [
      { entries: ['compiled'], against: PEERS, speedup: 3 },
      { entries: ['transformer'], against: PEERS, speedup: 1 },
      { entries: ['sparse'], against: PEERS, speedup: 1.2 },
    ],
  },
  {
    id: 'reads',
    title: '50,000 reads by handle in random order, over four archetypes',
    workload: 'reads',
    size: { entities: 50_000, archetypes: 4 },
    checkSteps: 3,
    entries: lineUp('field', 'get'),
    targets: [
      { entries: ['field'], against: ['oecs'], speedup: 4 },
      { entries: ['get'], against: ['oecs'], speedup: 1 },
    ],
  },
  {
    id: 'particles',
    title: '200,000 particles move, and 1% die and respawn',
    workload: 'particles',
    size: { entities: 200_000 },
    checkSteps: 5,
    patience: 2,
    entries: lineUp('each', 'eachChunk', 'transformer', 'rounded', 'compiled'),
    targets: [
      { entries: ['compiled'], against: PEERS, speedup: 3 },
      { entries: ['each', 'eachChunk', 'transformer'], against: PEERS, speedup: 2 },
    ],
  },
  {
    id: 'game',
    title: 'a frame of 12 systems over 50,000 entities in 33 archetypes',
    workload: 'game',
    size: { entities: 50_000 },
    checkSteps: 12,
    patience: 4,
    entries: lineUp('each', 'eachChunk', 'sparse', 'compiled').map(afterWarmUp),
    targets: [
      { entries: ['compiled'], against: PEERS, speedup: 2.5 },
      { entries: ['each'], against: PEERS, speedup: 1 },
      { entries: ['sparse'], against: PEERS, speedup: 1 },
    ],
  },
  {
    id: 'game_drawn',
    title: 'the same with a last pass that copies every position to a vertex buffer',
    workload: 'game',
    size: { entities: 50_000, drawn: true },
    checkSteps: 12,
    patience: 4,
    entries: lineUp('compiled').map(afterWarmUp),
    targets: [{ entries: ['compiled'], against: PEERS, speedup: 2 }],
  },
];
