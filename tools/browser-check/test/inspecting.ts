import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../src/chromium.js';
import { withPage } from '../src/site.js';

const POLICY = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'none'; require-trusted-types-for 'script'; trusted-types lit-html",
};
const TIMEOUT_MS = 20_000;

export const until = (read) => expect.poll(read, { timeout: TIMEOUT_MS });

export async function isInside(inner, outer) {
  const [part, whole] = [await inner.boundingBox(), await outer.boundingBox()];
  return part.y >= whole.y - 1 && part.y + part.height <= whole.y + whole.height + 1;
}

/** What a test does with the panel. A string that is given to `run` is evaluated in the page. */
function controlsOf(page) {
  const field = (label) => page.getByLabel(label, { exact: true });
  return {
    page,
    field,
    run: (code) => page.evaluate(code),
    press: (label) => page.getByRole('button', { name: label, exact: true }).click(),
    lines: () => page.locator('[role=treeitem] .slot').allTextContents(),
    line: (slot) => page.getByRole('treeitem').filter({ has: page.getByText(`#${slot}`, { exact: true }) }),
    alert: () => page.getByRole('alert').allTextContents(),
    focused: () => page.evaluate('document.activeElement.shadowRoot?.activeElement.ariaLabel'),
    async type(label, text) {
      await field(label).fill(text);
      await field(label).press('Enter');
    },
  };
}

/** Starts a browser for one test file. Returns what defines a test with a new world, under a strict policy. */
export async function startInspecting() {
  const browser = await launchChromium();
  afterAll(() => browser.close());

  return (name, check, { world = {}, device = {} } = {}) => {
    async function inspect(page) {
      const errors = [];
      page.setDefaultTimeout(TIMEOUT_MS);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => /style|Trusted/.test(message.text()) && errors.push(message.text()));
      await page.evaluate(`start(${JSON.stringify(world)})`);
      await check(controlsOf(page));
      expect(errors).toEqual([]);
    }
    test(name, () => withPage(browser, 'inspector', POLICY, inspect, device));
  };
}
