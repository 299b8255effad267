// Cases that could be out of line, most of which compare Ordo with itself.
import type { Entry, Row } from '../harness/types.js';
import { PEERS, ahead, lineUp, ordo, peer, variant, within } from './entries.js';

const NO_CODEGEN = { nodeFlags: ['--disallow-code-generation-from-strings'] };
const COLD = { meter: { kind: 'cold', steps: 60 }, nodeFlags: [] } as const;
const BYTES = { meter: { kind: 'memory', steps: 1 } } as const;
const HABITS = ['rebuilt', 'twins', 'bound', 'wrapped'];
const COPIES = ['assign', 'elements', 'copyTo'];
const GAME = { workload: 'game', size: { entities: 50_000 }, checkSteps: 3 };

const habit = (builder: string) => ordo(builder, { module: 'habits' });
const inBlocksAndMixed = (entry: Entry) => [entry, variant(entry, 'mixed', { interleaved: true })];

export const cliffs: Row[] = [
  {
    id: 'compile_run',
    title: 'one move over 10 entities',
    workload: 'move',
    size: { entities: 10 },
    entries: lineUp(['rounded', 'each'], ['piecs']),
    targets: [within(undefined, 'rounded', 'each')],
  },
  {
    id: 'cliff_size',
    title: 'a move over 1,000 and 1,000,000 entities',
    workload: 'move',
    size: { entities: 1000 },
    per: 'entities',
    checkSteps: 2,
    processes: 1,
    entries: lineUp(['each', 'rounded'], []).flatMap((entry) => [
      entry,
      variant(entry, '1m', { entities: 1_000_000 }),
    ]),
    targets: [within(3, 'each-1m', 'each'), within(3, 'rounded-1m', 'rounded')],
  },
  {
    id: 'cliff_archetypes',
    title: 'a move over 200,000 entities in 1 archetype and in 2,000',
    workload: 'move',
    size: { entities: 200_000 },
    per: 'entities',
    checkSteps: 3,
    entries: [
      ordo('each'),
      ...lineUp(['each', 'compiled'], ['oecs']).map((entry) => variant(entry, '2000', { archetypes: 2000 })),
    ],
    targets: [within(3, 'each-2000', 'each'), ahead('compiled-2000', 1, ['oecs-2000'])],
  },
  {
    id: 'cliff_interleaved',
    title:
      'save and load 50,000 entities in 16 archetypes: as blocks of slots, and taking turns slot by slot',
    workload: 'state',
    size: { entities: 50_000, archetypes: 16 },
    checkSteps: 3,
    entries: ['saving', 'loading'].flatMap((builder) =>
      inBlocksAndMixed(ordo(builder, { module: 'snapshot' })),
    ),
    targets: ['saving', 'loading'].map((name) => within(undefined, `${name}-mixed`, name)),
  },
  {
    id: 'cliff_slot_gap',
    title: 'insert_take when the entities have a range of slots to themselves, and when they do not',
    workload: 'insert-take',
    size: { entities: 1000 },
    entries: lineUp(['transformer', 'gap'], ['oecs']),
    targets: [ahead('gap', 3, ['oecs'])],
  },
  {
    id: 'cliff_respawn',
    title: 'a move over 60,000 rows, with and without one destroy and one spawn before it',
    workload: 'move',
    size: { entities: 60_000 },
    entries: [ordo('each'), habit('respawn')],
    targets: [within(1.5, 'respawn', 'each')],
  },
  {
    id: 'cliff_habits',
    title:
      'move_10k with a new query each frame, and by two systems with the same terms: plain, bound and wrapped',
    workload: 'move',
    size: { entities: 10_000 },
    per: 'entities',
    checkSteps: 200,
    entries: [ordo('each'), ...HABITS.map(habit)],
    targets: HABITS.map((name) => within(1.5, name, 'each')),
  },
  {
    id: 'cliff_views',
    title: 'a loop over 10,000 entities with 8 and 12 views, each of which is one change',
    workload: 'wide',
    size: { entities: 10_000 },
    per: 'changes',
    entries: [8, 12].map((changes) => variant(ordo('each'), String(changes), { changes })),
    targets: [within(1.5, 'each-12', 'each-8')],
  },
  {
    id: 'field_array',
    title: 'copy 16 f32 values for each of 10,000 entities, in each and in a raw strided loop',
    workload: 'arrays',
    size: { entities: 10_000 },
    per: 'entities',
    checkSteps: 1,
    entries: lineUp([...COPIES, 'raw'], []),
    targets: COPIES.map((name) => within(1.5, name, 'raw')),
  },
  {
    ...GAME,
    id: 'cliff_no_codegen',
    title: 'game with code generation blocked, where all twelve systems share one loop',
    entries: [ordo('each', NO_CODEGEN), peer('piecs')],
    targets: [within(undefined, 'each', 'piecs')],
  },
  {
    ...GAME,
    id: 'cliff_cold_game',
    title: 'the first 60 frames of game in a new process, compiling included',
    entries: [ordo('each', COLD), ordo('compiled', COLD), peer('piecs', COLD)],
    targets: [within(undefined, 'each', 'piecs'), ahead('compiled', 1, ['piecs'])],
  },
  {
    id: 'memory_entity',
    title: 'heap and array buffers for 100,000 entities with four f32 fields',
    workload: 'move',
    size: { entities: 100_000 },
    per: 'entities',
    checkSteps: 1,
    processes: 1,
    entries: [ordo('each', { name: 'ordo', ...BYTES }), ...PEERS.map((name) => peer(name, BYTES))],
    targets: [{ entries: ['ordo'], against: PEERS }],
  },
];
