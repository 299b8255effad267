import { parseArgs } from 'node:util';
import { findBrowser, installRuntime, versionOf } from '@ordo-ecs/engines';
import { report } from '@ordo-ecs/workspace';
import type { ThreadedOutcome } from './on-threads.js';
import { simulateOnEachIn, simulateOnEachInBrowser } from './simulations.js';

/** Changes only with the wildfire example, the order of visits or of neighbours, `math` or the definition of `hash`. */
const PINNED = '7bdfad3a825316d0 25783fc8092f0fd7 6f46f207e30a6e3b';

const { values } = parseArgs({ options: { local: { type: 'boolean' } } });
const hashes = new Set<string>();
const shortOfThreads: string[] = [];

async function record(name: string, program: string, outcomes: ThreadedOutcome[]): Promise<void> {
  const engine = `${name} ${await versionOf(program)}`;
  for (const { hash, backend, threads } of outcomes) {
    console.log(`${hash}  ${backend.padEnd(6)}  ${threads}  ${engine}`);
    hashes.add(hash);
  }
  for (const { reason } of outcomes.slice(1)) if (reason) shortOfThreads.push(`${engine}: ${reason}`);
}

if (values.local) {
  await record('node', process.execPath, await simulateOnEachIn(process.execPath));
} else {
  for (const name of ['node20', 'node24', 'bun'] as const) {
    const program = await installRuntime(name);
    await record(name, program, await simulateOnEachIn(program));
  }
  for (const name of ['chromium', 'firefox'] as const) {
    await record(name, findBrowser(name), await simulateOnEachInBrowser(name));
  }
}

function problems(): string[] {
  if (hashes.size > 1) return ['The engines ended in different states.'];
  if (hashes.has(PINNED)) return [];
  return [
    `The hash was ${PINNED}. If it is meant to change, set PINNED in tools/browser-check/src/check-determinism.ts, ` +
      'and say in a changeset that recorded hashes no longer match.',
  ];
}

report([...shortOfThreads, ...problems()], 'Every engine ended with the pinned hash.');
