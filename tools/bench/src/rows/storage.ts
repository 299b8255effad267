import type { Row } from '../harness/types.js';
import { ordo } from './entries.js';

const TWENTY_MB = 20e6;
const COPIES = ['assign', 'elements', 'copyTo'];

export const storage: Row[] = [
  {
    id: 'sparse_rare',
    title: 'a query for a sparse component that 50 of 500,000 entities have, and a pass over them all',
    workload: 'rare',
    size: { entities: 500_000, changes: 50 },
    checkSteps: 3,
    entries: [ordo('rare'), ordo('full')],
    targets: [{ entries: ['rare'], against: ['full'], within: 0.02 }],
  },
  {
    id: 'memory_sparse',
    title: 'heap and array buffers for 100 sparse components, each on 10 of 1,000,000 entities',
    workload: 'rare',
    size: { entities: 1_000_000, changes: 10 },
    checkSteps: 1,
    processes: 1,
    entries: [ordo('many', { meter: { kind: 'memory', steps: 1, stepsOnly: true } })],
    targets: [{ entries: ['many'], against: TWENTY_MB, within: 1 }],
  },
  {
    id: 'field_enum',
    title: 'read and write the state of 10,000 entities, as an enum and as a u8',
    workload: 'fields',
    size: { entities: 10_000 },
    per: 'entities',
    checkSteps: 4,
    entries: [ordo('variant', { name: 'enum', module: 'enums' }), ordo('u8', { module: 'enums' })],
    targets: [{ entries: ['enum'], against: ['u8'], within: 1.5 }],
  },
  {
    id: 'field_array',
    title: 'copy 16 f32 values for each of 10,000 entities, in each and in a raw strided loop',
    workload: 'fields',
    size: { entities: 10_000 },
    per: 'entities',
    checkSteps: 1,
    entries: [...COPIES, 'raw'].map((builder) => ordo(builder, { module: 'arrays' })),
    targets: COPIES.map((name) => ({ entries: [name], against: ['raw'], within: 1.5 })),
  },
];
