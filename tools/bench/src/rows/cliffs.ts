import type { Entry, Meter, Row, Size, Target } from '../harness/types.js';
import { PEERS, ordo, peer } from './entries.js';

const LABELS: Record<number, string> = { 10: '10', 1000: '1k', 60_000: '60k', 1_000_000: '1m' };

const NO_CODEGEN = ['--disallow-code-generation-from-strings'];

const within = (bound: number | undefined, entry: string, baseline: string): Target => ({
  entries: [entry],
  against: [baseline],
  within: bound,
});
const habit = (builder: string, more: Partial<Entry> = {}) => ordo(builder, { module: 'habits', ...more });
const variant = (entry: Entry, label: string, size: Partial<Size>): Entry => ({
  ...entry,
  name: `${entry.name}-${label}`,
  size,
});

/** Each entry at each size. piecs is there to check the sums, and to show what the caches cost anyone. */
function scaling(id: string, title: string, workload: string, builders: string[], sizes: number[]): Row {
  const entries = [...builders.map((builder) => ordo(builder)), peer('piecs')].flatMap((entry) =>
    sizes.map((entities) => variant(entry, LABELS[entities], { entities })),
  );
  const targets = builders.map((builder) => within(3, `${builder}-1m`, `${builder}-1k`));
  return { id, title, workload, size: { entities: 0 }, per: 'entities', checkSteps: 2, entries, targets };
}

function coldStart(id: string, workload: string, entities: number): Row {
  const cold = { meter: { kind: 'cold', steps: 60 }, nodeFlags: [] } as const;
  return {
    id,
    title: `the first 60 steps of ${workload} in a new process, in all`,
    workload,
    size: { entities },
    checkSteps: 3,
    entries: [ordo('each', cold), peer('piecs', cold), peer('oecs', cold)],
    targets: [{ entries: ['each'], against: ['piecs', 'oecs'] }],
  };
}

const percentile = (percent: number): Meter => ({ kind: 'percentile', percent });
const bytesAfter = (steps: number): Meter => ({ kind: 'memory', steps });

export const cliffs: Row[] = [
  scaling(
    'cliff_size',
    'a move over 10, 1,000 and 1,000,000 entities',
    'move',
    ['each'],
    [10, 1000, 1_000_000],
  ),
  scaling(
    'cliff_size_changes',
    'insert_take over 1,000 and 1,000,000 entities',
    'insert-take',
    ['transformer', 'calls'],
    [1000, 1_000_000],
  ),
  {
    id: 'cliff_slot_gap',
    title: 'insert_take when the entities have a range of slots to themselves, and when they do not',
    workload: 'insert-take',
    size: { entities: 1000 },
    entries: [ordo('transformer'), ordo('gap'), peer('oecs')],
    targets: [{ entries: ['gap'], against: ['oecs'], speedup: 3 }],
  },
  {
    id: 'cliff_archetypes',
    title: 'a move over 200,000 entities in 1 archetype and in 2,000',
    workload: 'move',
    size: { entities: 200_000 },
    per: 'entities',
    checkSteps: 3,
    patience: 2,
    entries: [
      variant(ordo('each'), '1', {}),
      variant(ordo('each'), '2000-early', { archetypes: 2000 }),
      // Each of these archetypes gets its own loop after 2,000 steps, and at most one does in a step.
      variant(ordo('each', { meter: { kind: 'steady', afterSteps: 4200 } }), '2000', { archetypes: 2000 }),
      ...[ordo('eachChunk'), peer('oecs')].map((entry) => variant(entry, '2000', { archetypes: 2000 })),
    ],
    targets: [within(3, 'each-2000', 'each-1'), within(3, 'each-2000-early', 'each-1')],
  },
  {
    id: 'cliff_queries',
    title: 'a move over 1,000 entities: alone, beside 500 other queries, and through 500 queries in turn',
    workload: 'move',
    size: { entities: 1000 },
    per: 'entities',
    patience: 2,
    entries: [
      ordo('each'),
      variant(ordo('each'), '500', { queries: 500 }),
      variant(habit('rota'), '500', { queries: 500 }),
    ],
    targets: [within(3, 'each-500', 'each'), within(3, 'rota-500', 'each')],
  },
  {
    id: 'cliff_queries_changes',
    title: 'add_remove alone and beside 500 other queries',
    workload: 'add-remove',
    size: { entities: 1000 },
    per: 'entities',
    entries: [ordo('calls'), variant(ordo('calls'), '500', { queries: 500 })],
    targets: [within(3, 'calls-500', 'calls')],
  },
  {
    id: 'cliff_unmatched',
    title:
      'a query that matches nothing, among 10 entities and among 200,000 in 2,000 archetypes with 500 queries',
    workload: 'move',
    size: { entities: 10 },
    checkSteps: 1,
    entries: [
      habit('unmatched', { name: 'small' }),
      habit('unmatched', { name: 'large', size: { entities: 200_000, archetypes: 2000, queries: 500 } }),
    ],
    targets: [within(1.5, 'large', 'small')],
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
    id: 'cliff_scan',
    title: 'one add or remove, then a scan that stops at once; and the change alone',
    workload: 'latency',
    size: { entities: 0, changes: 1 },
    entries: [ordo('changeAndScan', { name: 'scan' }), ordo('changes', { name: 'change' })].flatMap((entry) =>
      [1000, 60_000].map((entities) => variant(entry, LABELS[entities], { entities })),
    ),
    targets: [within(3, 'scan-60k', 'scan-1k')],
  },
  {
    id: 'cliff_latency',
    title: 'random adds and removes among 10,000 entities, timed 16 at a time; and reordering after 1,024',
    workload: 'latency',
    size: { entities: 10_000, changes: 16 },
    per: 'changes',
    entries: [
      ...[50, 99].map((percent) => ordo('changes', { name: `p${percent}`, meter: percentile(percent) })),
      ordo('reorder', { size: { changes: 1024 } }),
      ...[50, 99].map((percent) => peer('piecs', { name: `piecs-p${percent}`, meter: percentile(percent) })),
    ],
    targets: [within(3, 'p99', 'p50')],
  },
  {
    id: 'cliff_habits',
    title:
      'move_10k with a new query each frame, two systems with the same terms, a new closure each frame, and no code generation',
    workload: 'move',
    size: { entities: 10_000 },
    per: 'entities',
    checkSteps: 200,
    entries: [
      ordo('each'),
      habit('rebuilt'),
      habit('twins'),
      habit('closure'),
      ordo('each', { name: 'no-codegen', nodeFlags: NO_CODEGEN }),
    ],
    targets: [
      ...['rebuilt', 'twins', 'closure'].map((name) => within(1.5, name, 'each')),
      within(undefined, 'no-codegen', 'each'),
    ],
  },
  {
    id: 'cliff_callbacks',
    title:
      'move_10k by two systems with the same terms: plain functions, made by bind, and made by one wrapper',
    workload: 'move',
    size: { entities: 10_000 },
    per: 'entities',
    checkSteps: 200,
    entries: [habit('twins', { name: 'plain' }), habit('bound'), habit('wrapped')],
    targets: ['bound', 'wrapped'].map((name) => within(1.5, name, 'plain')),
  },
  {
    id: 'cliff_views',
    title: 'a loop over 10,000 entities with 8, 9 and 12 views, each of which is one change',
    workload: 'wide',
    size: { entities: 10_000 },
    per: 'changes',
    entries: [8, 9, 12].map((changes) => variant(ordo('each'), String(changes), { changes })),
    targets: ['each-9', 'each-12'].map((name) => within(1.5, name, 'each-8')),
  },
  {
    id: 'cliff_new_archetypes',
    title: 'a scan after each of 500 and of 5,000 new archetypes',
    workload: 'archetypes',
    size: { entities: 0 },
    per: 'entities',
    checkSteps: 1,
    entries: [500, 5000].map((entities) =>
      ordo('scanEachNew', { name: `scan-${entities}`, size: { entities } }),
    ),
    targets: [within(2, 'scan-5000', 'scan-500')],
  },
  {
    id: 'cliff_full_archetype',
    title: 'a transformer moves one entity into an archetype that it fills exactly, and into one with room',
    workload: 'archetypes',
    size: { entities: 0 },
    entries: [
      ordo('returnOne', { name: 'full', size: { entities: 2 ** 14 } }),
      ordo('returnOne', { name: 'room', size: { entities: 20_000 } }),
    ],
    targets: [within(3, 'full', 'room')],
  },
  {
    id: 'cliff_no_codegen',
    title: 'game with code generation blocked, where all twelve systems share one loop',
    workload: 'game',
    size: { entities: 50_000 },
    checkSteps: 3,
    patience: 4,
    entries: [
      ordo('each', { nodeFlags: NO_CODEGEN }),
      ordo('eachChunk', { nodeFlags: NO_CODEGEN }),
      peer('piecs'),
    ],
    targets: [within(undefined, 'each', 'piecs'), within(undefined, 'eachChunk', 'piecs')],
  },
  coldStart('cliff_cold_move', 'move', 10_000),
  coldStart('cliff_cold_game', 'game', 50_000),
  {
    id: 'cliff_stability',
    title: 'move_10k in 20 new processes',
    workload: 'move',
    size: { entities: 10_000 },
    per: 'entities',
    processes: 20,
    entries: [ordo('each')],
    targets: [{ ...within(1.5, 'each', 'each'), slowest: true }],
  },
  {
    id: 'memory_entity',
    title: 'heap and array buffers for 100,000 entities with four f32 fields',
    workload: 'move',
    size: { entities: 100_000 },
    per: 'entities',
    checkSteps: 1,
    processes: 1,
    entries: [
      ordo('each', { name: 'ordo', meter: bytesAfter(1) }),
      ...PEERS.map((name) => peer(name, { meter: bytesAfter(1) })),
    ],
    targets: [{ entries: ['ordo'], against: PEERS }],
  },
  {
    id: 'memory_churn',
    title: 'heap and array buffers after 10,000 and 100,000 steps of 2,000 particles',
    workload: 'particles',
    size: { entities: 2000 },
    processes: 1,
    entries: [
      ordo('transformer', { name: 'after-10k', meter: bytesAfter(10_000) }),
      ordo('transformer', { name: 'after-100k', meter: bytesAfter(100_000) }),
    ],
    targets: [within(1.1, 'after-100k', 'after-10k')],
  },
];
