import { write } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { scene } from './scene.js';

export const each: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const [withData, withZ] = [world.query(write(components.Data)), world.query(write(components.Z))];
  const step = () => {
    withData.each((_entity, data) => {
      data.value <<= 1;
    });
    withZ.each((_entity, z) => {
      z.value <<= 1;
    });
  };
  return { step, digest };
};
