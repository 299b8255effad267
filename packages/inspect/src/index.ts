export { explain } from './explain.js';
export { inspect } from './inspect.js';
export type { WorldSummary } from './inspect.js';
export type { PlainValues } from './plain.js';
