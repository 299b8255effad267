// Where threads could lose: runs that are too short, workers that have gone to sleep, and too few cores.
import type { Entry, Row, Size } from '../harness/types.js';
import { COMPILED, ordo, threaded, variant, within } from './entries.js';

const FRAME_MS = 16;
/** More than the cores of the machines that the figures come from. */
const CROWD = 8;

function cliff(workload: string, title: string, entry: Entry, size: Size, afterSteps = 0): Row {
  const compiled: Entry = { ...entry, meter: { kind: 'steady', afterSteps } };
  const spaced = (each: Entry): Entry => ({
    ...each,
    name: `${each.name}-spaced`,
    meter: { kind: 'spaced', gapMs: FRAME_MS, afterSteps },
  });
  const threads = threaded(compiled);
  const pairs = [
    [compiled, { ...threads, name: 'threads-crowded', threads: CROWD }],
    [compiled, threads].map((entry) => variant(entry, 'small', { entities: 1000 })),
    [compiled, threads].map(spaced),
  ];
  return {
    id: `cliff_threads_${workload}`,
    title: `${title} on ${CROWD} threads, with only 1,000 entities, and with ${FRAME_MS} ms between steps`,
    workload,
    size,
    entries: pairs.flat(),
    targets: pairs.map(([alone, shared], index) => within(index < 2 ? 1.1 : 1, shared.name, alone.name)),
    checkSteps: 3,
  };
}

export const threadCliffs: Row[] = [
  cliff('move', 'a move of 100,000 entities', ordo('compiled'), { entities: 100_000 }),
  cliff('boids', '10,000 boids', COMPILED, { entities: 10_000, neighbours: 20 }),
  cliff('game', 'the frame of 12 systems', ordo('compiled'), { entities: 50_000 }, 600),
];
