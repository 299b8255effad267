import type { Browser, Page } from 'playwright-core';
import { withPage } from './site.js';

const SIZE = 1000;
const ROUNDS = 1000;

interface Allocations {
  selfSize: number;
  children: Allocations[];
}

const total = ({ selfSize, children }: Allocations): number =>
  children.reduce((sum, child) => sum + total(child), selfSize);

/** The heap bytes that a warm workload allocates for each operation, as V8's sampling profiler counts them. */
async function measure(page: Page, name: string): Promise<number> {
  const run = () => page.evaluate(`for (let n = 0; n < ${ROUNDS}; n++) workloads[${JSON.stringify(name)}]()`);
  for (let warmUp = 0; warmUp < 3; warmUp++) await run();
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 4096,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await run();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  await session.detach();
  return total(profile.head) / (SIZE * ROUNDS);
}

/** By workload, the heap bytes of one operation in a world whose slots have all reached `generation`. */
export function measureAllocation(browser: Browser, generation: number): Promise<Record<string, number>> {
  return withPage(browser, 'workloads', {}, async (page) => {
    const names = await page.evaluate<string[]>(
      `Object.keys(globalThis.workloads = prepare(${SIZE}, ${generation}))`,
    );
    const bytes: Record<string, number> = {};
    for (const name of names) bytes[name] = await measure(page, name);
    return bytes;
  });
}
