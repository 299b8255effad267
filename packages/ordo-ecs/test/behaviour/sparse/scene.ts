import { component, object } from 'ordo-ecs';
import { A, B, Tag } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';

const storage = 'sparse';
export const Stun = component('Stun', { ticks: 'u8' }, { storage, defaults: { ticks: 3 } });
export const Mark = component('Mark', {}, { storage });
/** Its `value` is required. */
export const Held = component('Held', { value: object({ opaque: true }), note: 'string' }, { storage });

/** `inBothModes`, with worlds that register these components between table ones. */
export const withSparse = (define) =>
  inBothModes((setUp, mode) =>
    define((options) => setUp({ components: [Stun, A, Mark, B, Tag, Held], ...options }), mode),
  );

/** The ticks of each entity's Stun, or `undefined`. */
export const ticksOf = (world, entities) => entities.map((entity) => world.get(entity, Stun)?.ticks);
