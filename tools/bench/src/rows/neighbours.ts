// Programs whose entities look for each other. Each step includes building the index.
import type { Entry, Row, Size } from '../harness/types.js';
import { COMPILED, EACH, ahead, peer, threaded, variant, within } from './entries.js';

export const TUNED = ['piecs', 'bitecs'];
// Their steps are so long that they warm up too slowly without on-stack replacement.
const USUAL = ['kdbush', 'map'].map((name) => peer('bitecs', { name, builder: name, nodeFlags: [] }));
const CELLS = [0.5, 1, 2];
const SHAPES = ['thin', 'ball'] as const;

/** Sums are made in other orders, so the last bits may differ. */
const SUMS = { checkSteps: 3, tolerance: 1e-9 };

function race(compiled: number, each: number, others: Entry[] = [], threads?: number) {
  return {
    entries: [EACH, COMPILED, threaded(COMPILED), ...TUNED.map((name) => peer(name)), ...others],
    targets: [
      ahead('compiled', compiled, TUNED),
      ahead('each', each, TUNED),
      threads ? ahead('threads', threads, ['compiled']) : within(1.1, 'threads', 'compiled'),
    ],
  };
}

const FLAT = { ...SUMS, workload: 'boids', size: { entities: 10_000, neighbours: 20 } };
const SOLID = {
  ...SUMS,
  workload: 'boids-3d',
  size: { entities: 5000, neighbours: 20, layout: 'cube' },
} as const;

export const neighbours: Row[] = [
  {
    ...FLAT,
    ...race(2.2, 1, USUAL, 1.65),
    id: 'boids',
    title: '10,000 boids in two dimensions, with 20 neighbours each',
  },
  {
    ...FLAT,
    ...race(1.4, 0.8, USUAL),
    id: 'boids_sparse',
    title: 'the same with 2 neighbours each',
    size: { ...FLAT.size, neighbours: 2 },
  },
  {
    ...SOLID,
    ...race(2.2, 1),
    id: 'boids_3d',
    title: '5,000 boids in three dimensions, with 20 neighbours each',
  },
  {
    ...SOLID,
    ...race(1.4, 0.8),
    id: 'boids_3d_sparse',
    title: 'the same with 2 neighbours each',
    size: { ...SOLID.size, neighbours: 2 },
  },
  {
    ...SUMS,
    ...race(1.8, 0.5, [], 1.8),
    id: 'n_body',
    title: '2,000 bodies in two dimensions, which all attract each other',
    workload: 'n-body',
    size: { entities: 2000 },
    checkSteps: 2,
  },
  {
    ...race(2, 1, USUAL),
    id: 'nearest',
    title: '10,000 units each find the nearest of about 10 enemies in range',
    workload: 'nearest',
    size: { entities: 10_000 },
    checkSteps: 3,
  },
  {
    ...race(2, 1),
    id: 'shooter',
    title: '5,000 enemies and 5,000 bullets that hit them, with deaths and sparks',
    workload: 'shooter',
    size: { entities: 10_000 },
    checkSteps: 20,
    patience: 2,
  },
];

function cellRow(id: string, scene: string, size: Size): Row {
  const given = CELLS.map((cell) => variant(COMPILED, String(cell), { cell }));
  return {
    ...FLAT,
    id,
    title: `${scene} boids with no cell given, and with cells of 0.5, 1 and 2 times the radius`,
    size,
    entries: [COMPILED, ...given],
    targets: [{ entries: ['compiled'], against: given.map(({ name }) => name), within: 1.5 }],
  };
}

export const neighbourCliffs: Row[] = [
  cellRow('cliff_cell', 'evenly spread', FLAT.size),
  cellRow('cliff_cell_clustered', 'clustered', { ...FLAT.size, layout: 'clustered' }),
  {
    ...FLAT,
    id: 'cliff_members',
    title: 'boids as they are, with one at 1e30, and with ten times as many at the same density',
    entries: [
      COMPILED,
      variant(COMPILED, 'outlier', { layout: 'outlier' }),
      variant(COMPILED, 'tenfold', { entities: 100_000 }),
    ],
    targets: [within(1.5, 'compiled-outlier', 'compiled'), within(15, 'compiled-tenfold', 'compiled')],
  },
  {
    ...FLAT,
    id: 'cliff_shapes',
    title: 'boids in a square, in a long thin world, and in a dense ball in nearly empty space',
    entries: [EACH, COMPILED].flatMap((entry) => [
      entry,
      ...SHAPES.map((layout) => variant(entry, layout, { layout })),
    ]),
    targets: ['each', 'compiled'].flatMap((name) =>
      SHAPES.map((layout) => within(undefined, `${name}-${layout}`, name)),
    ),
  },
  {
    id: 'cliff_searchers',
    title: '100 of 200,000 units find the nearest enemy',
    workload: 'nearest',
    size: { entities: 200_000, searchers: 100 },
    checkSteps: 1,
    entries: [EACH, COMPILED, peer('piecs')],
    targets: [within(undefined, 'each', 'piecs'), within(undefined, 'compiled', 'piecs')],
  },
];
