import { write, type Entity, type Query } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { defineScene } from '../../libraries/scene.js';
import { COUNTER, counter } from '../counters.js';

type View = { value: number };

/** By the number of views. Each names its parameters, as a system would. */
const CALLBACKS: Record<number, (entity: Entity, ...views: View[]) => void> = {
  8: (_entity, a, b, c, d, e, f, g, h) => {
    a.value++;
    b.value++;
    c.value++;
    d.value++;
    e.value++;
    f.value++;
    g.value++;
    h.value++;
  },
  12: (_entity, a, b, c, d, e, f, g, h, i, j, k, l) => {
    a.value++;
    b.value++;
    c.value++;
    d.value++;
    e.value++;
    f.value++;
    g.value++;
    h.value++;
    i.value++;
    j.value++;
    k.value++;
    l.value++;
  },
};

/** One loop adds 1 to each of `size.changes` components. */
export const each: Builder = (size) => {
  const names = Array.from({ length: size.changes ?? 0 }, (_, index) => `C${index}`);
  const schemas = Object.fromEntries(names.map((name) => [name, COUNTER]));
  const scene = defineScene(schemas, size, (i) =>
    Object.fromEntries(names.map((name, n) => [name, counter(i, n)])),
  );
  const { world, components, digest } = stage(scene);
  const query = world.query(...names.map((name) => write(components[name]))) as unknown as Query<View[]>;
  const callback = CALLBACKS[names.length];
  return { step: () => query.each(callback), digest };
};
