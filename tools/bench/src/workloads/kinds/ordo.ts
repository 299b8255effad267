import { World, compile, read, simdMemory, type WorldOptions } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { requireSimd } from '../../libraries/ordo.js';
import { COMPONENTS, KINDS, type Adapter } from './systems.js';

function builder(adapt: Adapter, options: () => WorldOptions): Builder {
  return ({ entities, kind }) => {
    const world = new World({ capacity: 2 * entities, slotBits: 17, components: COMPONENTS, ...options() });
    return {
      step: KINDS[kind as keyof typeof KINDS](world, entities, adapt),
      digest(digest) {
        for (const component of COMPONENTS) {
          for (const { name, type } of component.fields) {
            const record = digest.field(`${component.name}.${name}`);
            world.query(read(component)).each((entity, view) => {
              const value = (view as Record<string, number | string>)[name];
              if (type !== 'entity')
                record(world.slotOf(entity), typeof value === 'string' ? value.charCodeAt(0) : +value);
            });
          }
        }
      },
    };
  };
}

export const each = builder(
  (query, _inputs, callback) => () => query.each(callback as never),
  () => ({}),
);

export const compiled = builder(
  (query, inputs, callback) => {
    const system = requireSimd(compile(query, inputs, callback));
    return () => system.run();
  },
  () => ({ memory: simdMemory() }),
);
