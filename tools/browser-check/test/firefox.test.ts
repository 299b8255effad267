import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { launchFirefox } from '../src/firefox.js';
import { TIMEOUT_MS, frames, serveDemo, until } from './demo.js';

// Without a display, Firefox may have no WebGL. The pages then say so and run on, so no test looks at pixels.
const { url, watch } = await serveDemo();
const browser = await launchFirefox(Number(url.port));
afterAll(() => browser.close());

async function open(path) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  watch(page);
  await page.setViewport({ width: 1000, height: 600 });
  await page.goto(url + path);
  // Puppeteer's own waiting misses changes inside a shadow root.
  const find = (selector) => vi.waitUntil(() => page.$(selector), TIMEOUT_MS);
  return {
    page,
    find,
    text: async (selector) => (await find(selector)).evaluate((element) => element.textContent),
    click: async (selector) => (await find(selector)).click(),
  };
}

test('the galaxy runs each engine, burns, pauses and rewinds', async () => {
  const { page, text, click } = await open('index.html');
  const clock = async () => parseFloat(await text('#clock'));
  await until(() => text('#population')).toBe('150,000');
  expect(await text('#compile-note')).toMatch(/as SIMD/);
  for (const engine of ['each', 'rounded', 'compile']) {
    await click(`[value=${engine}]`);
    await until(() => text(`#${engine}-time`)).toMatch(/ms$/);
  }
  await page.mouse.move(420, 400);
  await until(() => text('tbody')).toMatch(/Burning/);

  await until(clock).toBeGreaterThan(0.5);
  await click('#play');
  await frames(page, 2);
  const paused = await clock();
  await click('#rewind');
  await until(clock).toBeLessThan(paused);
  expect(await text('#play')).toBe('Play');
});

test('the fleet battle is fought, led, edited, saved and loaded', async () => {
  const { page, find, text, click } = await open('fleet.html');
  const press = (name) => click(`aside button::-p-text(${name})`);
  const field = (label) => `ordo-inspector >>> [aria-label="${label}"]`;
  const red = () => text('#score .red');
  await until(red).not.toBe('0');
  await press('Pause');
  await page.mouse.move(500, 450);
  await page.mouse.down();
  await page.mouse.move(500, 100);
  await page.mouse.up();

  await press('Inspect');
  await find('ordo-inspector >>> [role=treeitem]');
  await page.keyboard.press('End');
  await find('ordo-inspector >>> [aria-selected=true]');
  await click('ordo-inspector >>> nav > :nth-child(2)');
  const beacon = await find(field('Beacons.blueY'));
  expect(Number(await beacon.evaluate((box) => box.value))).toBeGreaterThan(200);
  await click(field('Score.blue'));
  await page.keyboard.press('Tab');
  await page.keyboard.type('1234\n');
  await until(red).toBe('1,234');

  await press('Save');
  await click(field('Score.red'));
  await page.keyboard.type('5\n');
  await until(red).toBe('12,345');
  await press('Load');
  await until(red).toBe('1,234');
});
