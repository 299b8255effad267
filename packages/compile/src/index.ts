export { compile } from './compile.js';
export { defer } from './deferring/defer.js';
export type { DeferredArgument } from './deferring/defer.js';
export type { Compiled, InputChanges } from './compile.js';
