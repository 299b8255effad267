import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withBrowser, type BrowserName } from '@ordo-ecs/engines';
import { inTemporaryDirectory } from '@ordo-ecs/workspace';
import { build } from 'esbuild';
import { execa } from 'execa';
import type { Browser } from 'playwright-core';
import type { ThreadedOutcome } from './on-threads.js';
import type { Outcome } from './simulate.js';
import { withPage } from './site.js';

const BUNDLE = 'simulate.mjs';

/** Lends `use` a directory with a bundle of `code`, which can call `simulate` and `simulateOnEach`. */
function withBundle<T>(code: string, use: (directory: string) => Promise<T>): Promise<T> {
  return inTemporaryDirectory(async (directory) => {
    const contents = `import { simulate } from './simulate.js'; import { simulateOnEach } from './on-threads.js'; ${code}`;
    const resolveDir = fileURLToPath(new URL('.', import.meta.url));
    await build({
      stdin: { contents, resolveDir },
      outfile: join(directory, BUNDLE),
      bundle: true,
      format: 'esm',
    });
    return use(directory);
  });
}

function evaluateIn<T>(program: string, expression: string): Promise<T> {
  return withBundle(`console.log(JSON.stringify(${expression}));`, async (cwd) =>
    JSON.parse((await execa(program, [BUNDLE], { cwd })).stdout),
  );
}

/** Runs the simulation in Node or Bun. */
export function simulateIn(program: string): Promise<Outcome> {
  return evaluateIn(program, 'simulate()');
}

/** The same on 1, 2 and 5 threads. The process must then exit by itself. */
export function simulateOnEachIn(program: string): Promise<ThreadedOutcome[]> {
  return evaluateIn(program, 'await simulateOnEach()');
}

export function simulateOnEachInBrowser(name: BrowserName): Promise<ThreadedOutcome[]> {
  return withBundle('export default simulateOnEach;', (directory) =>
    withBrowser(name, directory, (call) => call(BUNDLE)),
  );
}

/** Runs the simulation in a page or its worker, under a Content Security Policy if one is given. */
export function simulateInPage(
  browser: Browser,
  script: 'main-thread' | 'worker-host',
  policy?: string,
): Promise<Outcome> {
  const headers = policy === undefined ? {} : { 'Content-Security-Policy': policy };
  // The page has done the work by itself: code that `evaluate` runs is exempt from the policy.
  return withPage(browser, script, headers, (page) => page.evaluate<Outcome>('outcome'));
}
