import { write } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { NAMES, scene } from './scene.js';

export const each: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const [withA, withB, withC, withD, withE] = NAMES.map((name) => world.query(write(components[name])));
  const step = () => {
    withA.each((_entity, a) => {
      a.value <<= 1;
    });
    withB.each((_entity, b) => {
      b.value <<= 1;
    });
    withC.each((_entity, c) => {
      c.value <<= 1;
    });
    withD.each((_entity, d) => {
      d.value <<= 1;
    });
    withE.each((_entity, e) => {
      e.value <<= 1;
    });
  };
  return { step, digest };
};
