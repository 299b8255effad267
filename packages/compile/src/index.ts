export { compile } from './compile.js';
export type { Compiled, InputChanges } from './compile.js';
