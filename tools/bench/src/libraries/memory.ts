// Builders are synchronous, so an entry's threads are started before any of them runs.
import { simdMemory, type SimdMemory } from 'ordo-ecs';
import { threadedMemory } from 'ordo-ecs/threads';

let threaded: SimdMemory | undefined;

/** Gives all later worlds of this process one memory, with so many threads. */
export async function startThreads(threads: number): Promise<void> {
  const memory = await threadedMemory({ threads });
  if (memory.threads < threads) throw new Error(`This entry needs threads. ${memory.reason}`);
  threaded = memory;
}

/** The memory for a world whose callbacks are compiled. */
export function compiledMemory(): SimdMemory {
  return threaded ?? simdMemory();
}
