import type { Entry, Row, Size } from '../harness/types.js';
import { ordo, peer } from './entries.js';

const BOTH = ['koota', 'bitecs'];

function hierarchy(
  id: string,
  title: string,
  builder: string,
  speedup: number,
  size: Partial<Size> = {},
  peers = BOTH,
): Row {
  return {
    id,
    title,
    workload: 'hierarchy',
    size: { entities: 20_000, ...size },
    checkSteps: 2,
    entries: [ordo(builder, { name: 'ordo' }), ...peers.map((name) => peer(name, { module: name, builder }))],
    targets: [{ entries: ['ordo'], against: peers, speedup }],
  };
}

const tenfold = (builder: string, entities: number): Entry =>
  ordo(builder, { name: 'tenfold', size: { entities } });

const list = hierarchy(
  'relation_list',
  'list the sources of 100 targets among 20,000 entities, and among 200,000',
  'list',
  2,
);

export const relations: Row[] = [
  hierarchy('relation_build', 'build trees of 20 from 20,000 entities', 'build', 10),
  // bitecs takes more than half a minute for one step of this.
  hierarchy('relation_destroy', 'destroy the roots of those trees', 'destroy', 10, {}, ['koota']),
  hierarchy('relation_propagate', "add each parent's value to its children's", 'propagate', 2),
  hierarchy('relation_mixed', 'the same when neighbours are in different archetypes', 'propagate', 2, {
    archetypes: 3,
  }),
  hierarchy('relation_reparent', 'the same while 1% get a new parent', 'propagate', 2, { changes: 200 }),
  {
    ...list,
    entries: [...list.entries, tenfold('list', 200_000)],
    targets: [...list.targets, { entries: ['tenfold'], against: ['ordo'], within: 1.5 }],
  },
  {
    id: 'relation_fan',
    title: 'link, unlink and destroy the 100,000 sources of one target, and 1,000,000',
    workload: 'hierarchy',
    size: { entities: 100_000 },
    per: 'entities',
    checkSteps: 1,
    entries: [ordo('fan'), tenfold('fan', 1_000_000)],
    targets: [{ entries: ['tenfold'], against: ['fan'], within: 1.5 }],
  },
];
