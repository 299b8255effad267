import type { Row, Size } from '../harness/types.js';
import { ahead, ordo, within } from './entries.js';

const SPRITES = { workload: 'sprites', size: { entities: 20_000 }, checkSteps: 3 };

function moving(id: string, title: string, size: Partial<Size>): Row {
  return {
    ...SPRITES,
    id,
    title,
    size: { ...SPRITES.size, ...size },
    entries: [ordo('ordered'), ordo('comparator')],
    targets: [ahead('ordered', 3, ['comparator'])],
  };
}

function still(id: string, title: string, size: Partial<Size>, bound?: number): Row {
  return {
    ...SPRITES,
    id,
    title,
    size: { ...SPRITES.size, ...size },
    entries: [ordo('ordered'), ordo('unordered')],
    targets: [within(bound, 'ordered', 'unordered')],
  };
}

export const order: Row[] = [
  moving('order_moving', 'draw 20,000 sprites back to front while all move by up to a pixel', {
    kind: 'walk',
  }),
  moving('order_creeping', 'the same when they move by a twentieth of that', { kind: 'creep' }),
  moving('order_mixed', 'the first, in four archetypes', { kind: 'walk', archetypes: 4 }),
  still('order_still', 'the same when none moves, against a loop in any order', { kind: 'still' }, 2),
  still('order_sideways', 'the same when all move across, so that no key changes', { kind: 'across' }, 2),
];
