import type { Allocator } from '@ordo-ecs/archetype';
import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import { SlabAllocator } from './slab-allocator.js';
import { PAGE_BYTES } from './slab.js';

/** Options of {@link simdMemory}. */
export interface SimdMemoryOptions {
  /** The most to reserve, rounded down to 64 KiB pages. By default, whatever the engine gives. */
  readonly maxBytes?: number;
}

/** What a {@link SimdMemory} holds. */
export interface SimdMemoryStats {
  readonly slabs: number;
  readonly bytesReserved: number;
  readonly bytesInUse: number;
}

/** Column storage that compiled callbacks can reach from WebAssembly. Several worlds may share one. */
export interface SimdMemory extends Allocator {
  stats(): SimdMemoryStats;
}

export function maxPagesOf({ maxBytes = Infinity }: SimdMemoryOptions): number {
  const valid = typeof maxBytes === 'number' && maxBytes >= PAGE_BYTES;
  requireOption(valid, 'maxBytes', maxBytes, `a number of at least ${PAGE_BYTES}`);
  return Math.floor(maxBytes / PAGE_BYTES);
}

/** Makes the value for a world's `memory` option that lets its compiled callbacks run as WebAssembly SIMD. */
export function simdMemory(options: SimdMemoryOptions = {}): SimdMemory {
  requireKnownKeys('The options of simdMemory()', options, ['maxBytes']);
  return new SlabAllocator(maxPagesOf(options), 1);
}
