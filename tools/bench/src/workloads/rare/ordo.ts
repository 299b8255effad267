// A few entities of many have a sparse component.
import { World, component, has, read, write, type Entity } from 'ordo-ecs';
import { pick } from '../../harness/random.js';
import type { Builder, Size } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { defineScene } from '../../libraries/scene.js';
import { COUNTER } from '../counters.js';

/** `size.changes` entities, evenly spread, have Rare and a Flag that is set. */
function setUp(size: Size) {
  const spacing = Math.floor(size.entities / (size.changes ?? 1));
  const scene = defineScene({ Count: COUNTER, Flag: COUNTER, Rare: {} }, size, (i) =>
    i % spacing === 0
      ? { Count: { value: 0 }, Flag: { value: 1 }, Rare: {} }
      : { Count: { value: 0 }, Flag: { value: 0 } },
  );
  return stage(scene, { sparse: ['Rare'] });
}

export const rare: Builder = (size) => {
  const { world, components, digest } = setUp(size);
  const few = world.query(write(components.Count), has(components.Rare));
  const step = () =>
    few.each((_entity, count) => {
      count.value++;
    });
  return { step, digest };
};

/** Finds the same entities by testing a field of every row. */
export const full: Builder = (size) => {
  const { world, components, digest } = setUp(size);
  const all = world.query(write(components.Count), read(components.Flag));
  const step = () =>
    all.each((_entity, count, flag) => {
      if (flag.value === 1) count.value++;
    });
  return { step, digest };
};

const KINDS = 100;

/** A step defines and registers 100 sparse components, and gives each to `size.changes` entities at random. */
export const many: Builder = ({ entities, changes = 0 }) => {
  const world = new World({ capacity: entities, slotBits: 20 });
  const handles: Entity[] = [];
  world.prefab().spawn(entities, (entity) => void handles.push(entity));
  const define = (kind: number) => component(`Effect${kind}`, COUNTER, { storage: 'sparse' });
  const effects: ReturnType<typeof define>[] = [];
  return {
    step() {
      for (let kind = 0; kind < KINDS; kind++) {
        const Effect = define(effects.length);
        effects.push(Effect);
        world.register(Effect);
        for (let value = 0; value < changes; value++)
          world.addComponent(handles[pick(entities, value, kind)], Effect, { value });
      }
    },
    digest(into) {
      for (const Effect of effects) {
        const record = into.field(Effect.name);
        world.query(read(Effect)).each((entity, { value }) => record(world.slotOf(entity), value));
      }
    },
  };
};
