import type { Row } from '../harness/types.js';
import { ordo, peer } from './entries.js';

const cold = { meter: { kind: 'cold', steps: 60 }, nodeFlags: [] } as const;

const KINDS = {
  states: 'a state machine on an enum and small integers',
  orbits: 'orbits with Math.sin and Math.cos',
  damage: 'damage with an optional table term and an optional sparse one',
  homing: 'homing on a random target, by handle',
  cells: 'a cellular rule that reads two neighbours by handle',
  timers: 'timers, of which 1 in 200 fires and does much work',
};

function kind([name, title]: [string, string]): Row {
  const pair = (suffix: string, entities: number) =>
    ['compiled', 'each'].map((builder) =>
      ordo(builder, { name: builder + suffix, module: 'ordo', size: { entities } }),
    );
  return {
    id: `compile_${name}`,
    title: `${title}, for 50,000 entities and for 1,000`,
    workload: 'kinds',
    size: { entities: 50_000, kind: name },
    per: 'entities',
    entries: [...pair('', 50_000), ...pair('-1k', 1000)],
    targets: ['', '-1k'].map((suffix) => ({
      entries: [`compiled${suffix}`],
      against: [`each${suffix}`],
      speedup: 1,
    })),
  };
}

export const compiled: Row[] = [
  ...Object.entries(KINDS).map(kind),
  {
    id: 'compile_reorder',
    title: 'put 45,000 rows of 10 columns back in order after 2% have changed, in each kind of memory',
    workload: 'reorder',
    size: { entities: 50_000 },
    checkSteps: 5,
    entries: [ordo('simd'), ordo('ordinary')],
    targets: [{ entries: ['simd'], against: ['ordinary'], speedup: 2.5 }],
  },
  {
    id: 'compile_build',
    title: 'compile a callback and run it once on 10 entities: the first in a process, and later ones',
    workload: 'move',
    size: { entities: 10 },
    entries: [
      ordo('build', { module: 'compiled', name: 'first', meter: { kind: 'cold', steps: 1 } }),
      ordo('build', { module: 'compiled', name: 'later' }),
    ],
    targets: [],
  },
  {
    id: 'compile_run',
    title: 'one move over 10 entities',
    workload: 'move',
    size: { entities: 10 },
    entries: [ordo('compiled'), ordo('rounded'), ordo('each'), peer('piecs')],
    targets: [{ entries: ['rounded'], against: ['each'] }],
  },
  {
    id: 'compile_cold_game',
    title: 'the first 60 frames of game in a new process, compiling included',
    workload: 'game',
    size: { entities: 50_000 },
    checkSteps: 3,
    entries: [ordo('compiled', cold), peer('piecs', cold), peer('oecs', cold)],
    targets: [{ entries: ['compiled'], against: ['piecs', 'oecs'], speedup: 1 }],
  },
];
