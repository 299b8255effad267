import { read, write } from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage, type StageOptions } from '../../libraries/ordo.js';
import { orders, scene } from './scene.js';

function calling(size: Size, options?: StageOptions): Simulation {
  const { world, components, handles, digest } = stage(scene(size), options);
  const { A, B } = components;
  const [adds, removes] = orders(handles);
  const withBoth = world.query(write(A), read(B));
  const addAll = () => {
    for (let n = 0; n < adds.length; n++) world.addComponent(adds[n], B, { value: n });
  };
  const step = () => {
    addAll();
    withBoth.each((_entity, a, b) => {
      a.value = (a.value + b.value) & 0xffff;
    });
  };
  const undo = () => {
    for (let n = 0; n < removes.length; n++) world.removeComponent(removes[n], B);
  };
  return { step, undo, digest };
}

export const calls: Builder = (size) => calling(size);

export const sparse: Builder = (size) => calling(size, { sparse: ['B'] });
