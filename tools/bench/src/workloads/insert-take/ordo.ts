import { has, insert, read, remove, without } from 'ordo-ecs';
import type { WorldOptions } from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { scene } from './scene.js';

const setUp = (size: Size, options?: WorldOptions) => stage(scene(size), options);

function transforming({ world, components, digest }: ReturnType<typeof setUp>): Simulation {
  const { A, B } = components;
  const [give, take] = [world.transform(read(A), without(B), insert(B)), world.transform(has(B), remove(B))];
  const step = () =>
    give.each((_entity, a, b) => {
      b.value = a.value + 1;
    });
  return { step, undo: () => take.run(), digest };
}

export const transformer: Builder = (size) => transforming(setUp(size));

/** With one stranger among their slots, the entities cannot be relabelled by a single fill. */
export const gap: Builder = (size) => {
  const staged = setUp(size, { capacity: size.entities + 1 });
  const { world, components, handles } = staged;
  const middle = handles[size.entities >> 1];
  world.spawn(components.A.with(world.get(middle, components.A)!));
  world.removeComponent(middle, components.A);
  return transforming(staged);
};

export const commands: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const { A, B } = components;
  const [withA, withB, buffer] = [world.query(read(A)), world.query(has(B)), world.commands()];
  const step = () => {
    withA.each((entity, a) => {
      buffer.addComponent(entity, B, { value: a.value + 1 });
    });
    buffer.flush();
  };
  const undo = () => {
    withB.each((entity) => {
      buffer.removeComponent(entity, B);
    });
    buffer.flush();
  };
  return { step, undo, digest };
};
