import type { Row } from '../harness/types.js';
import { ordo, within } from './entries.js';

const FAMILIES = { workload: 'families', size: { entities: 10_000 } };

export const blueprints: Row[] = [
  {
    ...FAMILIES,
    id: 'blueprint_prefab',
    title: 'make 10,000 ships with two turrets each, by a prefab',
    entries: [ordo('prefab'), ordo('prefabsByHand')],
    targets: [within(1.5, 'prefab', 'prefabsByHand')],
  },
  {
    ...FAMILIES,
    id: 'blueprint_spawn',
    title: 'the same, one call for each',
    entries: [ordo('spawn'), ordo('spawnsByHand')],
    targets: [within(undefined, 'spawn', 'spawnsByHand')],
  },
];
