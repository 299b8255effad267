import type { Row } from '../harness/types.js';
import { ordo, peer } from './entries.js';

const fourPasses = ordo('fourPasses', { name: 'four-each', module: 'changes' });

export const state: Row[] = [10_000, 100_000].flatMap((entities): Row[] => {
  const [suffix, count] = [`${entities / 1000}k`, entities.toLocaleString('en-US')];
  const shared = { workload: 'state', size: { entities }, checkSteps: 3 };
  return [
    {
      ...shared,
      id: `checkpoint_${suffix}`,
      title: `capture and restore ${count} entities, against copying their bytes out and back`,
      entries: [
        ordo('checkpoint', { module: 'snapshot' }),
        { name: 'copy', library: 'none', module: 'copy', builder: 'build' },
      ],
      targets: [{ entries: ['checkpoint'], against: ['copy'], within: 3 }],
    },
    {
      ...shared,
      id: `save_${suffix}`,
      title: `save and load ${count} entities`,
      entries: [
        ordo('saveAndLoad', { name: 'save', module: 'snapshot' }),
        peer('bitecs', { module: 'bitecs' }),
      ],
      targets: [{ entries: ['save'], against: ['bitecs'], speedup: 5 }],
    },
    {
      ...shared,
      id: `scene_${suffix}`,
      title: `spawn ${count} entities from a save, and load them with every field widened, against a plain load`,
      entries: ['spawnFrom', 'widen', 'load'].map((name) => ordo(name, { module: 'scenes' })),
      targets: ['spawnFrom', 'widen'].map((name) => ({ entries: [name], against: ['load'], within: 2 })),
    },
    {
      ...shared,
      id: `hash_${suffix}`,
      title: `hash ${count} entities, against four passes that read their fields`,
      size: { entities, changes: 1 },
      entries: [ordo('hash', { module: 'changes' }), fourPasses],
      targets: [{ entries: ['hash'], against: ['four-each'], within: 1 }],
    },
    {
      ...shared,
      id: `poll_${suffix}`,
      title: `poll ${count} entities of which 1% changed, against the same four passes`,
      size: { entities, changes: entities / 100 },
      entries: [ordo('poll', { module: 'changes' }), fourPasses],
      targets: [{ entries: ['poll'], against: ['four-each'], within: 1 }],
    },
  ];
});
