export { createHooks } from './hooks.js';
export type { Hooks, HooksOptions } from './hooks.js';
export type { Frozen } from './values.js';
