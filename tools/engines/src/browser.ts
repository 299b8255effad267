// Playwright cannot drive a stock Firefox, so here the page drives itself: it posts its result, and the
// answer to that post is the address of the next page.
import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { inTemporaryDirectory } from '@ordo-ecs/workspace';
import { execa } from 'execa';
import sirv from 'sirv';
import { ARGUMENTS } from './launch.js';
import { findBrowser, type BrowserName } from './programs.js';

/** Calls a module's default export in a new page, and gives its result. Both `input` and the result are JSON. */
export type Call = <T>(module: string, input?: unknown) => Promise<T>;

const TIMEOUT_MS = 300_000;

const PAGE = `<!doctype html><script type="module">
  const { module, input } = JSON.parse(decodeURIComponent(location.hash.slice(1)) || '{}');
  const outcome = await Promise.resolve(module && import('/' + module))
    .then((exports) => exports?.default(input))
    .then((value) => ({ value }), (error) => ({ error: error + '\\n' + error.stack }));
  const answer = await fetch('/outcome', { method: 'POST', body: JSON.stringify(outcome) });
  location.replace(await answer.text());
</script>`;

/** A page that is isolated gets a finer clock. */
const ISOLATION = new Map([
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
]);

/** Runs a headless browser, which can load the modules in `directory`, while `use` runs. */
export async function withBrowser<T>(
  name: BrowserName,
  directory: string,
  use: (call: Call) => Promise<T>,
): Promise<T> {
  const program = findBrowser(name);
  const pages = new EventEmitter();
  const serveFile = sirv(directory);
  const server = createServer(async (request, response) => {
    response.setHeaders(ISOLATION);
    if (request.url === '/') response.setHeader('Content-Type', 'text/html').end(PAGE);
    else if (request.url === '/outcome') pages.emit('done', await json(request), response);
    else serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address() as AddressInfo;

  return inTemporaryDirectory(async (profile) => {
    const browser = execa(program, [...ARGUMENTS[name](profile, port), `http://127.0.0.1:${port}/`], {
      reject: false,
    });
    const ended = browser.then(({ stderr }) => Promise.reject(new Error(`${name} has ended.\n${stderr}`)));
    const pageDone = () =>
      Promise.race([once(pages, 'done', { signal: AbortSignal.timeout(TIMEOUT_MS) }), ended]) as Promise<
        [{ value?: unknown; error?: string }, ServerResponse]
      >;

    try {
      let [, waiting] = await pageDone();
      let calls = 0;
      return await use(async <R>(module: string, input?: unknown) => {
        // Browsers give each site a process of its own, and resolve any name under `localhost` themselves.
        waiting.end(
          `http://page${calls++}.localhost:${port}/#${encodeURIComponent(JSON.stringify({ module, input }))}`,
        );
        const [{ value, error }, response] = await pageDone();
        waiting = response;
        if (error !== undefined) throw new Error(`${module} failed in ${name}: ${error}`);
        return value as R;
      });
    } finally {
      browser.kill();
      await browser;
      server.close().closeAllConnections();
    }
  });
}
