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
import { PHONE, SHORT_PHONE, fingersOn } from './devices.js';

const open = await inChromium('fleet.html');
// The first tests share one page, and run in order. With reduced motion the battle starts paused.
let page = await open({ viewport: { width: 1000, height: 560 }, reducedMotion: 'reduce' });

const LEFT = { x: 190, y: 230, width: 100, height: 100 };
const RIGHT = { x: 690, y: 130, width: 100, height: 60 };
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const score = async () => (await page.locator('#score output').allTextContents()).join(' to ');
/** Evaluates `code` in the page, with `world`, `memory` and the game's components in scope. */
const run = (code) =>
  page.evaluate(`Promise.all([import('/src/fleet/session.ts'), import('/src/fleet/game/components.ts')])
    .then(([{ world, memory }, { Beacons, Player }]) => ${code})`);
const charge = () => run('world.resource(Player).charge');
const beacon = () => run('[world.resource(Beacons).blueX, world.resource(Beacons).blueY].map(Math.round)');
const field = (label) => page.getByLabel(label, { exact: true });

test('draws both fleets, and again after a lost context', async () => {
  await expectToSurviveLostContext(page, LEFT);
  expect(await countPixels(page, LEFT, isBlue)).toBeGreaterThan(500);
  expect(await countPixels(page, RIGHT, isOrange)).toBeGreaterThan(200);
  expect(await score()).toBe('0 to 0');
});

test('a right click does nothing', async () => {
  await page.mouse.click(RIGHT.x + 40, RIGHT.y + 40, { button: 'right' });
  await frames(page, 2);
  expect(await charge()).toBe(1);
});

test('has threads, as its server isolates the page', async () => {
  expect(await run('memory.threads')).toBe(Math.min(await run('navigator.hardwareConcurrency'), 8));
});

test('a tap in a pause selects a red ship, and stuns those around it at once', async () => {
  const isGreen = (red, blue, green) => green > red + 20 && green > blue + 20;
  expect(await countPixels(page, RIGHT, isGreen)).toBe(0);
  await page.mouse.click(RIGHT.x + 40, RIGHT.y + 40);
  await until(() => page.textContent('#selected')).toMatch(/red \w+ #\d+stunned/);
  expect(await countPixels(page, RIGHT, isGreen)).toBeGreaterThan(200);
  expect(await page.textContent('#pulse')).toMatch(/[1-9]\d+ stunned/);
});

test('a ship that is set on fire in the inspector glows, and a step burns its hull', async () => {
  const isFire = (red, blue, green) => red > 150 && red > green && green > blue + 10;
  const around = { ...RIGHT, y: RIGHT.y + 20, height: 40 };
  const before = await countPixels(page, around, isFire);
  await press('Inspect');
  await page.getByRole('searchbox').fill(`#${await run('world.slotOf(world.resource(Player).selected)')}`);
  await page.keyboard.press('ArrowDown');
  await field('Hull.burning').check();
  await until(() => countPixels(page, around, isFire)).toBeGreaterThan(before);
  const points = async () => Number(await field('Hull.points').inputValue());
  const whole = await points();
  await press('Step');
  await until(points).toBeLessThan(whole);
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
});

test('says that it needs WebGL 2, and the battle still runs', async () => {
  page = await open({}, withoutWebGL);
  await until(() => page.getByRole('alert').innerText()).toMatch(/needs WebGL 2/);
  await until(score).toMatch(/[1-9]/);
});

test('says in plain words, for a while, why a save or a load failed, and moves nothing', async () => {
  page = await open({ reducedMotion: 'reduce' }, withoutWebGL);
  const message = () => page.textContent('#message');
  const place = () => page.getByRole('button', { name: 'Load' }).boundingBox();
  const before = await place();
  await press('Load');
  await until(message).toBe('Nothing is saved yet.');
  for (const stored of ['*', btoa('not a save')]) {
    await press('Save');
    await until(message).toMatch(/^Saved/);
    await page.evaluate((text) => localStorage.setItem('ordo-fleet', text), stored);
    await press('Load');
    await until(message).toMatch(/^The save is damaged/);
  }
  await page.evaluate(() => Object.defineProperty(window, 'localStorage', { get: () => atob('*') }));
  for (const action of ['Save', 'Load']) {
    await press(action);
    await until(message).toMatch(new RegExp(`^Could not ${action.toLowerCase()}: .* storage`));
  }
  expect(await place()).toEqual(before);
  await until(message).toBe('');
});

test('the first finger keeps its drag, and the beacon stays on the screen', async () => {
  page = await open({ ...PHONE, reducedMotion: 'reduce' }, withoutWebGL);
  const { width, height } = await page.locator('canvas').boundingBox();
  const touch = await fingersOn(page);
  const first = { id: 1, x: width / 2, y: height / 2 };
  const second = { id: 2, x: width - 20, y: 100 };
  await touch('touchStart', { ...first, x: 100, y: 100 });
  await touch('touchStart', second);
  await touch('touchEnd', second);
  await touch('touchMove', first);
  await until(async () => Math.hypot(...(await beacon()))).toBeLessThan(3);
  expect(await run('world.resource(Player).selected')).toBe(0);

  await touch('touchMove', { ...first, x: width - 1, y: height + 200 });
  await touch('touchEnd');
  await until(async () => (await beacon())[1]).toBeLessThan(-300);
  const scale = await page.evaluate(
    "import('/src/fleet/view/painter.ts').then(({ scaleOf }) => scaleOf(document.querySelector('canvas')))",
  );
  const [x, y] = await beacon();
  expect(Math.max((x * scale) / (width / 2), (-y * scale) / (height / 2))).toBeLessThan(0.96);
});

test.each([PHONE, SHORT_PHONE])('fits a screen of $viewport, and so does the inspector', async (device) => {
  page = await open({ ...device, reducedMotion: 'reduce' }, withoutWebGL);
  await page.getByRole('button', { name: 'Inspect' }).waitFor();
  await expectToFit(page);
  await press('Inspect');
  await page.getByRole('treeitem').first().tap();
  await field('Position.x').fill('5');
  expect(await page.getByRole('link').isVisible()).toBe(false);
  const panel = await page.getByRole('region', { name: 'Ordo inspector' }).boundingBox();
  expect(panel.x + panel.width).toBeLessThanOrEqual(device.viewport.width);
  expect(panel.y + panel.height).toBeLessThanOrEqual(device.viewport.height);
});
