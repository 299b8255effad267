export { threadedMemory } from './threaded-memory.js';
export type { ThreadedMemory, ThreadedMemoryOptions } from './threaded-memory.js';
