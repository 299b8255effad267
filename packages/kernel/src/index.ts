export { simdMemory } from './memory/simd-memory.js';
export type { SimdMemory, SimdMemoryOptions, SimdMemoryStats } from './memory/simd-memory.js';
