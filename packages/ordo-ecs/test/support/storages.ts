import { component } from 'ordo-ecs';
import { describe } from 'vitest';
import { COMPONENTS } from './fixtures.js';
import { inBothModes } from './modes.js';

export const STORAGES = ['table', 'sparse'];

/**
 * Defines tests for each storage in each mode. `define` makes a component with that storage, and the worlds
 * from `setUp` register all that it has made.
 */
export function inEachStorage(defineTests) {
  describe.each(STORAGES)('%s storage', (storage) =>
    inBothModes((setUp, mode) => {
      const components = [...COMPONENTS];
      const define = (name, fields = {}, options = {}) => {
        components.push(component(name, fields, { ...options, storage }));
        return components.at(-1);
      };
      defineTests({ define, mode, storage, setUp: (options) => setUp({ components, ...options }) });
    }),
  );
}
