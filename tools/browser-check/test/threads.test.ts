import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../src/chromium.js';
import { launchFirefox } from '../src/firefox.js';
import { simulateIn } from '../src/simulations.js';
import { withPage } from '../src/site.js';

const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const STRICT = "script-src 'self' 'wasm-unsafe-eval'";
const under = (policy) => ({ ...ISOLATED, 'Content-Security-Policy': policy });

const { hash } = await simulateIn(process.execPath);
const proxy = createServer((_, response) => response.writeHead(404).end());
await once(proxy.listen(0, '127.0.0.1'), 'listening');
afterAll(() => proxy.close().closeAllConnections());

describe.each([
  ['Chromium', launchChromium],
  ['Firefox', () => launchFirefox(proxy.address().port)],
])('%s', (name, launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()), 60_000);
  afterAll(() => browser.close());
  const outcomeOf = (script, headers) =>
    withPage(browser, script, headers, (page) => page.evaluate('outcome'));

  test.each([
    ['an isolated page', 'threads', ISOLATED, 2, /^$/],
    ['its worker', 'threads-host', ISOLATED, 2, /^$/],
    ['a plain page', 'threads', {}, 1, /not cross-origin isolated/],
    ['a page whose policy allows blob: workers', 'threads', under(`${STRICT}; worker-src blob:`), 2, /^$/],
    ['a page whose policy does not', 'threads', under(STRICT), 1, /worker-src blob:/],
  ])('%s ends as Node does', async (_, script, headers, threads, reason) => {
    const outcome = await outcomeOf(script, headers);
    expect(outcome.reason ?? '').toMatch(reason);
    expect(outcome).toMatchObject({ hash, backend: 'simd', threads });
  });

  test('a shared column and its copy are taken as the manual says', async () => {
    const { WebGL, ...others } = await outcomeOf('shared-columns', ISOLATED);
    // Without a display, Firefox may have no WebGL.
    if (name === 'Chromium' || WebGL[1] !== undefined) expect(WebGL).toEqual([65, 65]);
    expect(others).toEqual({
      TextDecoder: ['refused', 65],
      Blob: ['refused', 65],
      structuredClone: [66, 65],
    });
  });
});
