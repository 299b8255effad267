import { expect, test } from 'vitest';
import {
  countPixels,
  expectToFit,
  expectToSurviveLostContext,
  frames,
  inChromium,
  isBlue,
  isOrange,
  picture,
  until,
  withoutWebGL,
} from './demo.js';
import { PHONE, SHORT_PHONE, swipe } from './devices.js';

const open = await inChromium('index.html');
// The first tests share one page, and run in order.
let page = await open({ viewport: { width: 900, height: 480 } });

const text = (selector) => page.textContent(selector);
const clock = async () => parseFloat(await text('#clock'));
const rows = () =>
  page.$$eval('tbody tr', (all) =>
    Object.fromEntries(all.map((row) => [row.className, Number(row.cells[1].textContent.replace(',', ''))])),
  );

/** A part of the galaxy's left side, clear of the text and of the warm core. */
const ARM = { x: 110, y: 220, width: 110, height: 110 };

test('draws 150,000 stars, and none burns yet', async () => {
  await until(rows).toEqual({ Star: 150_000 });
  expect(await text('#population')).toBe('150,000');
  expect(await countPixels(page, ARM, isBlue)).toBeGreaterThan(2000);
  expect(await countPixels(page, ARM, isOrange)).toBe(0);
});

test('moves the stars in each of the three ways, and times them', async () => {
  await until(() => text('#compile-time')).toMatch(/^\d+\.\d\d ms$/);
  expect(await text('#compile-note')).toBe('the same code, as SIMD');
  expect(await text('#rounded-note')).toBe('compiled, in 32 bits');
  expect(await text('#each-time')).not.toMatch(/ms/);
  for (const engine of ['each', 'rounded', 'compile']) {
    await page.check(`[value=${engine}]`);
    await frames(page, 2);
    const before = await picture(page, ARM);
    await frames(page, 2);
    expect((await picture(page, ARM)).equals(before)).toBe(false);
    expect(parseFloat(await text(`#${engine}-time`))).toBeGreaterThan(0);
  }
});

test('pauses, rewinds to the same pixels, and plays on from there', async () => {
  await until(clock).toBeGreaterThan(0.5);
  // One tick in eight is kept as the galaxy plays. This pauses on another.
  await page.waitForFunction(() => {
    const isBetween = Math.round(parseFloat(document.querySelector('#clock').textContent) * 60) % 8 !== 0;
    if (isBetween) document.querySelector<HTMLElement>('#play').click();
    return isBetween;
  });
  await frames(page, 2);
  const paused = await clock();
  const last = await picture(page, ARM);
  await frames(page, 3);
  expect(await clock()).toBe(paused);

  const visit = async (moment) => {
    await page.fill('#rewind', moment);
    await frames(page, 2);
    return picture(page, ARM);
  };
  const first = await visit('1');
  expect(await page.getAttribute('#rewind', 'aria-valuetext')).toBe(`${(await clock()).toFixed(2)} seconds`);
  expect((await visit(await page.getAttribute('#rewind', 'max'))).equals(last)).toBe(true);
  expect(await clock()).toBe(paused);
  expect((await visit('2')).equals(first)).toBe(false);
  expect((await visit('1')).equals(first)).toBe(true);
  const rewound = await clock();
  expect(rewound).toBeLessThan(paused);
  await page.click('#play');
  await until(clock).toBeGreaterThan(rewound);
});

test('the pointer ignites stars, which cool, burn out and are replaced', async () => {
  await page.mouse.move(ARM.x + ARM.width / 2, ARM.y + ARM.height / 2);
  await until(async () => (await rows()).Burning).toBeGreaterThan(300);
  await page.click('#play');
  expect(await countPixels(page, ARM, isOrange)).toBeGreaterThan(100);
  await page.click('#play');
  await until(rows).toHaveProperty('Ember');
  await until(rows).toEqual({ Star: 150_000 });
});

test('stays still for a visitor who prefers reduced motion, and draws again after a lost context', async () => {
  page = await open({ viewport: { width: 900, height: 480 }, reducedMotion: 'reduce' });
  await expectToSurviveLostContext(page, ARM);
  expect(await countPixels(page, ARM, isBlue)).toBeGreaterThan(2000);
  expect(await clock()).toBe(0);
  await page.click('#play');
  await until(clock).toBeGreaterThan(0);
});

test('says that it needs WebGL 2, and still runs and times the world', async () => {
  page = await open({}, withoutWebGL);
  expect(await page.getByRole('alert').innerText()).toMatch(/needs WebGL 2/);
  await until(() => text('#step-time')).toMatch(/ms$/);
});

test('times an engine that is chosen in a pause, and moves no star', async () => {
  page = await open({ ...PHONE, reducedMotion: 'reduce' }, withoutWebGL);
  const positions = () =>
    page.evaluate(`import('/src/galaxy/galaxy.ts').then(({ world, Position }) =>
      world.query().toArray().reduce((sum, star) => sum + world.get(star, Position).x, 0))`);
  const before = await positions();
  for (const engine of ['compile', 'each', 'rounded']) {
    await page.check(`[value=${engine}]`);
    await until(() => text(`#${engine}-time`)).toMatch(/ms$/);
  }
  expect(await positions()).toBe(before);
});

test('a tap that is shorter than a frame ignites stars', async () => {
  page = await open(PHONE, withoutWebGL);
  await until(clock).toBeGreaterThan(0);
  await page.$eval('canvas', (canvas) => {
    const place = { clientX: canvas.clientWidth / 2, clientY: canvas.clientHeight / 2, pointerType: 'touch' };
    for (const type of ['down', 'up', 'leave'])
      canvas.dispatchEvent(new PointerEvent(`pointer${type}`, place));
  });
  await until(async () => Object.keys(await rows()).length).toBeGreaterThan(1);
});

test('a finger rewinds by a tap or a swipe along the slider, but not by one across it', async () => {
  await until(clock).toBeGreaterThan(1);
  const at = async (part) => {
    const { x, y, width, height } = await page.locator('#rewind').boundingBox();
    return { x: x + width * part, y: y + height / 2 };
  };
  const moment = async () => (await frames(page, 2), [await clock(), await page.inputValue('#rewind')]);
  await swipe(page, await at(0.2), 3, 60);
  expect(await text('#play')).toBe('Pause');
  await page.tap('#play');
  const paused = await moment();
  await swipe(page, await at(0.2), 3, 60);
  expect(await moment()).toEqual(paused);

  await page.tap('#rewind');
  await until(clock).toBeLessThan(paused[0]);
  await swipe(page, await at(0.5), -130, 3);
  await until(() => page.inputValue('#rewind')).toBe('0');
});

test.each([PHONE, SHORT_PHONE])('fits a screen of $viewport', async (device) => {
  await expectToFit(await open({ ...device, reducedMotion: 'reduce' }, withoutWebGL));
});
