import { findBrowser, installRuntime, versionOf } from '@ordo-ecs/engines';
import { nodeFlagsOf } from '../harness/entries.js';
import type { Launch } from '../harness/suite.js';
import type { Entry } from '../harness/types.js';
import { PEER_FLAGS } from '../rows/entries.js';
import { withPages } from './browser.js';
import { inOwnProcess } from './process.js';

export const ENGINE_NAMES = ['node20', 'node24', 'bun', 'chromium', 'firefox'];

export interface Engine {
  readonly name: string;
  readonly version: string;
  readonly canRun: (entry: Entry) => boolean;
  readonly open: <T>(use: (launch: Launch) => Promise<T>) => Promise<T>;
}

/** Only Node takes the flags that make an entry what it is, and reports memory. */
function isPortable(entry: Entry): boolean {
  return nodeFlagsOf(entry).every((flag) => PEER_FLAGS.includes(flag));
}

export async function nodeAt(program: string): Promise<Engine> {
  const launch = inOwnProcess(program, nodeFlagsOf);
  return { name: 'Node', version: await versionOf(program), canRun: () => true, open: (use) => use(launch) };
}

export async function engineNamed(name: string): Promise<Engine> {
  if (name === 'node20' || name === 'node24') return nodeAt(await installRuntime(name));
  const shared = { name: name.replace(/^./, (letter) => letter.toUpperCase()), canRun: isPortable };
  if (name === 'bun') {
    const program = await installRuntime(name);
    return {
      ...shared,
      version: await versionOf(program),
      open: (use) => use(inOwnProcess(program, () => [])),
    };
  }
  if (name === 'chromium' || name === 'firefox') {
    return { ...shared, version: await versionOf(findBrowser(name)), open: (use) => withPages(name, use) };
  }
  throw new Error(`--engine takes ${ENGINE_NAMES.join(', ')}, not "${name}".`);
}
