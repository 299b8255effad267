import { read, simdMemory, without, type WorldOptions } from 'ordo-ecs';
import { pick } from '../../harness/random.js';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { defineScene } from '../../libraries/scene.js';

const FIELDS = Array.from({ length: 9 }, (_, index) => `f${index}`);
const SCHEMAS = { Data: Object.fromEntries(FIELDS.map((name) => [name, 'i32' as const])), Away: {} };

/** A tenth of the entities are away. Untimed, 1% of the others leave and as many come back; the step reorders. */
function reordering(size: Size, options?: WorldOptions): Simulation {
  const isAway = (index: number) => pick(10, index, 1) === 0;
  const scene = defineScene(SCHEMAS, size, (index) => ({
    Data: Object.fromEntries(FIELDS.map((name, field) => [name, index + field])),
    ...(isAway(index) && { Away: {} }),
  }));
  const { world, components, handles, digest } = stage(scene, options);
  const [away, present] = [true, false].map((wanted) =>
    handles.filter((_, index) => isAway(index) === wanted),
  );
  const rows = world.query(read(components.Data), without(components.Away));
  let serial = 0;
  const prepare = () => {
    for (let swaps = 0; swaps < present.length / 100; swaps++, serial++) {
      const [leaver, comer] = [pick(present.length, serial, 2), pick(away.length, serial, 3)];
      world.addComponent(present[leaver], components.Away as never);
      world.removeComponent(away[comer], components.Away);
      [present[leaver], away[comer]] = [away[comer], present[leaver]];
    }
  };
  const ignore = () => {};
  return { prepare, step: () => rows.eachChunk(ignore), digest };
}

export const ordinary: Builder = (size) => reordering(size);

export const simd: Builder = (size) => reordering(size, { memory: simdMemory() });
