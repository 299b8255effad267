export { checkpoint } from './checkpoint.js';
export type { Checkpoint } from './checkpoint.js';
export { hash } from './hash.js';
export { load } from './load.js';
export { murmur3 } from '@ordo-ecs/state';
export { save } from './save.js';
