import type { Row, Size } from '../harness/types.js';
import { ahead, ordo, peer } from './entries.js';

function hierarchy(id: string, title: string, builder: string, speedup: number, size?: Partial<Size>): Row {
  return {
    id,
    title,
    workload: 'hierarchy',
    size: { entities: 20_000, ...size },
    checkSteps: 2,
    entries: [ordo(builder, { name: 'ordo' }), peer('koota', { module: 'koota', builder })],
    targets: [ahead('ordo', speedup, ['koota'])],
  };
}

export const relations: Row[] = [
  hierarchy('relation_build', 'build trees of 20 from 20,000 entities', 'build', 10),
  hierarchy('relation_propagate', "add each parent's value to its children's", 'propagate', 2),
  hierarchy('relation_mixed', 'the same when neighbours are in different archetypes', 'propagate', 2, {
    archetypes: 3,
  }),
  hierarchy('relation_reparent', 'the same while 1% get a new parent', 'propagate', 2, { changes: 200 }),
];
