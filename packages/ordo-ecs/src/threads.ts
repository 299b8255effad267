export { threadedMemory } from '@ordo-ecs/threads';
export type { ThreadedMemory, ThreadedMemoryOptions } from '@ordo-ecs/threads';
