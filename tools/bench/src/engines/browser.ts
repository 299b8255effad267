import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { withBrowser, type BrowserName } from '@ordo-ecs/engines';
import { inTemporaryDirectory } from '@ordo-ecs/workspace';
import { build } from 'rolldown';
import { globSync } from 'tinyglobby';
import type { Launch } from '../harness/suite.js';

const DIST = fileURLToPath(new URL('..', import.meta.url));
const PAGE = 'engines/page.js';
/** A browser goes on starting its own services for a while, and would slow the first entries. */
const SETTLING_MS = 3000;

/** Each workload keeps its path, so that a page loads its own entry and no other library, as a process does. */
async function bundle(directory: string): Promise<void> {
  const files = globSync([PAGE, '{workloads,libraries}/**/*.js'], { cwd: DIST });
  // Not esbuild, which turns a module's constants into variables, and so slows the peers' loops.
  await build({
    input: Object.fromEntries(files.map((file) => [file, DIST + file])),
    platform: 'browser',
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    logLevel: 'silent',
    output: { dir: directory, entryFileNames: '[name]', chunkFileNames: 'chunks/[hash].js' },
  });
}

/** Lends `use` a way to measure each entry in a new page, which has a process of its own. */
export function withPages<T>(name: BrowserName, use: (launch: Launch) => Promise<T>): Promise<T> {
  return inTemporaryDirectory(async (directory) => {
    await bundle(directory);
    return withBrowser(name, directory, async (call) => {
      await setTimeout(SETTLING_MS);
      return use((job) => call(PAGE, job));
    });
  });
}
