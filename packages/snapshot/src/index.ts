export { murmur3 } from '@ordo-ecs/state';
export { checkpoint } from './checkpoint.js';
export type { Checkpoint } from './checkpoint.js';
export { hash } from './hash.js';
export { load } from './load.js';
export type { LoadOptions } from './load-options.js';
export { save } from './save.js';
