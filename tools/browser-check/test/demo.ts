import { join } from 'node:path';
import { root } from '@ordo-ecs/workspace';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { afterAll, afterEach, expect, vi } from 'vitest';
import { launchChromium } from '../src/chromium.js';

export const TIMEOUT_MS = 90_000;
export const until = (read) => expect.poll(read, { timeout: TIMEOUT_MS });

/** Serves the demo for one test file. Gives its address, and what makes an error in a page fail the test. */
export async function serveDemo() {
  // Without a GPU, a frame takes a good part of a second.
  vi.setConfig({ testTimeout: 180_000 });
  const server = await createServer({
    root: join(root, 'docs/demo'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  const problems = [];
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => server.close());

  function watch(page) {
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' || /\[ecs\]|WebGL: (?!CONTEXT_LOST)|GL_INVALID/.test(message.text()))
        problems.push(message.text());
    });
  }
  return { url: new URL(server.resolvedUrls.local[0]), watch };
}

/** Returns what opens `path` in Chromium, in place of the page before. */
export async function inChromium(path) {
  const { url, watch } = await serveDemo();
  const browser = await launchChromium();
  afterAll(() => browser.close());

  let page;
  return async (options, initScript?) => {
    await page?.close();
    page = await browser.newPage(options);
    watch(page);
    if (initScript) await page.addInitScript(initScript);
    await page.goto(url + path);
    return page;
  };
}

export async function frames(page, count) {
  while (count-- > 0) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export const picture = async (page, clip) => PNG.sync.read(await page.screenshot({ clip })).data;

export async function countPixels(page, clip, matches) {
  const data = await picture(page, clip);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 2], data[at + 1])) count++;
  return count;
}
export const isBlue = (red, blue) => blue > red + 40;
export const isOrange = (red, blue) => red > blue + 60;

/** An init script for a browser that lacks WebGL 2. */
export const withoutWebGL = () => void (HTMLCanvasElement.prototype.getContext = () => null);

/** Loses the canvas's context and restores it. The page must say so meanwhile, and then draw the same picture. */
export async function expectToSurviveLostContext(page, clip) {
  await frames(page, 2);
  const before = await picture(page, clip);
  const loser = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await until(() => page.textContent('#notice')).toMatch(/reset its graphics/);
  await loser.evaluate((extension) => extension.restoreContext());
  await until(() => page.textContent('#notice')).toBe('');
  await frames(page, 2);
  expect((await picture(page, clip)).equals(before)).toBe(true);
}

/** The texts of the page that their own box, or the edge of the screen, cuts off. */
const cutTexts = (page) =>
  page.$$eval(':is(aside, header) :is(p, small, output, button, a, td, th, legend, h2)', (all) =>
    all
      .filter((each) => {
        const { left, right, bottom } = each.getBoundingClientRect();
        return (
          each.scrollWidth > each.clientWidth + 1 || left < 0 || right > innerWidth || bottom > innerHeight
        );
      })
      .map((each) => each.textContent.trim()),
  );

/** The panel leaves the picture most of the screen, and a finger can reach and hit each of its controls. */
export async function expectToFit(page) {
  const { width, height } = page.viewportSize();
  const canvas = await page.locator('canvas').boundingBox();
  const panel = await page.locator('aside').boundingBox();
  expect(canvas.width * canvas.height).toBeGreaterThan((width * height) / 2);
  expect(panel.x + 1 >= canvas.width || panel.y + 1 >= canvas.height).toBe(true);
  expect(await cutTexts(page)).toEqual([]);
  const controls = await page.locator('aside :is(button, label, a, [type=range])').all();
  expect(controls.length).toBeGreaterThan(3);
  for (const control of controls) {
    await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
    const box = await control.boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    expect(box.y).toBeGreaterThanOrEqual(-1);
    expect(box.y + box.height).toBeLessThanOrEqual(height + 1);
    expect(box.x + box.width).toBeLessThanOrEqual(width);
  }
}
