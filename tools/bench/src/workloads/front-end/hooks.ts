// Hooks that real React has mounted, one for each entity, in a world where nothing changes.
import { World, component, has, resource } from 'ordo-ecs';
import type { Entity } from 'ordo-ecs';
import { createHooks } from 'ordo-ecs/react';
import { createElement } from 'react';
import type { Builder } from '../../harness/types.js';
import { mount } from './null-renderer.js';

export const sync: Builder = ({ entities }) => {
  const Position = component('Position', { x: 'f32', y: 'f32', z: 'f32' });
  const Health = component('Health', { points: 'u16', shielded: 'bool' }, { storage: 'sparse' });
  const Score = resource('Score', { points: 'u32' });
  const world = new World({ components: [Position, Health, Score] });
  world
    .prefab(Position, Health)
    .spawn(entities, (entity, position) => (position.x = world.slotOf(entity) / 3));
  const hooks = createHooks(world, { auto: false });

  let renders = 0;
  function Item({ entity }: { entity: Entity }) {
    hooks.useComponent(entity, world.slotOf(entity) % 2 === 0 ? Position : Health);
    renders++;
    return null;
  }
  function List() {
    hooks.useResource(Score);
    return hooks.useQuery(has(Position)).map((entity) => createElement(Item, { key: entity, entity }));
  }
  const flush = mount(createElement(List));

  return {
    step: hooks.sync,
    digest(digest) {
      // One write must cause one render, or the steps were timed with nothing subscribed.
      world.get(world.query(has(Position)).toArray()[0], Position)!.y++;
      const expected = renders + 1;
      flush(hooks.sync);
      if (renders !== expected) throw new Error(`Expected ${expected} renders, but there were ${renders}.`);
      digest.tally('renders', renders);
    },
  };
};
