import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../src/chromium.js';
import { simulateIn, simulateInPage } from '../src/simulations.js';

const { hash } = await simulateIn(process.execPath);
const browser = await launchChromium();
afterAll(() => browser.close());

test.each([
  ['main-thread', undefined, 'simd', { eval: true, wasm: true }],
  ['worker-host', undefined, 'simd', { eval: true, wasm: true }],
  ['main-thread', "script-src 'self'", 'scalar', { eval: false, wasm: false }],
  ['worker-host', "script-src 'self'", 'scalar', { eval: false, wasm: false }],
  ['main-thread', "script-src 'self' 'wasm-unsafe-eval'", 'simd', { eval: false, wasm: true }],
] as const)(
  '%s under the policy %s ends as Node does, on the %s back end',
  async (script, policy, backend, allows) => {
    expect(await simulateInPage(browser, script, policy)).toEqual({ hash, backend, allows });
  },
);
