import type { Entry, Row } from '../harness/types.js';
import { ahead, lineUp, ordo, threaded } from './entries.js';

// A peer is left out of a row where it was never the fastest, on any engine, and is slow to measure or needs code of its own.
const LISTS = ['piecs', 'bitecs', 'koota'];
const FASTEST = ['piecs', 'oecs'];

const GAME = { workload: 'game', checkSteps: 12, patience: 2 };

/** Three generations of units, by when the game's many loops are hot and its lists are shuffled. */
const afterWarmUp = (entry: Entry): Entry => ({ ...entry, meter: { kind: 'steady', afterSteps: 1000 } });

export const structure: Row[] = [
  {
    id: 'add_remove',
    title: 'add a component to 1,000 entities, then remove it',
    workload: 'add-remove',
    size: { entities: 1000 },
    entries: lineUp(['calls', 'sparse'], LISTS),
    targets: [ahead('calls', 1, LISTS), ahead('sparse', 1.5, LISTS)],
  },
  {
    id: 'insert_take',
    title: 'give 1,000 entities a component with a value of their own, then take it away',
    workload: 'insert-take',
    size: { entities: 1000 },
    entries: lineUp(['transformer', 'commands']),
    targets: [ahead('transformer', 3), ahead('transformer', 5, ['commands'])],
  },
  {
    id: 'spawn_despawn',
    title: 'spawn 1,000 initialised entities, then despawn them',
    workload: 'spawn-despawn',
    size: { entities: 1000 },
    entries: lineUp(['transformer', 'calls'], LISTS),
    targets: [ahead('transformer', 2, LISTS)],
  },
  {
    id: 'scattered',
    title: 'a tenth of 50,000 entities gain a component and a tenth lose it, chosen by their data',
    workload: 'scattered',
    size: { entities: 50_000 },
    checkSteps: 7,
    entries: lineUp(['transformer', 'sparse', 'compiled'], ['piecs']),
    targets: [
      ahead('transformer', 1, ['piecs']),
      ahead('sparse', 1.2, ['piecs']),
      ahead('compiled', 3, ['piecs']),
    ],
  },
  {
    id: 'particles',
    title: '200,000 particles move, and 1% die and respawn',
    workload: 'particles',
    size: { entities: 200_000 },
    checkSteps: 5,
    patience: 2,
    entries: lineUp(['each', 'compiled', 'rounded'], FASTEST),
    targets: [ahead('compiled', 3, FASTEST), ahead('rounded', 2, FASTEST)],
  },
  {
    ...GAME,
    id: 'game',
    title: 'a frame of 12 systems over 50,000 entities in 33 archetypes',
    size: { entities: 50_000 },
    entries: [...lineUp(['each', 'sparse', 'compiled'], FASTEST), threaded(ordo('compiled'))].map(
      afterWarmUp,
    ),
    targets: [
      ahead('each', 1, FASTEST),
      ahead('sparse', 1, FASTEST),
      ahead('compiled', 2.5, FASTEST),
      ahead('threads', 4, FASTEST),
    ],
  },
  {
    ...GAME,
    id: 'game_drawn',
    title: 'the same with a last pass that copies every position to a vertex buffer',
    size: { entities: 50_000, drawn: true },
    entries: lineUp(['compiled'], FASTEST).map(afterWarmUp),
    targets: [ahead('compiled', 2, FASTEST)],
  },
];
