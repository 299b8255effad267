// One callback, compiled against plain.
import type { Row } from '../harness/types.js';
import { COMPILED, EACH, ahead, ordo } from './entries.js';

function callback(kind: string, title: string, speedup: number, entities = 20_000): Row {
  return {
    id: `callback_${kind}`,
    title: `${title}, for ${entities.toLocaleString('en-US')} entities`,
    workload: 'callbacks',
    size: { entities, kind },
    entries: [EACH, COMPILED],
    targets: [ahead('compiled', speedup, ['each'])],
  };
}

const mathRow = (name: string): Row => ({
  ...callback(name, `math.${name}, against the engine's Math.${name} in each`, 3),
  checkSteps: 1,
  tolerance: 1e-9,
  entries: [EACH, COMPILED, ordo('native')],
  targets: [ahead('compiled', 3, ['native']), ahead('each', 1, ['native'])],
});

export const callbacks: Row[] = [
  callback('power', 'x ** 0.5', 1),
  callback('nobody', 'accessor.get(NULL_ENTITY)', 1),
  callback('modulo', '% 7 of a u32', 1),
  callback('cases', 'a switch of 32 cases, with every row in one', 1),
  callback('effects', 'two transformers that add and count down a sparse component, which a third have', 1),
  ...['sin', 'cos', 'atan2', 'exp'].map(mathRow),
  callback('defer_few', 'a callback in which 2% of the rows send an event', 2),
  callback('defer_all', 'a callback in which every row sends an event', 1),
  callback('tiles', 'a look-up in a tile map of 256 by 256', 1.5, 50_000),
  {
    ...callback('matrices', 'multiplying 4 by 4 matrices down trees of 20', 1.5),
    workload: 'matrices',
    checkSteps: 1,
  },
];
