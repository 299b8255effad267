// Costs that come from how many archetypes there are, and how full.
import { World, component, has, insert, read, without } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { defineScene } from '../../libraries/scene.js';
import { COUNTER, counter } from '../counters.js';

/** In a new world, each entity is the first of its archetype, and a scan follows each. */
export const scanEachNew: Builder = ({ entities }) => {
  const A = component('A', COUNTER);
  const tags = Array.from({ length: Math.ceil(Math.log2(entities)) }, (_, bit) => component(`Tag${bit}`));
  const sets = Array.from({ length: entities }, (_, i) => tags.filter((_, bit) => (i >> bit) & 1));
  let world: World;
  let found = 0;
  const stop = () => true;
  return {
    prepare() {
      world = new World({ capacity: entities, maxArchetypes: entities, components: [A, ...tags] });
    },
    step() {
      const query = world.query(read(A));
      for (const set of sets) {
        world.spawn(A, ...set);
        if (query.scan(stop) !== undefined) found++;
      }
    },
    digest: (into) => into.tally('found', found),
  };
};

/** One entity loses B by a call, and a transformer gives it back. */
export const returnOne: Builder = (size) => {
  const entity = (i: number) => ({ A: counter(i, 1), B: counter(i, 2) });
  const { world, components, handles, digest } = stage(
    defineScene({ A: COUNTER, B: COUNTER }, size, entity, 4 * size.entities),
  );
  const { A, B } = components;
  const giveBack = world.transform(has(A), without(B), insert(B));
  const middle = handles[size.entities >> 1];
  return { step: () => world.removeComponent(middle, B), undo: () => giveBack.run(), digest };
};
