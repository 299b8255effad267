import { expect, test } from 'vitest';
import {
  PHONE,
  SHORT_PHONE,
  countPixels,
  expectToFit,
  expectToSurviveLostContext,
  frames,
  isBlue,
  isOrange,
  picture,
  serveDemo,
  until,
  withoutWebGL,
} from './demo.js';

const open = await serveDemo('fleet.html');
// The first tests share one page, and run in order. With reduced motion the battle starts paused.
let page = await open({ viewport: { width: 1000, height: 560 }, reducedMotion: 'reduce' });

const LEFT = { x: 190, y: 230, width: 100, height: 100 };
const RIGHT = { x: 690, y: 130, width: 100, height: 60 };
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const score = async () => (await page.locator('#score output').allTextContents()).join(' to ');
const field = (label) => page.getByLabel(label, { exact: true });

test('draws both fleets, and again after a lost context', async () => {
  await expectToSurviveLostContext(page, LEFT);
  expect(await countPixels(page, LEFT, isBlue)).toBeGreaterThan(500);
  expect(await countPixels(page, RIGHT, isOrange)).toBeGreaterThan(200);
  expect(await score()).toBe('0 to 0');
});

test('a tap selects a red ship, and a step in the inspector stuns it', async () => {
  await page.mouse.click(RIGHT.x + 40, RIGHT.y + 40);
  await until(() => page.textContent('#selected')).toMatch(/red \w+ #\d+advance/);
  await press('Inspect');
  await press('Step');
  await until(() => page.textContent('#selected')).toMatch(/stunned/);
  expect(await page.textContent('#pulse')).toMatch(/[1-9]\d+ stunned/);
});

test('a drag moves the beacon, and an edit in the inspector reaches React', async () => {
  await page.mouse.move(900, 40);
  await page.mouse.down();
  await page.mouse.move(500, 280);
  await page.mouse.move(500, 200);
  await page.mouse.up();
  await press('Resources');
  await until(async () => Number(await field('Beacons.blueY').inputValue())).toBeGreaterThan(100);
  await field('Score.blue').fill('1234');
  await page.keyboard.press('Enter');
  await until(score).toBe('1,234 to 0');
  await press('Inspect');
  expect(await page.locator('ordo-inspector').count()).toBe(0);
});

test('saves, fights on, and loads the same picture, also in a new page', async () => {
  await press('Load');
  await until(() => page.textContent('#message')).toBe('Nothing is saved yet.');
  await press('Save');
  const saved = await picture(page, LEFT);
  await press('Play');
  await until(score).not.toBe('1,234 to 0');
  await press('Pause');
  expect((await picture(page, LEFT)).equals(saved)).toBe(false);
  for (const prepare of [() => {}, () => page.reload()]) {
    await prepare();
    await press('Load');
    await until(score).toBe('1,234 to 0');
    await frames(page, 2);
    expect((await picture(page, LEFT)).equals(saved)).toBe(true);
  }

  await page.evaluate(() => localStorage.setItem('ordo-fleet', '*'));
  await press('Load');
  await until(() => page.textContent('#message')).toMatch(/Error/);
  expect(await score()).toBe('1,234 to 0');
});

test('says that it needs WebGL 2, and the battle still runs', async () => {
  page = await open({}, withoutWebGL);
  await until(() => page.getByRole('alert').innerText()).toMatch(/needs WebGL 2/);
  await until(score).toMatch(/[1-9]/);
});

test.each([PHONE, SHORT_PHONE])('fits a screen of $viewport, and so does the inspector', async (device) => {
  page = await open({ ...device, reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Inspect' }).waitFor();
  await expectToFit(page);
  await press('Inspect');
  await page.getByRole('treeitem').first().tap();
  await field('Position.x').fill('5');
  const panel = await page.getByRole('region', { name: 'Ordo inspector' }).boundingBox();
  expect(panel.x + panel.width).toBeLessThanOrEqual(device.viewport.width);
  expect(panel.y + panel.height).toBeLessThanOrEqual(device.viewport.height);
});
