// One state machine, with its state in an enum field and in a number.
import { World, component, enumOf, read, write } from 'ordo-ecs';
import { pick } from '../../harness/random.js';
import type { Builder } from '../../harness/types.js';

const STATES = ['idle', 'chase', 'flee'] as const;

export const variant: Builder = ({ entities }) => {
  const Brain = component('Brain', { state: enumOf(...STATES) });
  const world = new World({ capacity: entities, components: [Brain] });
  for (let i = 0; i < entities; i++) world.spawn(Brain.with({ state: STATES[pick(3, i, 1)] }));
  const brains = world.query(write(Brain));
  return {
    step: () =>
      brains.each((_entity, brain) => {
        if (brain.state === 'idle') brain.state = 'chase';
        else if (brain.state === 'chase') brain.state = 'flee';
        else brain.state = 'idle';
      }),
    digest(into) {
      const record = into.field('state');
      world
        .query(read(Brain))
        .each((entity, { state }) => record(world.slotOf(entity), STATES.indexOf(state)));
    },
  };
};

export const u8: Builder = ({ entities }) => {
  const Brain = component('Brain', { state: 'u8' });
  const world = new World({ capacity: entities, components: [Brain] });
  for (let i = 0; i < entities; i++) world.spawn(Brain.with({ state: pick(3, i, 1) }));
  const brains = world.query(write(Brain));
  return {
    step: () =>
      brains.each((_entity, brain) => {
        if (brain.state === 0) brain.state = 1;
        else if (brain.state === 1) brain.state = 2;
        else brain.state = 0;
      }),
    digest(into) {
      const record = into.field('state');
      world.query(read(Brain)).each((entity, { state }) => record(world.slotOf(entity), state));
    },
  };
};
