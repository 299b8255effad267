import { integerOption, requireKnownKeys } from '@ordo-ecs/core';
import type { SimdMemory, SimdMemoryOptions } from '@ordo-ecs/kernel';
import { maxPagesOf } from '@ordo-ecs/kernel/internal';
import { ThreadedAllocator } from './threaded-allocator.js';
import { Crew } from './workers/crew.js';
import { countCores } from './workers/host.js';

const DEFAULT_MOST_THREADS = 8;
const MAX_THREADS = 64;

/** Options of {@link threadedMemory}. */
export interface ThreadedMemoryOptions extends SimdMemoryOptions {
  /** How many threads to use, the caller's included. By default, the machine's number of cores, but at most 8. */
  readonly threads?: number;
}

/** A `SimdMemory` with workers of its own. Several worlds may share one. */
export interface ThreadedMemory extends SimdMemory {
  /** How many threads it has now, the caller's included. */
  readonly threads: number;
  /** Why it has fewer threads than it was to have, and what would change that. */
  readonly reason: string | undefined;
  /** Ends the workers. Its worlds go on with one thread. */
  close(): void;
}

/**
 * Makes the value for a world's `memory` option that lets its compiled callbacks share their rows among threads.
 * Where there is no shared memory or no worker, it has one thread.
 */
export async function threadedMemory(options: ThreadedMemoryOptions = {}): Promise<ThreadedMemory> {
  requireKnownKeys('The options of threadedMemory()', options, ['threads', 'maxBytes']);
  const cores = countCores();
  const { threads = Math.min(cores, DEFAULT_MOST_THREADS) } = options;
  const maxPages = maxPagesOf(options);
  const crew = new Crew(integerOption('threads', threads, 1, MAX_THREADS), threads <= cores);
  await crew.start();
  return new ThreadedAllocator(maxPages, crew);
}
