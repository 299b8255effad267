import { compile, simdMemory, write } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { requireSimd, stage } from '../../libraries/ordo.js';
import { scene } from './scene.js';

export const compiled: Builder = (size) => {
  const { world, components, digest } = stage(scene(size), { memory: simdMemory() });
  const { A, B, C, D, E } = components;
  const systems = [
    [A, B],
    [C, D],
    [C, E],
  ].map(([first, second]) =>
    requireSimd(
      compile(world.query(write(first), write(second)), (_entity, left, right) => {
        [left.value, right.value] = [right.value, left.value];
      }),
    ),
  );
  const step = () => {
    for (const swap of systems) swap.run();
  };
  return { step, digest };
};
