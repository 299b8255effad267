import { tune } from '@ordo-ecs/threads/internal';
import { threadedMemory } from 'ordo-ecs/threads';
import { type Outcome, simulate } from './simulate.js';

export interface ThreadedOutcome extends Outcome {
  threads: number;
  reason: string | undefined;
}

/** The simulation, with each thread doing a part of every compiled run. The workers are left to the host. */
export async function simulateOnThreads(threads: number): Promise<ThreadedOutcome> {
  const memory = tune(await threadedMemory({ threads }), { shares: 'evenly' });
  return { ...simulate(memory), threads: memory.threads, reason: memory.reason };
}

/** On 1, 2 and 5 threads. */
export async function simulateOnEach(): Promise<ThreadedOutcome[]> {
  const outcomes = [];
  for (const threads of [1, 2, 5]) outcomes.push(await simulateOnThreads(threads));
  return outcomes;
}
